/** The log, a turn at a time: the viewer's own report, or the chronicle that everybody may read. */
import { useSignal } from "@preact/signals";
import { upTo } from "../../print/paper";
import { MANY_SEATS } from "../../seats/names";
import { LogLine, entryClass } from "../../shell/Log";
import { Checkbox, Select } from "../../ui/Fields";
import { Badge, nameOf } from "./nations";
import type { UiController, UiProps } from "./controller";
import type { Entry, NationId, Scenario } from "./wire";
import { turnsInAYear } from "./words";

export function Entries({ ui, entries }: { ui: UiController; entries: Entry[] }) {
  return (
    <ol class="log" onMouseLeave={() => (ui.hoveredEntry.value = null)}>
      {entries.map((entry) => (
        <li key={entry.n} class={entryClass(entry)} onMouseEnter={() => (ui.hoveredEntry.value = entry)}>
          {entry.nation && <Badge scenario={ui.scenario} nation={entry.nation} />} <LogLine entry={entry} />{" "}
          {entry.secret && <span class="tag secret">secret</span>}
        </li>
      ))}
    </ol>
  );
}

/** The host's own entries have no turn, and belong to that of the entry before. */
function ofTurn(log: Entry[], wanted: number): Entry[] {
  let turn = 1;
  return log.filter((entry) => (turn = entry.turn ?? turn) === wanted);
}

export function concerns(scenario: Scenario, nation: NationId, entry: Entry): boolean {
  return entry.nation === nation || entry.text.includes(nameOf(scenario, nation));
}

function turnName(scenario: Scenario, turn: number): string {
  const year = turnsInAYear(scenario);
  const season = year > 0 && scenario.seasons[(turn - 1) % year];
  return season ? `Turn ${turn}: ${season.name}, year ${Math.ceil(turn / year)}` : `Turn ${turn}`;
}

export function Reports({ ui }: UiProps) {
  const { scenario, session, view, playback } = ui;
  const about = useSignal("");
  const [chosen, isPublic] = [useSignal<number | "all" | null>(null), useSignal(false)];
  const log = session.log.value.slice(0, playback.shown.value);
  const turn = chosen.value ?? Math.max(1, view.past_scores.length);
  const turns = [...upTo(view.turn).map((n) => [n, turnName(scenario, n)] as const), ["all", "Every turn"] as const];
  const entries = (turn === "all" ? log : ofTurn(log, turn))
    .filter(({ secret }) => !(secret && isPublic.value))
    .filter((entry) => !about.value || concerns(scenario, about.value, entry));
  return (
    <div class="stack">
      <div class="row">
        <Select<number | "all">
          label="Report of"
          value={turn}
          options={turns}
          onChange={(value) => (chosen.value = value)}
        />
        {scenario.nations.length >= MANY_SEATS && (
          <Select
            label="About"
            value={about.value}
            options={[["", "Every nation"], ...scenario.nations.map(({ id, name }) => [id, name] as const)]}
            onChange={(id) => (about.value = id)}
          />
        )}
        {log.some(({ secret }) => secret) && (
          <Checkbox checked={isPublic.value} onChange={(on) => (isPublic.value = on)}>
            Only the public chronicle
          </Checkbox>
        )}
      </div>
      <Entries ui={ui} entries={entries} />
    </div>
  );
}
