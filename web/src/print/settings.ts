/** A scenario's settings, as a game's screen and printed pages read them. */
import type { ScenarioInfo, Setting } from "../wire";
import { counted } from "../words";

export function settingsReader(settings: Setting[]) {
  const valueOf = (key: string) => settings.find((setting) => setting.key === key)?.value;
  const n = (key: string) => Number(valueOf(key) ?? 0);
  return {
    n,
    word: (key: string) => String(valueOf(key) ?? ""),
    /** "3 hexes". */
    many: (key: string, one: string, several?: string) => counted(n(key), one, several),
  };
}

export function numberSetting({ settings }: Pick<ScenarioInfo, "settings">, key: string): number {
  return settingsReader(settings).n(key);
}

export function withSettings<Scenario extends ScenarioInfo>(
  scenario: Scenario,
  values: Record<string, Setting["value"]>,
) {
  return {
    ...scenario,
    settings: scenario.settings.map((each) => ({ ...each, value: values[each.key] ?? each.value })),
  };
}
