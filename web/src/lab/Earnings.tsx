/** What each profile or troop type earns for its points. */
import type { ComponentChildren } from "preact";
import { capital } from "../words";
import { Bars } from "./Bars";
import { amount, highestFirst, NEUTRAL, notesOn, plainUnit, intervalSide, withInterval } from "./format";
import type { LabClient, StudyContext, Suggestion } from "./labClient";
import { Section } from "./Section";
import type { Note, Variant } from "./wire";

const EARNED = plainUnit(2);
/** How far from the average a unit must surely be, to be called cheap or dear. */
const SLACK = 0.25;

function earningsOf(point: Variant) {
  const units = highestFirst(notesOn(point, "earned"));
  const sum = (of: (note: Note) => number) => units.reduce((all, [, note]) => all + of(note), 0);
  const average = sum(({ value, n }) => value * n) / sum(({ n }) => n);
  const bargains = units.filter(([, note]) => intervalSide(note, average * (1 + SLACK)) > 0);
  const burdens = units.filter(([, note]) => intervalSide(note, average * (1 - SLACK)) < 0);
  return { units, average, bargains, burdens };
}

export function repricing({ point }: StudyContext, lab: LabClient): Suggestion[] {
  const { average, bargains, burdens } = earningsOf(point);
  const tell = (unit: [string, Note] | undefined, price: string) =>
    unit ? ` “${capital(unit[0])}” earns ${withInterval(unit[1], EARNED)}, and may be too ${price}.` : "";
  const [cheap, dear] = [bargains[0], burdens.at(-1)];
  const [link, ...more] = [cheap, dear].flatMap((unit) => (unit ? [lab.priceLink(unit[0])] : []));
  const text = `Look at the prices. On average a point destroys ${EARNED.digits(average)} of the enemy’s.${tell(cheap, "cheap")}${tell(dear, "dear")}`;
  return link ? [{ text, editLinks: [link, ...more] }] : [];
}

interface Props extends StudyContext<unknown> {
  title: string;
  /** "points" or "AP". */
  currency: string;
  icon: (unit: string) => ComponentChildren;
  more?: (unit: string) => string;
  /** How earnings are reckoned. */
  children: ComponentChildren;
}

export function Earnings({ title, currency, icon, more, children, ...studied }: Props) {
  const { units, average, bargains, burdens } = earningsOf(studied.point);
  if (units.length === 0) return null;
  const { points = {}, lost = {} } = studied.point.notes ?? {};
  const bars = units.map((unit) => {
    const [name, estimate] = unit;
    const [cost, fallen] = [points[name], lost[name]];
    return {
      label: (
        <span class="unit">
          {icon(name)} {capital(name.replaceAll("-", " "))}
        </span>
      ),
      aside: [
        cost && `${amount(cost, plainUnit(0))} ${currency}`,
        fallen && `lost ${withInterval(fallen)}`,
        more?.(name),
      ]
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
