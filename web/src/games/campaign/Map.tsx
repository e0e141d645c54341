/** The whole campaign map as a picture, with nothing to press. */
import { useMemo } from "preact/hooks";
import { Counters } from "./Counters";
import { Country, HexNumbers } from "./Country";
import { geometryOf, isPlaceMap } from "./geometry";
import "./map.css";
import { chartOf } from "./places/chart";
import type { FramedMap } from "./places/layout";
import { Links } from "./places/Links";
import { PlaceGround } from "./places/PlaceGround";
import { Holdings, Realms, Signs, type SiteProps } from "./Sites";
import { placed } from "./stacks";
import type { MapData, Nation, Scenario, View } from "./wire";

/** About how wide a poster is shown, in pixels. */
const POSTER = 720;

export function controlAtStart({ sites }: MapData): View["control"] {
  return Object.fromEntries(sites.map((site) => [site.hex, site.control]));
}

/** For the whole map, shown so many pixels wide. */
export function magnificationFor(map: MapData, pixels: number): number {
  const { box, magnification } = geometryOf(map);
  return magnification(pixels / Math.max(box.width, box.height));
}

/** All that lies under the counters: the country, its ways, and who holds what. */
export function Ground({
  scenario,
  control,
  magnified = 1,
  within,
  closed = [],
}: SiteProps & { closed?: string[] | undefined }) {
  const { map } = scenario;
  // Every reply has a new `control`, and few a different one.
  const holders = JSON.stringify(control);
  const country = useMemo(
    () =>
      isPlaceMap(map) ? (
        <PlaceGround map={map}>
          <Realms {...{ scenario, control, magnified }} />
        </PlaceGround>
      ) : (
        <>
          <Country map={map} />
          <HexNumbers map={map} />
        </>
      ),
    [scenario, magnified, isPlaceMap(map) && holders],
  );
  const links = useMemo(
    () => isPlaceMap(map) && <Links map={map} magnified={magnified} closed={closed} />,
    [map, magnified, closed.join()],
  );
  const sites = useMemo(
    () => <Holdings {...{ scenario, control, magnified, within }} />,
    [scenario, holders, magnified, within],
  );
  return (
    <>
      {country}
      {links}
      {sites}
    </>
  );
}

/** The map as the campaign begins. */
export function Poster({ scenario }: { scenario: Scenario }) {
  const { map } = scenario;
  const { x, y, width, height } = geometryOf(map).box;
  const shown = { scenario, control: controlAtStart(map), magnified: magnificationFor(map, POSTER) };
  const counters = scenario.nations.flatMap(({ id, army }) =>
    army.map(({ hex }, index) => ({ id: `${id}-${index + 1}`, hex })),
  );
  return (
    <svg class="poster" viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label={`The map of ${scenario.title}`}>
      <Ground {...shown} />
      <Signs {...shown} reader={null} counters={counters} />
      <Counters scenario={scenario} counters={placed(map, counters, shown.magnified)} forces={{}} />
    </svg>
  );
}

interface PixelMapProps {
  map: FramedMap;
  nations: Pick<Nation, "id" | "name" | "colour" | "centres">[];
  /** On the screen, to one of the map's own. */
  pixelsPerUnit: number;
}

/** A draft's map of places, in the pixels that its `at` counts in. */
export function PixelMap({ map, nations, pixelsPerUnit }: PixelMapProps) {
  const { box, scale } = chartOf(map).layout.frame;
  // The map is drawn from this much of a scenario, and a draft has no more.
  const scenario = useMemo(() => ({ map, nations }) as Scenario, [map, nations]);
  const shown = {
    scenario,
    control: controlAtStart(map),
    magnified: geometryOf(map).magnification(pixelsPerUnit / scale),
  };
  return (
    <g transform={`translate(${box.x} ${box.y}) scale(${1 / scale})`}>
      <Ground {...shown} />
      <Signs {...shown} reader={null} />
    </g>
  );
}
