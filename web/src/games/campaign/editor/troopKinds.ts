/** Switches a campaign between the battle's troops, its own units and bare points, and keeps its armies. */
import { amended, at, listAt, put, putEach, tableAt, textAt } from "../../../drafts/tomlData";
import type { TomlTable } from "../../../drafts/wire";
import type { Troop } from "../../battle/wire";
import { mapNames } from "./references";
import { apOf, followUnits, isPoints, kindOf, ownTroops, pointsIn, readTroops, typeIn, type TroopKind } from "./troops";

/** Points become about so many elements in the largest group. */
const ELEMENTS = 12;
const STAND_INS: Record<string, string> = { foot: "spears", mounted: "riders", aerial: "flyers" };

/** Those that the file names anywhere, in the table's order. */
export function typesInUse(file: TomlTable, table: Troop[]): Troop[] {
  const used = new Set<string>();
  followUnits(file, table, (type) => {
    used.add(type);
    return type;
  });
  return table.filter(({ type }) => used.has(type));
}

/** The battle's type that an own unit becomes, unless the designer picks another. */
export function standInFor(unit: Troop, battle: Troop[]): string {
  return typeIn(unit.type, battle) ?? typeIn(unit.name, battle) ?? STAND_INS[unit.class] ?? "";
}

export function pointsToAnElement(file: TomlTable): number {
  const groups = listAt(file, ["nation"]).flatMap((nation) => listAt(nation, ["army"]));
  const largest = Math.max(0, ...groups.map((group) => pointsIn(textAt(group, ["troops"]))));
  return Math.max(1, Math.round(largest / ELEMENTS));
}

const mapTroops = (file: TomlTable, change: (text: string) => string) =>
  mapNames(file, (text, type) => (type === "troops" && text.trim() ? change(text) : text));

function toPoints(file: TomlTable, table: Troop[]): TomlTable {
  const counted = mapTroops(file, (text) => String(apOf(readTroops(text, table), table)));
  const bare = mapNames(counted, (text, type) => (type === "unit" ? undefined : text));
  const unlimited = putEach(bare, ["nation"], (nation) => put(tableAt(nation, []), ["figures"], undefined));
  return put(amended(unlimited, { unit: undefined, battle: undefined }), ["settings", "bare_points"], "yes");
}

function fromPoints(file: TomlTable, kind: TroopKind): TomlTable {
  const unpointed = put(file, ["settings", "bare_points"], undefined);
  const cost = pointsToAnElement(file);
  const type = kind === "own" ? "regiment" : "spears";
  const counted = mapTroops(unpointed, (text) =>
    isPoints(text) ? `${Math.ceil(pointsIn(text) / cost)} ${type}` : text,
  );
  const unit = kind === "own" ? [...listAt(file, ["unit"]), { id: type, name: "Regiment", cost }] : undefined;
  return amended(counted, { unit });
}

function toOwnUnits(file: TomlTable, battle: Troop[]): TomlTable {
  const plain = followUnits(file, battle, (type) => type, true);
  const used = typesInUse(plain, battle);
  const unit = (used.length > 0 ? used : battle.slice(0, 1)).map(({ type, name, ap, class: arm }) =>
    amended<TomlTable>(
      { id: type, name, cost: ap },
      {
        mounted: arm === "mounted" || undefined,
        flying: arm === "aerial" || undefined,
        silhouette: at(plain, ["silhouettes", type]),
      },
    ),
  );
  return amended(plain, { unit, silhouettes: undefined, battle: undefined });
}

/** `picks` gives the battle's type for an own unit. */
export function withTroopKind(file: TomlTable, kind: TroopKind, battle: Troop[], picks: Record<string, string> = {}) {
  const [old, own] = [kindOf(file), ownTroops(file)];
  if (old === kind) return file;
  if (kind === "points") return toPoints(file, old === "own" ? own : battle);
  if (old === "points") return fromPoints(file, kind);
  if (kind === "own") return toOwnUnits(file, battle);
  const heirs = new Map<string, string>(own.map((unit) => [unit.type, picks[unit.type] ?? standInFor(unit, battle)]));
  return amended(
    followUnits(file, own, (type) => heirs.get(type) ?? type, true),
    { unit: undefined },
  );
}
