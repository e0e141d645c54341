/** How a nation is known at a glance: the scenario's colour, and a shape by its place, so colour is never the only cue. */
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

interface NationStyle {
  colour: string;
  /** What reads on that colour. */
  ink: string;
  shape: string;
}

export function nationOf(scenario: Scenario, id: NationId | null | undefined): Nation | undefined {
  return scenario.nations.find((nation) => nation.id === id);
}

export function nameOf(scenario: Scenario, id: NationId): string {
  return nationOf(scenario, id)?.name ?? id;
}

export function styleOf(scenario: Scenario, id: NationId): NationStyle {
  const index = scenario.nations.findIndex((nation) => nation.id === id);
  const colour = scenario.nations[index]?.colour ?? INK;
  return { colour, ink: isPale(colour) ? INK : CREAM, shape: SHAPES[index] ?? "" };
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
  return <path d={style.shape} transform={transform} fill={style.colour} stroke-linejoin="round" {...edge} />;
}

/** Decoration beside the nation's name. */
export function Badge({ scenario, nation }: Props) {
  return (
    <svg class="nation-badge" viewBox="-12 -12 24 24" aria-hidden="true">
      <NationMark style={styleOf(scenario, nation)} outline={2.4} />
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
