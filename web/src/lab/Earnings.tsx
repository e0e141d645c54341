/** What each profile or troop type earns for its points. */
import type { ComponentChildren } from "preact";
import { capital } from "../words";
import { Bars } from "./Bars";
import type { LabClient, Studied, Suggestion } from "./evidence";
import { amount, highestFirst, NEUTRAL, notesOn, plainly, sideOf, stated } from "./figures";
import { Section } from "./Section";
import type { Note, Point } from "./wire";

const EARNED = plainly(2);
/** How far from the average a unit must surely be, to be called cheap or dear. */
const SLACK = 0.25;

function earningsOf(point: Point) {
  const units = highestFirst(notesOn(point, "earned"));
  const sum = (of: (note: Note) => number) => units.reduce((all, [, note]) => all + of(note), 0);
  const average = sum(({ value, n }) => value * n) / sum(({ n }) => n);
  const bargains = units.filter(([, note]) => sideOf(note, average * (1 + SLACK)) > 0);
  const burdens = units.filter(([, note]) => sideOf(note, average * (1 - SLACK)) < 0);
  return { units, average, bargains, burdens };
}

export function repricing({ point }: Studied, lab: LabClient): Suggestion[] {
  const { average, bargains, burdens } = earningsOf(point);
  const tell = (unit: [string, Note] | undefined, price: string) =>
    unit ? ` “${capital(unit[0])}” earns ${stated(unit[1], EARNED)}, and may be too ${price}.` : "";
  const [cheap, dear] = [bargains[0], burdens.at(-1)];
  const [lead, ...more] = [cheap, dear].flatMap((unit) => (unit ? [lab.toPrice(unit[0])] : []));
  const text = `Look at the prices. On average a point destroys ${EARNED.digits(average)} of the enemy’s.${tell(cheap, "cheap")}${tell(dear, "dear")}`;
  return lead ? [{ text, leads: [lead, ...more] }] : [];
}

interface Props extends Studied<unknown> {
  title: string;
  /** "points" or "AP". */
  currency: string;
  picture: (unit: string) => ComponentChildren;
  more?: (unit: string) => string;
  /** How earnings are reckoned. */
  children: ComponentChildren;
}

export function Earnings({ title, currency, picture, more, children, ...studied }: Props) {
  const { units, average, bargains, burdens } = earningsOf(studied.point);
  if (units.length === 0) return null;
  const { points = {}, lost = {} } = studied.point.notes ?? {};
  const bars = units.map((unit) => {
    const [name, estimate] = unit;
    const [cost, fallen] = [points[name], lost[name]];
    return {
      label: (
        <span class="unit">
          {picture(name)} {capital(name.replaceAll("-", " "))}
        </span>
      ),
      aside: [cost && `${amount(cost, plainly(0))} ${currency}`, fallen && `lost ${stated(fallen)}`, more?.(name)]
        .filter(Boolean)
        .join(" · "),
      estimate,
      colour: bargains.includes(unit) ? "#2f7a3d" : burdens.includes(unit) ? "#b5532a" : NEUTRAL,
    };
  });
  return (
    <Section title={title} of={studied}>
      <p>
        {children} The line is the average, {EARNED.digits(average)}. A green bar is surely more than a quarter above
        it, and an orange one as far below.
      </p>
      <Bars
        bars={bars}
        unit={EARNED}
        band={{ from: average * (1 - SLACK), middle: average, to: average * (1 + SLACK) }}
      />
    </Section>
  );
}
