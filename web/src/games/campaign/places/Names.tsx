/** The names on a map of places: as many as can be read at this size, and from afar those of the nations. */
import { INK } from "../../../art/colours";
import { HaloText } from "../../../art/HaloText";
import { PAPER } from "../../../art/Land";
import type { Box } from "../../../board/camera";
import { geometryOf } from "../geometry";
import { NationMark, styleOf } from "../nations";
import type { Hex, PlaceMap, Scenario, View } from "../wire";
import { chartOf } from "./chart";
import { placeNames } from "./labels";

const TYPE = { place: 12.5, centre: 14, nation: 15 };
/** Of a counter, or of a place's sign. */
const RADIUS = 18;

interface Props {
  scenario: Scenario;
  map: PlaceMap;
  control: View["control"];
  magnified: number;
}

/** So many places are in sight that only the lie of the nations can be taken in. */
export function isFromAfar(map: PlaceMap, magnified: number): boolean {
  return magnified > 2.6 && map.sites.length > 60;
}

function Name({ box, text, look, halo }: { box: Box; text: string; look: string; halo: number }) {
  const { x, y, width, height } = box;
  return (
    <g transform={`translate(${x + width / 2} ${y + 0.78 * height})`} data-reach={width}>
      <HaloText
        class={look}
        font-family="Alegreya, serif"
        size={height}
        fill={INK}
        halo={PAPER}
        haloWidth={halo * height}
      >
        {text}
      </HaloText>
    </g>
  );
}

function PlaceNames({ scenario, map, magnified }: Props) {
  const [{ layout, courses }, { sizeAt }] = [chartOf(map), geometryOf(map)];
  const centres = new Set(scenario.nations.flatMap((nation) => nation.centres));
  const names = layout.nodes
    .map(({ x, y, site: { hex, name, points } }) => ({
      ...{ x, y, hex, text: name, radius: RADIUS * sizeAt(hex, magnified) },
      height: magnified * (centres.has(hex) ? TYPE.centre : TYPE.place),
      weight: centres.has(hex) ? 1e9 : Math.max(0, ...Object.values(points)),
    }))
    .sort((a, b) => b.weight - a.weight);
  const lines = courses.flatMap(({ points }) => points.slice(1, -1));
  return placeNames(names, names, lines, layout.size).map((box, index) => {
    const { hex, text = "" } = names[index] ?? {};
    return box && <Name key={hex} {...{ box, text }} look="place-name" halo={map.picture ? 0.42 : 0.27} />;
  });
}

function NationNames({ scenario, map, control, magnified }: Props) {
  const chart = chartOf(map);
  const radius = 12 * magnified;
  const realms = scenario.nations.flatMap(({ id, name }) => {
    const held: Hex[] = map.sites.filter(({ hex }) => control[hex] === id).map(({ hex }) => hex);
    const heart = chart.heartOf(held);
    return heart ? [{ x: heart.x, y: heart.y, id, text: name, height: TYPE.nation * magnified, radius }] : [];
  });
  const boxes = placeNames(realms, realms, [], chart.layout.size);
  return realms.map(({ id, x, y, text }, index) => {
    const box = boxes[index];
    return (
      <g key={id} data-realm={id}>
        <NationMark style={styleOf(scenario, id)} outline={3} transform={`translate(${x} ${y}) scale(${magnified})`} />
        {box && <Name {...{ box, text }} look="realm-name" halo={0.3} />}
      </g>
    );
  });
}

export function Names(props: Props) {
  const Each = isFromAfar(props.map, props.magnified) ? NationNames : PlaceNames;
  return (
    <g>
      <Each {...props} />
    </g>
  );
}
