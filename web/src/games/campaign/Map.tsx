/** The whole campaign map as a picture, with nothing to press. */
import { useMemo } from "preact/hooks";
import { mapSize } from "../../hex/geometry";
import { Counters } from "./Counters";
import { Country, HexNumbers } from "./Country";
import "./map.css";
import { Holdings, Signs } from "./Sites";
import { placed } from "./stacks";
import type { MapData, Scenario } from "./wire";

const MARGIN = 9;

export function mapBox({ columns, rows }: MapData) {
  const { width, height } = mapSize(columns, rows);
  return { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

export function Ground({ map }: { map: MapData }) {
  return useMemo(
    () => (
      <>
        <Country map={map} />
        <HexNumbers map={map} />
      </>
    ),
    [map],
  );
}

/** The map as the campaign begins. */
export function Poster({ scenario }: { scenario: Scenario }) {
  const { x, y, width, height } = mapBox(scenario.map);
  const control = Object.fromEntries(scenario.map.sites.map((site) => [site.hex, site.control]));
  const counters = scenario.nations.flatMap(({ id, army }) =>
    army.map(({ hex }, index) => ({ id: `${id}-${index + 1}`, hex })),
  );
  return (
    <svg class="poster" viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label={`The map of ${scenario.title}`}>
      <Ground map={scenario.map} />
      <Holdings scenario={scenario} control={control} />
      <Signs scenario={scenario} control={control} reader={null} />
      <Counters scenario={scenario} counters={placed(scenario.map, counters)} forces={{}} />
    </svg>
  );
}
