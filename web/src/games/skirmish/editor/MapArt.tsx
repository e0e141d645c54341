/** A skirmish's map, in the art of its board. */
import { useMemo } from "preact/hooks";
import { Tag } from "../../../board/Marks";
import { centralPoint, Objectives, Zones } from "../../../hex/Areas";
import { Ground, MapLines } from "../../../hex/Ground";
import { outline } from "../../../hex/outline";
import { terrainOf, heightOf } from "../../../painter/terrain";
import { indexOf, isOn, numberOf, sideOf, textOf, type Area, type EditableMap } from "../../../painter/editableMap";

export function FieldGround({ map, hexes }: { map: EditableMap; hexes: string[] }) {
  const sheet = {
    columns: map.columns,
    rows: map.rows,
    hexes: hexes.map((hex) => ({
      hex,
      terrain: terrainOf("skirmish", map.terrain[indexOf(map, hex)])?.name ?? "clear",
      height: heightOf(map.heights[indexOf(map, hex)]),
    })),
    lines: [],
    labels: Object.entries(map.labels)
      .filter(([hex]) => isOn(map, hex))
      .map(([hex, text]) => ({ hex, text: textOf(text) })),
  };
  return <Ground map={sheet} />;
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

/** What lies on the ground. Each part is drawn again only when it changes. */
export function FieldFeatures({ map }: { map: EditableMap }) {
  const { columns, rows, lines, zone, objective, road_end: ends } = map;
  const sheet = () => {
    const sides = [...lines].map(([pair, kind]) => ({ ...sideOf(pair), kind }));
    return { columns, rows, hexes: [], labels: [], lines: sides };
  };
  return (
    <g>
      {useMemo(
        () => (
          <MapLines map={sheet()} />
        ),
        [lines],
      )}
      {useMemo(
        () => (
          <Zones zones={zone.map(named)} />
        ),
        [zone],
      )}
      {useMemo(() => ends.map((end, index) => <RoadEnd key={index} {...named(end)} />), [ends])}
      {useMemo(
        () => (
          <Objectives objectives={objective.map(named)} />
        ),
        [objective],
      )}
    </g>
  );
}
