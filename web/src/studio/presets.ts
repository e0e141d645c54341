/** A preset fills in settings, and must not silently undo those that a designer has chosen. */
import type { ScenarioInfo } from "../wire";
import { settingsIn } from "../drafts/draft";
import type { TomlTable } from "../drafts/wire";

const AS_WRITTEN = { id: "own", name: "As I have set it", summary: "With this scenario’s own settings.", settings: {} };

export function withOwnPreset<Scenario extends ScenarioInfo>(scenario: Scenario, settings: TomlTable): Scenario {
  const [own, presets = []] = [settingsIn(settings), scenario.presets];
  if (!presets.some((preset) => Object.keys(preset.settings).some((key) => key in own))) return scenario;
  // The computer cannot come to a real table.
  const stands = (key: string) => key in own && own[key] !== "table";
  const yielding = presets.map((preset) => {
    const rest = Object.entries(preset.settings).filter(([key]) => preset.id !== "alone" || !stands(key));
    return { ...preset, settings: Object.fromEntries(rest) };
  });
  return { ...scenario, presets: [AS_WRITTEN, ...yielding] };
}
