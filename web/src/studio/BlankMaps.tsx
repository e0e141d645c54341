/** The offer of a blank map for each game that has one, and the dialog that asks for its size. */
import { useSignal } from "@preact/signals";
import type { Draft } from "../drafts/draft";
import { LONGEST_SIDE, type Extent } from "../painter/editableMap";
import { Dialog } from "../ui/Dialog";
import type { ScenarioInfo } from "../wire";
import { capital } from "../words";
import type { BlankDraft } from "./studioClient";
import { allStudios } from "./studios";

interface Props {
  onCreate: (create: (bundled: ScenarioInfo[]) => Draft | Promise<Draft>) => void;
}

export function BlankMaps({ onCreate }: Props) {
  const blanks = allStudios().flatMap(([game, { blank }]) => (blank ? { game, ...blank } : []));
  const gridless = allStudios().flatMap(([, { free }]) => free ?? []);
  const asking = useSignal<(typeof blanks)[number] | null>(null);
  const blank = asking.value;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const extent = { columns: Number(form.get("columns")), rows: Number(form.get("rows")) };
    if (blank) onCreate((bundled) => blank.create(extent, bundled));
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
        {gridless.map((each) => (
          <button key={each.title} onClick={() => onCreate(() => each.create())}>
            <strong>{each.title}</strong>
            <small>{each.description}</small>
          </button>
        ))}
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
