/** What the painter needs of a campaign: its tools, and its map in the art of the board. */
import { useMemo } from "preact/hooks";
import { polyline } from "../../../art/plane";
import { at, numberOf, textOf } from "../../../drafts/tomlData";
import { centre } from "../../../hex/geometry";
import { endsOf } from "../../../painter/editableMap";
import type { MapClient } from "../../../painter/MapEditorState";
import { useStudio } from "../../../studio/context";
import { Country } from "../Country";
import { Holdings, Signs } from "../Sites";
import type { HexMap, Scenario } from "../wire";
import { format, type DraftMap } from "./mapFormat";
import { nationsOf, type Nation } from "./nations";
import { roadTool } from "./roadTool";
import { siteTool } from "./siteTool";

function Ground({ map, hexes }: { map: DraftMap; hexes: string[] }) {
  const { columns, rows } = map;
  const drawn = new Set(hexes);
  const mapData: HexMap = {
    columns,
    rows,
    terrain: Array.from({ length: rows }, (_, row) => map.terrain.slice(row * columns, (row + 1) * columns).join("")),
    roads: [...map.roads].map(endsOf).filter((ends) => ends.some((hex) => drawn.has(hex))),
    sites: [],
  };
  return <Country map={mapData} all={hexes} />;
}

/** The roads; or those that were laid `since`, with those that were erased in red. */
function FlatGround({ map, since }: { map: DraftMap; since?: DraftMap }) {
  const pathOf = (these?: DraftMap, except?: DraftMap) =>
    [...(these?.roads ?? [])]
      .map((pair) => (except?.roads.has(pair) ? "" : polyline(endsOf(pair).map(centre))))
      .join("");
  const d = pathOf(map, since);
  return (
    <g fill="none">
      <path d={d} stroke="#6b4a26" stroke-width="5.4" stroke-linecap="round" />
      <path d={d} stroke="#f3e0ae" stroke-width="3" stroke-linecap="round" />
      <path d={pathOf(since, map)} stroke="#b3261a" stroke-width="6" stroke-dasharray="5 4" />
    </g>
  );
}

function Sites({ map, nations }: { map: DraftMap; nations: Nation[] }) {
  const ids = nations.map(({ id }) => id);
  const sites = map.site.map((site) => {
    const points = numberOf(site.points) ?? 0;
    const each = ids.map((id) => [id, numberOf(at(site, ["points_for", id])) ?? points] as const);
    return {
      name: textOf(site.name),
      hex: site.hex,
      port: site.port === true,
      points: each.length > 0 ? Object.fromEntries(each) : { all: points },
      control: ids.find((id) => id === site.control) ?? null,
    };
  });
  // Sites are drawn from this much of a scenario, and a draft has no more.
  const scenario = {
    map: { columns: map.columns, rows: map.rows, terrain: [] as string[], sites },
    nations: nations.map((nation) => ({ ...nation, centres: [] as string[] })),
  } as Scenario;
  const control = Object.fromEntries(sites.flatMap((site) => (site.control ? [[site.hex, site.control]] : [])));
  return (
    <g>
      <Holdings scenario={scenario} control={control} />
      <Signs scenario={scenario} control={control} reader={null} />
    </g>
  );
}

export const mapClient: MapClient<DraftMap> = {
  format,
  tools: [roadTool, siteTool],
  palette: {
    marks: format.terrains.map(({ mark }) => mark),
    first: "f",
    Help: () => <small>A battle’s field is drawn to suit the ground of its hex.</small>,
  },
  Ground,
  groundParts: ({ roads }) => [roads],
  FlatGround,
  Features({ map }) {
    const { file } = useStudio();
    return useMemo(() => <Sites map={map} nations={nationsOf(file)} />, [map.site, file.nation]);
  },
};
