/** The names on a map of places: as many as can be read at this size, and from afar those of the nations. */
import { useMemo } from "preact/hooks";
import { INK } from "../../../art/colours";
import { HaloText } from "../../../art/HaloText";
import { PAPER } from "../../../art/Land";
import { isWithin, type Box } from "../../../board/camera";
import { geometryOf } from "../geometry";
import { NationMark, styleOf } from "../nations";
import type { Counter, Hex, PlaceMap, Scenario, View } from "../wire";
import { chartOf } from "./chart";
import { placeNames } from "./labels";

const TYPE = { place: 12.5, centre: 14, nation: 15 };
/** Of a counter, or of a place's sign. */
const RADIUS = 17;
const DOT = 9;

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

/** A map that `isBare` has no counters or holders to leave room for. */
function laidOut({ scenario, map, magnified }: Props, isBare: boolean) {
  const [{ layout, courses }, { sizeAt }] = [chartOf(map), geometryOf(map)];
  const centres = new Set(scenario.nations.flatMap((nation) => nation.centres));
  const names = layout.nodes
    .map(({ x, y, site: { hex, name, points, port } }) => {
      const weight = centres.has(hex) ? 1e9 : Math.max(0, ...Object.values(points));
      const radius = (isBare && weight === 0 ? DOT : RADIUS) * sizeAt(hex, magnified);
      return {
        x,
        y,
        hex,
        text: name,
        radius,
        weight,
        hasAnchor: port,
        height: magnified * (centres.has(hex) ? TYPE.centre : TYPE.place),
      };
    })
    .sort((a, b) => b.weight - a.weight);
  const lines = courses.flatMap(({ points }) => points.slice(1, -1).map((point) => ({ ...point, radius: 3 })));
  const boxes = placeNames(names, names, lines, layout.size);
  return names.map((name, index) => ({ ...name, box: boxes[index] }));
}

export function PlaceNames({ within, isBare, ...props }: Props & { within: Box | undefined; isBare: boolean }) {
  const { scenario, map, magnified } = props;
  return useMemo(() => laidOut(props, isBare), [scenario, magnified, isBare]).map(
    ({ hex, box, text, ...at }) =>
      box && isWithin(within, at) && <Name key={hex} {...{ box, text, map }} look="place-name" />,
  );
}

export function NationNames(props: Props & { control: View["control"]; counters: Counter[] }) {
  const { scenario, map, control, magnified, counters } = props;
  const [chart, { centre, sizeAt }] = [chartOf(map), geometryOf(map)];
  const pieces = counters.map(({ hex }) => ({ ...centre(hex), radius: 14 * sizeAt(hex, magnified) }));
  const realms = scenario.nations.flatMap(({ id, name, neutral }) => {
    const held: Hex[] = map.sites.filter(({ hex }) => control[hex] === id).map(({ hex }) => hex);
    const heart = neutral ? undefined : chart.heartOf(held, pieces, Math.min(24 * magnified, 170));
    const size = { height: TYPE.nation * magnified, radius: 12 * magnified };
    return heart ? [{ x: heart.x, y: heart.y, id, text: name, ...size, isCentred: true }] : [];
  });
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
