/** What is done to the whole list: starting from a ready army, loading, pasting, saving and undoing. */
import { useSignal } from "@preact/signals";
import { Glyph } from "../art/Glyph";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Select } from "../ui/Fields";
import type { BuilderState } from "./builderState";
import { csvOf, saveCsv } from "./csv";
import { LoadButton } from "./ListImport";

function PasteForm({ builder: { armyClient, scenario, loadText } }: { builder: BuilderState }) {
  const units = armyClient.catalogue(scenario).slice(-2);
  const example = units.map((row, index) => `${2 * index + 1} x ${armyClient.nameOf(scenario, row)}`).join("\n");
  const text = useSignal("");
  return (
    <div class="stack">
      <label class="field">
        Type a list, or copy one from a message or a spreadsheet, and paste it here
        <textarea
          rows={5}
          placeholder={example}
          value={text.value}
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
      </label>
      <div class="row">
        <button class="primary" disabled={!text.value.trim()} onClick={() => loadText(text.value)}>
          Use this list
        </button>
        <small>A spreadsheet’s cells need their headings: {armyClient.columns.join(", ")}</small>
      </div>
    </div>
  );
}

export function BuilderTools({ builder }: { builder: BuilderState }) {
  const { armyClient, scenario, rows, isPasting, replace } = builder;
  const ready = builder.profilesOnly ? [] : armyClient.readyArmies(scenario);
  const start = (id: string) => {
    const army = ready.find((each) => each.id === id);
    if (army) replace(army.rows, { text: `Started from ${army.name}.`, findings: [], canUndo: true });
  };
  const options = [["", "Start from…"] as const, ...ready.map(({ id, name }) => [id, name] as const)];
  const expanded = () => rows.map((row) => armyClient.expanded(scenario, row));
  return (
    <>
      <div class="row builder-tools">
        {ready.length > 0 && <Select label="Start from a ready army" value="" options={options} onChange={start} />}
        <LoadButton onPick={builder.loadFile} />
        <button aria-expanded={isPasting.value} onClick={() => (isPasting.value = !isPasting.value)}>
          Paste a list
        </button>
        <button disabled={rows.length === 0} onClick={() => saveCsv(builder.name, csvOf(armyClient, expanded()))}>
          Save as CSV
        </button>
        <button data-repeats disabled={!builder.canUndo} onClick={builder.undo}>
          <Glyph name="undo" /> Undo
        </button>
      </div>
      {isPasting.value && <PasteForm builder={builder} />}
      <ErrorMessage refusal={builder.loading.error} />
    </>
  );
}
