/** How a nation is known at a glance: the scenario's colour, and a shape by its place, so colour is never the only cue. Where there are more nations than shapes, each has its initials too. */
import { CREAM, INK, isPale } from "../../art/colours";
import { dot } from "../../art/Emblem";
import type { GroupId, Hex, Nation, NationId, Scenario } from "./wire";

/** Each in a square of 20 about the origin, with room for a digit. */
const SHAPES = [
  dot(0, 0, 8.4),
  "M0-10.4L10.4 0 0 10.4-10.4 0z",
  "M-8-8.4H8V1C8 5.5 4 8.4 0 10-4 8.4-8 5.5-8 1z",
  "M0-11L10.4 7.6h-20.8z",
  "M-7.6-7.6H7.6V7.6H-7.6z",
  "M-4.4-9.4h8.8v5h5v8.8h-5v5h-8.8v-5h-5v-8.8h5z",
  "M0 11l-10.4-18.6h20.8z",
  "M0-11l3.4 5.1 6.1.4-2.7 5.5 2.7 5.5-6.1.4L0 11l-3.4-5.1-6.1-.4L-6.8 0l-2.7-5.5 6.1-.4z",
];

/** With room for two letters. */
const PLATES = [
  "M-10.5-9.5h21v19h-21z",
  dot(0, 0, 11),
  "M-10.5-10h21V3C10.5 7.5 5 9.8 0 11.5-5 9.8-10.5 7.5-10.5 3z",
  "M-7-10H7l5 10-5 10H-7l-5-10z",
];

interface NationStyle {
  colour: string;
  /** What reads on that colour. */
  ink: string;
  shape: string;
  /** Empty where the shape is enough. */
  initials: string;
}

export function nationOf(scenario: Scenario, id: NationId | null | undefined): Nation | undefined {
  return scenario.nations.find((nation) => nation.id === id);
}

export function nameOf(scenario: Scenario, id: NationId): string {
  return nationOf(scenario, id)?.name ?? id;
}

/** One or two letters for each name, and no two alike. */
export function initialsOf(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name, index) => {
    const words: string[] = name.replace(/^the\s+/i, "").match(/[\p{L}\p{N}]+/gu) ?? [];
    // "Kingdom of Leon" is known by its last word.
    const telling = words.slice(words.lastIndexOf("of") + 1).map((word) => Array.from(word));
    const [[first = "", ...rest] = [], ...later] = telling;
    const seconds = [...later.map(([letter = ""]) => letter.toUpperCase()), ...rest, ...later.flat(), ""];
    const offered = seconds.map((second) => first.toUpperCase() + second);
    const initials = offered.find((each) => each && !taken.has(each.toLowerCase())) ?? String(index + 1);
    taken.add(initials.toLowerCase());
    return initials;
  });
}

const styles = new WeakMap<Nation[], Map<NationId, NationStyle>>();

function stylesOf(nations: Nation[]): Map<NationId, NationStyle> {
  const isMany = nations.length > SHAPES.length;
  const initials = isMany ? initialsOf(nations.map(({ name }) => name)) : [];
  return new Map(
    nations.map(({ id, colour }, index) => {
      const shape = (isMany ? PLATES[index % PLATES.length] : SHAPES[index]) ?? "";
      return [id, { colour, ink: isPale(colour) ? INK : CREAM, shape, initials: initials[index] ?? "" }];
    }),
  );
}

export function styleOf({ nations }: Scenario, id: NationId): NationStyle {
  const all = styles.get(nations) ?? stylesOf(nations);
  styles.set(nations, all);
  return all.get(id) ?? { colour: INK, ink: CREAM, shape: "", initials: "" };
}

export function ownerOf(group: GroupId): NationId {
  return group.slice(0, group.lastIndexOf("-"));
}

export function numberOf(group: GroupId): number {
  return Number(group.slice(group.lastIndexOf("-") + 1));
}

/** "Highport", or the number of a hex that has no name. */
export function placeOf(scenario: Scenario, hex: Hex): string {
  return scenario.map.sites.find((site) => site.hex === hex)?.name ?? hex;
}

interface Props {
  scenario: Scenario;
  nation: NationId;
}

export function NationMark({ style, outline, transform }: { style: NationStyle; outline: number; transform?: string }) {
  const edge = { stroke: CREAM, "stroke-width": outline, "paint-order": "stroke" };
  return (
    <g transform={transform}>
      <path d={style.shape} fill={style.colour} stroke-linejoin="round" {...edge} />
      {style.initials && (
        <text
          y="4.8"
          font-size={/[MW]/.test(style.initials) ? 14 : 16}
          font-weight="700"
          text-anchor="middle"
          fill={style.ink}
        >
          {style.initials}
        </text>
      )}
    </g>
  );
}

/** Decoration beside the nation's name. */
export function Badge({ scenario, nation }: Props) {
  const style = styleOf(scenario, nation);
  return (
    <svg class={style.initials ? "nation-badge lettered" : "nation-badge"} viewBox="-12 -12 24 24" aria-hidden="true">
      <NationMark style={style} outline={2.4} />
    </svg>
  );
}

/** The badge and the name. */
export function NationName({ scenario, nation }: Props) {
  return (
    <span class="nation">
      <Badge scenario={scenario} nation={nation} />
      {nameOf(scenario, nation)}
    </span>
  );
}

export function NationNames({ scenario, nations }: { scenario: Scenario; nations: NationId[] }) {
  return nations.map((nation) => <NationName key={nation} scenario={scenario} nation={nation} />);
}
