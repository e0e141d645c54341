/** A preset fills in settings, and must not silently undo those that a designer has chosen. */
import { settingsIn } from "../../../drafts/draft";
import type { TomlTable } from "../../../drafts/wire";
import type { ScenarioInfo } from "../../../wire";

const OWN_PRESET = { id: "own", name: "As I have set it", summary: "With this scenario’s own settings.", settings: {} };

export function withOwnPreset<Scenario extends ScenarioInfo>(scenario: Scenario, settings: TomlTable): Scenario {
  const [own, presets = []] = [settingsIn(settings), scenario.presets];
  if (!presets.some((preset) => Object.keys(preset.settings).some((key) => key in own))) return scenario;
  // Against the computer the designer's settings are kept, except those that need a real table.
  const isKept = (key: string) => key in own && own[key] !== "table";
  const others = presets.map((preset) => {
    const rest = Object.entries(preset.settings).filter(([key]) => preset.id !== "alone" || !isKept(key));
    return { ...preset, settings: Object.fromEntries(rest) };
  });
  return { ...scenario, presets: [OWN_PRESET, ...others] };
}
