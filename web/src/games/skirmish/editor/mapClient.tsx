/** What the painter needs of a skirmish: its tools, and its map in the art of the board. */
import { useMemo } from "preact/hooks";
import { Tag } from "../../../board/Marks";
import { numberOf, textOf } from "../../../drafts/tomlData";
import { centralPoint, Objectives, Zones } from "../../../hex/Areas";
import { Ground, MapLines } from "../../../hex/Ground";
import { outline } from "../../../hex/outline";
import { heightOf, indexOf, sideOf, terrainOf } from "../../../painter/editableMap";
import type { MapClient } from "../../../painter/MapEditorState";
import { RuleLink } from "../../../ui/RuleBook";
import { areaTool } from "./areaTool";
import { groundTools } from "./groundTools";
import { format, ROAD, type Area, type DraftMap } from "./mapFormat";

const GROUND_USES: Record<string, string> = {
  "~": "Water cannot be entered.",
  "#": "Rocks cannot be entered. To block sight, give them height too.",
  x: "A gap is no hex at all, for a map that is not a rectangle. Paint any ground to fill it again.",
  ",": "Scrub plays as clear ground. To slow figures, draw rough lines round it.",
  ":": "A field plays as clear ground. To fence it, draw lines round it.",
  ".": "Clear ground rubs out any other.",
};

function Help({ mark }: { mark: string }) {
  return (
    <small>
      {GROUND_USES[mark]} <RuleLink rule="K1" />
    </small>
  );
}

function MapGround({ map, hexes }: { map: DraftMap; hexes: string[] }) {
  const ground = {
    columns: map.columns,
    rows: map.rows,
    hexes: hexes.map((hex) => ({
      hex,
      terrain: terrainOf(map, map.terrain[indexOf(map, hex)])?.name ?? "clear",
      height: heightOf(map.heights[indexOf(map, hex)]),
    })),
    lines: [],
    labels: Object.entries(map.labels).map(([hex, text]) => ({ hex, text: textOf(text) })),
  };
  return <Ground map={ground} />;
}

const named = ({ hexes, details }: Area) => ({
  hexes,
  name: textOf(details.name),
  points: numberOf(details.points) ?? 1,
});

function RoadEnd({ name, hexes }: { name: string; hexes: string[] }) {
  if (hexes.length === 0) return null;
  return (
    <g>
      <path class="road-end" d={outline(hexes)} />
      <Tag text={`${name} end`} {...centralPoint(hexes)} />
    </g>
  );
}

/** Each part is drawn again only when it changes. */
function Features({ map: { columns, rows, lines, zone, objective, road_end: ends } }: { map: DraftMap }) {
  const sides = () => [...lines].map(([pair, kind]) => ({ ...sideOf(pair), kind }));
  const parts = [
    useMemo(() => <MapLines map={{ columns, rows, hexes: [], labels: [], lines: sides() }} />, [lines]),
    useMemo(() => <Zones zones={zone.map(named)} />, [zone]),
    useMemo(() => ends.map((end, index) => <RoadEnd key={index} {...named(end)} />), [ends]),
    useMemo(() => <Objectives objectives={objective.map(named)} />, [objective]),
  ];
  return <g>{parts}</g>;
}

export const mapClient: MapClient<DraftMap> = {
  format,
  tools: [...groundTools, areaTool],
  palette: { marks: format.terrains.map(({ mark }) => mark).filter((mark) => mark !== ROAD), first: ",", Help },
  Ground: MapGround,
  groundParts: ({ labels }) => [labels],
  Features,
};
