/** The links between places. Each kind has a pattern of its own, so that it is known in black and white too. */
import { CREAM, INK } from "../../../art/colours";
import { flowing, xy } from "../../../art/plane";
import type { LinkKind, PlaceMap } from "../wire";
import { chartOf } from "./chart";
import { lengthOf, pointAlong } from "./courses";

/** Laid one over another. With no colour, it has the kind's. */
type Stroke = [width: number, dashes?: number[], colour?: string];

interface Look {
  colour: string;
  strokes: Stroke[];
}

const USUAL = new Map<string, Look>([
  ["road", { colour: "#6b4a26", strokes: [[4.6], [2.6, [], "#f3e0ae"]] }],
  ["rough", { colour: "#54381a", strokes: [[2, [5, 4]]] }],
  ["sea", { colour: "#173f5c", strokes: [[2.8, [0.01, 5.6]]] }],
]);

/** For a club's own kinds, in their order. */
const PATTERNS: Stroke[][] = [
  [[3]],
  [[1.5], [6.5, [1.4, 6]]],
  [[2.2, [11, 3.5, 2, 3.5]]],
  [[4.8], [2.6, [6, 6], CREAM]],
  [[1.3], [5.5, [0.01, 11]]],
  [[5, [1.5, 2.6]]],
  [[2.2, [11, 3, 2, 3, 2, 3]]],
];
const COLOURS = ["#7a3f9d", "#9c2a1c", "#1f6b52", "#2b251b", "#a8306c", "#8a5200"];
const WATERS = ["#1f5fa8", "#0d5c63", "#33307a"];

function lookOf(kinds: LinkKind[], id: string): Look {
  const own = kinds.filter((each) => !USUAL.has(each.id));
  const number = Math.max(
    0,
    own.findIndex((each) => each.id === id),
  );
  const kind = kinds.find((each) => each.id === id);
  const colours = kind?.sea ? WATERS : COLOURS;
  const { colour, strokes } = USUAL.get(id) ?? {
    colour: colours[number % colours.length] ?? INK,
    strokes: PATTERNS[number % PATTERNS.length] ?? [],
  };
  return { colour: kind?.colour ?? colour, strokes };
}

interface LineProps {
  kinds: LinkKind[];
  kind: string;
  d: string;
  /** How many times its usual width. */
  weight?: number;
  /** It lies on a pale band with a dark edge, and so shows on any picture. */
  isCased?: boolean;
  isClosed?: boolean;
}

export function LinkLine({ kinds, kind, d, weight = 1, isCased = false, isClosed = false }: LineProps) {
  const { colour, strokes } = lookOf(kinds, kind);
  const widest = Math.max(...strokes.map(([width]) => width));
  return (
    <g fill="none" stroke-linejoin="round" data-kind={kind} opacity={isClosed ? 0.35 : undefined}>
      {isCased && <path d={d} stroke={INK} stroke-width={weight * (widest + 4)} opacity="0.55" />}
      {isCased && <path d={d} stroke={CREAM} stroke-width={weight * (widest + 2.6)} />}
      {strokes.map(([width, dashes = [], own], index) => (
        <path
          key={index}
          d={d}
          stroke={own ?? colour}
          stroke-width={weight * width}
          stroke-dasharray={dashes.map((length) => length * weight).join(" ") || undefined}
          stroke-linecap={(dashes[0] ?? 1) < 1 ? "round" : undefined}
        />
      ))}
    </g>
  );
}

/** It points north. */
export function OneWaySign() {
  return <path d="M0-7l6 12-6-3-6 3z" fill={INK} stroke={CREAM} stroke-width="1.3" stroke-linejoin="round" />;
}

export function HazardSign() {
  return (
    <g stroke={INK} stroke-linejoin="round" stroke-linecap="round">
      <path d="M0-6.5l6.5 11h-13z" fill="#f4c84f" stroke-width="0.9" />
      <path d="M0-2.4v3M0 2.7v.1" stroke-width="1.4" />
    </g>
  );
}

/** The kinds that some link is of. */
export function kindsOn({ kinds, links }: PlaceMap): LinkKind[] {
  return kinds.filter(({ id }) => links.some(({ kind }) => kind === id));
}

/** Every sea lane has its storms, which goes without saying. */
export function isSigned({ id, hazardous }: LinkKind): boolean {
  return hazardous && id !== "sea";
}

/** Links of the `closed` kinds are faint. */
export function Links({ map, magnified, closed }: { map: PlaceMap; magnified: number; closed: string[] }) {
  const { courses } = chartOf(map);
  const weight = Math.min(magnified, Math.sqrt(magnified), 2);
  const hazardous = new Set(map.kinds.filter(isSigned).map(({ id }) => id));
  const signs = courses.flatMap(({ link, points }) => {
    const at = (part: number) => pointAlong(points, part * lengthOf(points));
    const isHazardous = hazardous.has(link.kind) && magnified < 4;
    return [
      ...(link.one_way ? [{ Sign: OneWaySign, ...at(isHazardous ? 0.6 : 0.52) }] : []),
      ...(isHazardous ? [{ Sign: HazardSign, ...at(link.one_way ? 0.42 : 0.5), heading: 0 }] : []),
    ];
  });
  return (
    <g>
      {kindsOn(map)
        .reverse()
        .map(({ id }) => (
          <LinkLine
            key={id}
            isClosed={closed.includes(id)}
            {...{ kinds: map.kinds, kind: id, weight, isCased: map.picture !== undefined }}
            d={courses.map(({ link, points }) => (link.kind === id ? flowing(points) : "")).join("")}
          />
        ))}
      {signs.map(({ Sign, heading, ...at }, index) => (
        <g key={index} transform={`translate(${xy(at)}) rotate(${heading}) scale(${weight})`} data-reach="9">
          <Sign />
        </g>
      ))}
    </g>
  );
}
