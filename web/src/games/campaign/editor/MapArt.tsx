/** A campaign's map, in the art of its board. */
import { Country } from "../Country";
import { Holdings, Signs } from "../Sites";
import type { MapData, Scenario } from "../wire";
import type { PainterProps } from "../../../drafts/wire";
import { endsOf, isTable, numberOf, textOf, type EditableMap, type Site } from "../../../painter/editableMap";

export type Nations = PainterProps["nations"];

export function RealmGround({ map, hexes }: { map: EditableMap; hexes: string[] }) {
  const { columns, rows } = map;
  const drawn = new Set(hexes);
  const chart: MapData = {
    columns,
    rows,
    terrain: Array.from({ length: rows }, (_, row) => map.terrain.slice(row * columns, (row + 1) * columns).join("")),
    roads: [...map.roads].map(endsOf).filter((ends) => ends.some((hex) => drawn.has(hex))),
    sites: [],
  };
  return <Country chart={chart} all={hexes} />;
}

export function pointsFor({ points_for: own }: Site, nation: string): number | undefined {
  return isTable(own) ? numberOf(own[nation]) : undefined;
}

export function RealmSites({ map, nations }: { map: EditableMap; nations: Nations }) {
  const ids = nations.map(({ id }) => id);
  const sites = map.site.map((site) => {
    const points = numberOf(site.points) ?? 0;
    const each = ids.map((id) => [id, pointsFor(site, id) ?? points] as const);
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
    map: { columns: map.columns, rows: map.rows, sites },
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
