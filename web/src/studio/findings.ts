/** Where in the studio each of the referee's findings belongs. */
import { fileOf, MAIN, type Draft } from "../drafts/draft";
import { entriesOf, type KeyPath } from "../drafts/tomlData";
import type { Finding, TomlValue } from "../drafts/wire";
import type { Setting } from "../wire";
import type { StudioTab } from "./studioClient";

export interface LocatedFinding extends Finding {
  /** None, if it is about the scenario as a whole. */
  tab: StudioTab | undefined;
  /** In scenario.toml. For a finding in another file, that of the key which names the file. */
  path: KeyPath;
  /** In its own file, a key that the referee does not know. No field has it, so it can only be removed. */
  unknownKey: KeyPath | undefined;
}

function pathNaming(file: string, value: TomlValue): KeyPath | undefined {
  if (typeof value !== "object") return value === file ? [] : undefined;
  for (const [step, inner] of Array.isArray(value) ? value.entries() : entriesOf(value)) {
    const rest = pathNaming(file, inner);
    if (rest) return [step, ...rest];
  }
  return undefined;
}

function tabOf(path: KeyPath, tabs: StudioTab[]): StudioTab | undefined {
  const claims = tabs.flatMap((tab) => tab.keys.map((key) => ({ tab, steps: key.split(".") })));
  const matching = claims.filter(({ steps }) => steps.every((step, depth) => step === "*" || step === path[depth]));
  return matching.sort((a, b) => b.steps.length - a.steps.length)[0]?.tab;
}

function unknownKeyOf({ path = [], message }: Finding): KeyPath | undefined {
  const key = path.findLast((step) => typeof step === "string") ?? "";
  const isUnknown = key !== "" && /^unknown /.test(message) && message.split(";")[0]?.endsWith(`"${key}"`);
  return isUnknown ? path.slice(0, path.lastIndexOf(key) + 1) : undefined;
}

/** `draft` is the one that was checked. */
export function locate(
  findings: Finding[],
  draft: Draft,
  tabs: StudioTab[],
  settings: Setting[] = [],
): LocatedFinding[] {
  return findings.map((finding) => {
    const { file, hexes } = finding;
    const path = (file === MAIN ? finding.path : file ? pathNaming(file, fileOf(draft)) : []) ?? [];
    const setting = settings.find(({ key }) => path[0] === "settings" && path[1] === key);
    const claimant = setting && tabs.find((tab) => tab.hasSetting?.(setting));
    const tab = claimant ?? tabOf(path, tabs) ?? tabs.find(({ isMap }) => isMap && hexes.length > 0);
    return { ...finding, path, tab, unknownKey: unknownKeyOf(finding) };
  });
}
