/** A skirmish's army lists, as the builder holds them. */
import type { ArmyModel } from "../../../army/armyClient";
import { isBlank, wholeNumber, withCells } from "../../../army/rows";
import type { Row } from "../../../drafts/wire";
import type { Profile, Scenario } from "../wire";

const NUMBERS = ["points", "move", "attacks", "toughness", "wounds", "action_points", "ranged_dice", "range"] as const;

/** Both are as they were typed. */
export interface Ability {
  name: string;
  cost: string;
}

/** A name keeps a space at its end, where its next word is about to be typed. */
export function readAbilities(cell = ""): Ability[] {
  if (isBlank(cell)) return [];
  return cell
    .split(/[+,;]/)
    .filter((item) => item.trim())
    .map((item) => {
      const [, name = item.trim(), cost = ""] = /^\s*([^(]*?) ?\((.*)\)\s*$/.exec(item) ?? [];
      return { name, cost };
    });
}

/** The marks that part one ability from the next cannot stand inside one. */
export function writeAbilities(abilities: Ability[]): string {
  const plain = (text: string) => text.replace(/[+,;()]/g, "");
  return abilities.map(({ name, cost }) => `${plain(name)} (${plain(cost)})`).join(" + ");
}

function rowOf(profile: Profile): Row {
  const numbers = Object.fromEntries(NUMBERS.map((column) => [column, String(profile[column])]));
  return withCells(
    { name: profile.name, ...numbers, icon: profile.icon },
    {
      ...(profile.ranged_dice === 0 && { ranged_dice: "", range: "" }),
      abilities: writeAbilities(profile.abilities.map(({ name, cost }) => ({ name, cost: String(cost) }))),
      hero: profile.hero ? "yes" : "",
    },
  );
}

function named({ profiles }: Scenario, name = ""): Profile | undefined {
  return profiles.find((profile) => profile.name.toLowerCase() === name.trim().toLowerCase());
}

/** A name alone means the first profile that has it. */
function shortestRow(scenario: Scenario, profile: Profile): Row {
  return named(scenario, profile.name) === profile ? { name: profile.name } : rowOf(profile);
}

function isNameOnly(row: Row): boolean {
  return [...NUMBERS, "abilities"].every((column) => isBlank(row[column]));
}

export function expanded(scenario: Scenario, row: Row): Row {
  const profile = isNameOnly(row) ? named(scenario, row.name) : undefined;
  // A hero's tick stays, for the referee to refuse.
  return profile ? { ...row, ...rowOf(profile) } : row;
}

export const roster: ArmyModel<Scenario> = {
  columns: ["name", "count", ...NUMBERS, "abilities", "hero", "icon"],
  keyColumn: "name",
  words: { figure: "figure", points: "points", catalogue: "Profiles" },
  ownFigure: { points: "30", move: "5", attacks: "2", toughness: "3", wounds: "2", action_points: "1", icon: "sword" },
  catalogue: (scenario) => scenario.profiles.map((profile) => shortestRow(scenario, profile)),
  readyArmies: (scenario) =>
    scenario.armies.map(({ id, name, units }) => ({
      id,
      name,
      rows: units.flatMap(({ profile: index, count }) => {
        const profile = scenario.profiles[index];
        return profile ? [{ ...shortestRow(scenario, profile), count: String(count) }] : [];
      }),
    })),
  expanded,
  normalised: (row, { points, icon = "" }) =>
    isNameOnly(row) ? row : withCells(row, { points: String(points), icon }),
  nameOf: (_, row) => row.name?.trim() ?? "",
  pointsOf: (scenario, row) => wholeNumber(expanded(scenario, row).points),
};
