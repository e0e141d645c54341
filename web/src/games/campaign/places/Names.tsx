/** The names on a map of places: as many as can be read at this size, and from afar those of the nations. */
import { INK } from "../../../art/colours";
import { HaloText } from "../../../art/HaloText";
import { PAPER } from "../../../art/Land";
import type { Box } from "../../../board/camera";
import { geometryOf } from "../geometry";
import { NationMark, styleOf } from "../nations";
import type { Counter, Hex, PlaceMap, Scenario, View } from "../wire";
import { chartOf } from "./chart";
import { placeNames } from "./labels";

const TYPE = { place: 12.5, centre: 14, nation: 15 };
/** Of a counter, or of a place's sign. */
const RADIUS = 17;

interface Props {
  scenario: Scenario;
  map: PlaceMap;
  magnified: number;
}

/** On a picture, which may be as busy as lettering, it has a plate. */
function Name({ box, text, look, map }: { box: Box; text: string; look: string; map: PlaceMap }) {
  const { x, y, width, height } = box;
  const plate = { x: -width / 2, y: -0.82 * height, width, height: 1.1 * height, rx: height / 4 };
  return (
    <g transform={`translate(${x + width / 2} ${y + 0.78 * height})`} data-reach={width}>
      {map.picture && <rect {...plate} fill={PAPER} fill-opacity="0.92" stroke={INK} stroke-width={height / 24} />}
      <HaloText
        class={look}
        font-family="Alegreya, serif"
        size={height}
        fill={INK}
        halo={PAPER}
        haloWidth={0.27 * height}
      >
        {text}
      </HaloText>
    </g>
  );
}

export function PlaceNames({ scenario, map, magnified }: Props) {
  const [{ layout, courses }, { sizeAt }] = [chartOf(map), geometryOf(map)];
  const centres = new Set(scenario.nations.flatMap((nation) => nation.centres));
  const names = layout.nodes
    .map(({ x, y, site: { hex, name, points } }) => ({
      ...{ x, y, hex, text: name, radius: RADIUS * sizeAt(hex, magnified) },
      height: magnified * (centres.has(hex) ? TYPE.centre : TYPE.place),
      weight: centres.has(hex) ? 1e9 : Math.max(0, ...Object.values(points)),
    }))
    .sort((a, b) => b.weight - a.weight);
  const lines = courses.flatMap(({ points }) => points.slice(1, -1).map((point) => ({ ...point, radius: 3 })));
  return placeNames(names, names, lines, layout.size).map((box, index) => {
    const { hex, text = "" } = names[index] ?? {};
    return box && <Name key={hex} {...{ box, text, map }} look="place-name" />;
  });
}

export function NationNames(props: Props & { control: View["control"]; counters: Counter[] }) {
  const { scenario, map, control, magnified, counters } = props;
  const [chart, { centre, sizeAt }] = [chartOf(map), geometryOf(map)];
  const occupied = counters.map(({ hex }) => hex);
  const realms = scenario.nations.flatMap(({ id, name, neutral }) => {
    const held: Hex[] = map.sites.filter(({ hex }) => control[hex] === id).map(({ hex }) => hex);
    const heart = neutral ? undefined : chart.heartOf(held, occupied);
    const size = { height: TYPE.nation * magnified, radius: 12 * magnified };
    return heart ? [{ x: heart.x, y: heart.y, id, text: name, ...size, isCentred: true }] : [];
  });
  const pieces = occupied.map((hex) => ({ ...centre(hex), radius: 12 * sizeAt(hex, magnified) }));
  const boxes = placeNames(realms, realms, pieces, chart.layout.size);
  return realms.map(({ id, x, y, text }, index) => {
    const box = boxes[index];
    return (
      <g key={id} data-realm={id}>
        <NationMark style={styleOf(scenario, id)} outline={3} transform={`translate(${x} ${y}) scale(${magnified})`} />
        {box && <Name {...{ box, text, map }} look="realm-name" />}
      </g>
    );
  });
}
