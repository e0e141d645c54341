/** Where in the studio each of the referee's findings belongs. */
import { armiesOf, profilesPath } from "./armies";
import { MAIN } from "../drafts/draft";
import { mapPath } from "./maps";
import { pathAt, type Spot } from "../drafts/toml";
import type { KeyPath } from "../drafts/tomlData";
import type { Draft, Finding } from "../drafts/wire";

export const TABS = {
  about: "About",
  settings: "Settings",
  map: "Map",
  armies: "Armies",
  troops: "Troop table",
  nations: "Nations",
  tables: "Tables",
};
export type Tab = keyof typeof TABS;

export function tabsOf(game: string): Tab[] {
  if (game === "campaign") return ["about", "settings", "map", "nations", "tables"];
  return game === "battle" ? ["about", "settings", "armies", "troops"] : ["about", "settings", "map", "armies"];
}

export interface LocatedFinding extends Finding {
  /** None, if it is about the scenario as a whole. */
  tab: Tab | undefined;
  /** In scenario.toml. For a list, that of the key that names it. */
  path: KeyPath;
  /** In its own file, a key that the referee does not know. No field has it, so it can only be removed. */
  unknownKey?: KeyPath | undefined;
}

const BY_KEY = new Map<KeyPath[number] | undefined, Tab>([
  ["name", "about"],
  ["title", "about"],
  ["summary", "about"],
  ["settings", "settings"],
  ["map", "map"],
  ["site", "map"],
  ["army", "armies"],
  ["profiles", "armies"],
  ["troops", "troops"],
  ["nation", "nations"],
  ["sights", "tables"],
  ["storms", "tables"],
  ["silhouettes", "tables"],
  ["battle", "tables"],
]);

function tabOf([key, part, inner]: KeyPath): Tab | undefined {
  if (key === "nation" && inner === "recruits") return "tables";
  return key === "battle" && part === "settings" ? "settings" : BY_KEY.get(key);
}

function pathOf({ file, line, column, rule }: Finding, draft: Draft, spots: Map<string, Spot[]>): KeyPath {
  if (file === MAIN) {
    const path = pathAt(spots.get(MAIN) ?? [], line, column);
    // What is said of a whole nation under this rule is about its figures.
    return rule === "C24" && path.length === 2 ? [...path, "figures"] : path;
  }
  if (file === "") return [];
  if (file === mapPath(draft)) return ["map"];
  if (file === profilesPath(draft)) return ["profiles"];
  const army = armiesOf(draft).findIndex(({ list }) => list === file);
  return army < 0 ? [] : ["army", army, "list"];
}

function unknownKeyOf({ file, line, column, message }: Finding, spots: Map<string, Spot[]>): KeyPath | undefined {
  const path = pathAt(spots.get(file) ?? [], line, column);
  const key = path.findLast((step) => typeof step === "string") ?? "";
  const isUnknown = key !== "" && /^unknown /.test(message) && message.split(";")[0]?.endsWith(`"${key}"`);
  return isUnknown ? path.slice(0, path.lastIndexOf(key) + 1) : undefined;
}

const SEVERITY: Finding["level"][] = ["error", "spoils", "note"];

/** The gravest come first. `spots` are those of the files that were checked. */
export function locate(findings: Finding[], draft: Draft, spots: Map<string, Spot[]>): LocatedFinding[] {
  return findings
    .map((finding) => {
      const path = pathOf(finding, draft, spots);
      const tab = tabOf(path) ?? (finding.hexes.length > 0 ? "map" : undefined);
      return {
        ...finding,
        path,
        stray: unknownKeyOf(finding, spots),
        tab: tabsOf(draft.game).find((each) => each === tab),
      };
    })
    .sort((one, other) => SEVERITY.indexOf(one.level) - SEVERITY.indexOf(other.level));
}
