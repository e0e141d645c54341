/** The offer of a blank map for each game that has one, and the dialog that asks for its size. */
import { useSignal } from "@preact/signals";
import { LONGEST_SIDE, type Extent } from "../painter/editableMap";
import { allGames } from "../registry";
import { Dialog } from "../ui/Dialog";
import { capital } from "../words";
import type { BlankDraft } from "./studioClient";

interface Props {
  onCreate: (game: string, blank: BlankDraft, extent: Extent) => void;
}

export function BlankMaps({ onCreate }: Props) {
  const blanks = allGames().flatMap(([game, { studio }]) => (studio.blank ? { game, ...studio.blank } : []));
  const asking = useSignal<(typeof blanks)[number] | null>(null);
  const blank = asking.value;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    if (blank) onCreate(blank.game, blank, { columns: Number(form.get("columns")), rows: Number(form.get("rows")) });
    asking.value = null;
  };
  const field = (name: keyof Extent, { usual, shortestSide }: BlankDraft) => (
    <label>
      {capital(name)}
      <input name={name} type="number" required min={shortestSide} max={LONGEST_SIDE} defaultValue={usual[name]} />
    </label>
  );
  return (
    <section>
      <h2>Start from your own map</h2>
      <div class="new-drafts wordy">
        {blanks.map((each) => (
          <button key={each.game} onClick={() => (asking.value = each)}>
            <strong>Blank {each.game} map</strong>
            <small>{each.description}</small>
          </button>
        ))}
      </div>
      {blank && (
        <Dialog title={`A blank ${blank.game} map`} onClose={() => (asking.value = null)}>
          <form class="stack" onSubmit={submit}>
            <p>How many hexes has your map? You can change its size later, and lay a photo of it under the grid.</p>
            <div class="fields">
              {field("columns", blank)}
              {field("rows", blank)}
            </div>
            <button class="primary big">Start painting</button>
          </form>
        </Dialog>
      )}
    </section>
  );
}
