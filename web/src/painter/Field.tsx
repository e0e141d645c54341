/** A skirmish's map, in the art of its board. */
import { useMemo } from "preact/hooks";
import { Tag } from "../board/Marks";
import { centralPoint, Objectives, Zones } from "../hex/Areas";
import { Ground, MapLines } from "../hex/Ground";
import { outline } from "../hex/outline";
import { groundOf, heightOf } from "./kit";
import { indexOf, isOn, numberOf, sideOf, textOf, type Area, type Plot } from "./plot";

export function FieldGround({ plot, hexes }: { plot: Plot; hexes: string[] }) {
  const sheet = {
    columns: plot.columns,
    rows: plot.rows,
    hexes: hexes.map((hex) => ({
      hex,
      terrain: groundOf("skirmish", plot.terrain[indexOf(plot, hex)])?.name ?? "clear",
      height: heightOf(plot.heights[indexOf(plot, hex)]),
    })),
    lines: [],
    labels: Object.entries(plot.labels)
      .filter(([hex]) => isOn(plot, hex))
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
export function FieldFeatures({ plot }: { plot: Plot }) {
  const { columns, rows, lines, zone, objective, road_end: ends } = plot;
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
