/** The whole campaign map as a picture, with nothing to press. */
import { useMemo } from "preact/hooks";
import { mapSize } from "../../hex/geometry";
import { Clashes, Counters } from "./Counters";
import { Country, HexNumbers } from "./Country";
import "./map.css";
import { Holdings, Signs } from "./Sites";
import { countersOf, placed } from "./stacks";
import type { MapData, Scenario, View } from "./wire";

const MARGIN = 9;

export function mapBox({ columns, rows }: MapData) {
  const { width, height } = mapSize(columns, rows);
  return { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

export function Ground({ chart }: { chart: MapData }) {
  return useMemo(
    () => (
      <>
        <Country chart={chart} />
        <HexNumbers chart={chart} />
      </>
    ),
    [chart],
  );
}

interface Props {
  scenario: Scenario;
  view: Pick<View, "control" | "counters" | "forces" | "meetings" | "battles">;
  class?: string;
}

export function CampaignMap({ scenario, view, class: look = "campaign-map" }: Props) {
  const { x, y, width, height } = mapBox(scenario.map);
  return (
    <svg class={look} viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label={`The map of ${scenario.title}`}>
      <Ground chart={scenario.map} />
      <Holdings scenario={scenario} control={view.control} />
      <Signs scenario={scenario} control={view.control} reader={null} />
      <Counters scenario={scenario} counters={placed(scenario.map, countersOf(view))} forces={view.forces} />
      <Clashes view={view} />
    </svg>
  );
}
