/** A map with some of its places coloured by a number. */
import { scaleLinear } from "d3-scale";
import type { ComponentChildren } from "preact";
import { distance, type Point as Place } from "../art/plane";
import type { Box } from "../board/camera";
import { formatCount } from "../words";
import { highestFirst, withInterval, type Unit } from "./format";
import type { Note } from "./wire";

export interface Patch {
  /** Its outline. */
  d: string;
  at: Place;
  /** If it has a better one than its id. */
  name?: string;
}

type PatchOf = (place: string) => Patch;

interface Spot extends Patch {
  colour: string;
  opacity: number;
  label?: string;
  tooltip: string;
}

interface HeatLayer {
  /** The one with the most games is last, so it is drawn on top. */
  spots: Spot[];
  legend: { colours: string[]; from: string; to: string };
}

const WARM = ["#ffe9a0", "#f58b3c", "#c81e3a", "#5c0a4e"];

/** For how often something happens. The hottest places are labelled with their part of the whole. */
export function frequencyHeat(notes: [string, Note][], patchOf: PatchOf, unit: Unit, what: string): HeatLayer {
  const ranked = highestFirst(notes);
  const [most, all] = [ranked[0]?.[1].n ?? 1, ranked.reduce((sum, [, { n }]) => sum + n, 0)];
  const colour = scaleLinear([0, 0.25, 0.6, 1], WARM);
  const part = (n: number) => `${(100 * n) / all >= 1 ? Math.round((100 * n) / all) : "<1"}%`;
  const spots = ranked.map(([place, note], rank) => {
    const patch = patchOf(place);
    return {
      ...patch,
      colour: colour(note.n / most),
      opacity: 0.3 + 0.6 * Math.min(1, (4 * note.n) / most),
      label: rank < 8 && note.n >= all / 30 ? part(note.n) : undefined,
      tooltip: `${patch.name ?? place}: ${part(note.n)} of ${what}; ${withInterval(note, unit)} a game`,
    };
  });
  return { spots: spots.reverse(), legend: { colours: WARM, from: "Few", to: `${part(most)} of ${what}` } };
}

export interface Contrast {
  /** The rate that is neither good nor bad. */
  usual: number;
  /** Of those whom a low rate suits, then of those whom a high one does. */
  poles: [{ name: string; colour: string }, { name: string; colour: string }];
}

/** A place that was tried less often says too little to be coloured. */
export const FEWEST_TRIES = 30;

/** For who wins from each place. */
export function winRateHeat(notes: [string, Note][], patchOf: PatchOf, { usual, poles }: Contrast): HeatLayer {
  const colours = [poles[0].colour, "#fffaed", poles[1].colour];
  const colour = scaleLinear([usual - 0.15, usual, usual + 0.15], colours).clamp(true);
  // Among a hundred places some look extreme by luck, so the fewer the games, the nearer the colour is to the usual.
  const tempered = ({ value, n }: Note) => usual + ((value - usual) * n) / (n + 100);
  const places = [...notes]
    .sort(([, a], [, b]) => a.n - b.n)
    .map(([place, note]) => ({ place, note, ...patchOf(place) }));
  const spots = places.map(({ place, note, d, at }, rank) => {
    const isFaint = note.n < FEWEST_TRIES;
    const isCovered = places.slice(rank + 1).some((other) => distance(other.at, at) < 20);
    return {
      d,
      at,
      colour: isFaint ? "#8a8574" : colour(tempered(note)),
      opacity: isFaint ? 0.3 : 0.92,
      label: isFaint || isCovered ? undefined : String(Math.round(100 * note.value)),
      tooltip: `${place}: ${withInterval(note)} of ${formatCount(note.n)} games`,
    };
  });
  return { spots, legend: { colours, from: `Suits ${poles[0].name}`, to: `Suits ${poles[1].name}` } };
}

interface Props extends HeatLayer {
  title: string;
  box: Box;
  ground: ComponentChildren;
  /** Over the colours, and under their labels. */
  signs?: ComponentChildren;
  /** How many times their usual size the labels are. */
  magnified?: number;
  /** What to make of it. */
  children?: ComponentChildren;
}

export function HeatMap({ title, box, ground, signs, magnified = 1, spots, legend, children }: Props) {
  const labelled = spots.filter(({ label }) => label);
  return (
    <figure class="heat">
      <h3>{title}</h3>
      <svg viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`} role="img" aria-label={title}>
        <g class="heat-ground">{ground}</g>
        {spots.map(({ d, colour, opacity, tooltip }) => (
          <path key={tooltip} class="heat-spot" d={d} fill={colour} opacity={opacity}>
            <title>{tooltip}</title>
          </path>
        ))}
        <g class="heat-labels">
          {signs}
          {labelled.map(({ at, label, tooltip }) => (
            <text key={tooltip} class="heat-label" y="7" transform={`translate(${at.x} ${at.y}) scale(${magnified})`}>
              {label}
            </text>
          ))}
        </g>
      </svg>
      {spots.length > 0 && (
        <p class="heat-legend">
          {legend.from} <i style={{ background: `linear-gradient(to right, ${legend.colours.join()})` }} /> {legend.to}
        </p>
      )}
      <figcaption>{spots.length > 0 ? children : "This never happened."}</figcaption>
      {spots.length > 0 && (
        <details>
          <summary>The figures</summary>
          <ul class="heat-figures" tabIndex={0}>
            {[...spots].reverse().map(({ tooltip }) => (
              <li key={tooltip}>{tooltip}</li>
            ))}
          </ul>
        </details>
      )}
    </figure>
  );
}
