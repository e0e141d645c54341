/** The log, a turn at a time: the viewer's own report, or the chronicle that everybody may read. */
import { useSignal } from "@preact/signals";
import { LogLine, entryClass } from "../../shell/Log";
import { Badge } from "./nations";
import type { UiController } from "./controller";
import type { Entry } from "./wire";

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

export function Reports({ ui }: { ui: UiController }) {
  const { session, view, playback } = ui;
  const [chosen, isPublic] = [useSignal<number | "all" | null>(null), useSignal(false)];
  const log = session.log.value.slice(0, playback.shown.value);
  const turn = chosen.value ?? Math.max(1, view.past_scores.length);
  const entries = (turn === "all" ? log : ofTurn(log, turn)).filter(({ secret }) => !(secret && isPublic.value));
  return (
    <div class="stack">
      <div class="row">
        <select
          aria-label="Report of"
          value={turn}
          onChange={({ currentTarget: { value } }) => (chosen.value = value === "all" ? value : Number(value))}
        >
          {Array.from({ length: view.turn }, (_, index) => (
            <option key={index} value={index + 1}>
              Turn {index + 1}
            </option>
          ))}
          <option value="all">Every turn</option>
        </select>
        {log.some(({ secret }) => secret) && (
          <label class="check">
            <input type="checkbox" checked={isPublic.value} onChange={() => (isPublic.value = !isPublic.value)} />
            Only the public chronicle
          </label>
        )}
      </div>
      <Entries ui={ui} entries={entries} />
    </div>
  );
}
