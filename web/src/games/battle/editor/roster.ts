/** A battle's army lists, as the builder holds them. */
import type { ArmyModel } from "../../../army/armyClient";
import { withCells } from "../../../army/rows";
import type { Row } from "../../../drafts/wire";
import { STRONGHOLD } from "../pieces";
import type { Army, Scenario, Troop } from "../wire";

export function troopsOf({ troops }: Scenario): Troop[] {
  return troops.filter(({ type }) => type !== STRONGHOLD);
}

export function troopIn(scenario: Scenario, row: Row): Troop | undefined {
  const word = row.type?.trim().toLowerCase();
  return troopsOf(scenario).find(({ type, name }) => word === type || word === name.toLowerCase());
}

/** A run of elements that are alike is one row. A row makes only one general, so each has its own. */
function rowsOf({ elements }: Army): Row[] {
  const runs: { row: Row; count: number }[] = [];
  for (const { name, type, general, arrives = "" } of elements) {
    const row = withCells({ name, type }, { general: general ? "yes" : "", arrives: String(arrives) });
    const last = runs.at(-1);
    if (last && !general && JSON.stringify(last.row) === JSON.stringify(row)) last.count++;
    else runs.push({ row, count: 1 });
  }
  return runs.map(({ row, count }) => ({ ...row, count: String(count) }));
}

export const roster: ArmyModel<Scenario> = {
  columns: ["name", "type", "count", "general", "arrives"],
  keyColumn: "type",
  words: { figure: "element", points: "AP", catalogue: "Troop types" },
  catalogue: (scenario) => troopsOf(scenario).map(({ type }) => ({ type })),
  readyArmies: ({ armies }) => armies.map((army) => ({ id: army.id, name: army.name, rows: rowsOf(army) })),
  expanded: (_, row) => row,
  normalised: (row, { type }) => (type ? { ...row, type } : row),
  nameOf: (scenario, row) => row.name?.trim() || (troopIn(scenario, row)?.name ?? row.type ?? ""),
  pointsOf: (scenario, row) => troopIn(scenario, row)?.ap,
};
