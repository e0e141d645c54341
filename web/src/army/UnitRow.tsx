/** One row of the list: its counter, its count, what the referee says of it, and its form once it is opened. */
import { useEffect, useRef } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import type { Row } from "../drafts/wire";
import { CloseButton } from "../ui/Fields";
import { ArmyFindings } from "./ArmyFindings";
import type { BuilderState } from "./builderState";
import { countOf, withCells } from "./rows";

function Stepper({ name, row, onChange }: { name: string; row: Row; onChange: (row: Row) => void }) {
  const set = (count: string | number) => onChange(withCells(row, { count: String(count) }));
  return (
    <div class="stepper">
      <button data-repeats aria-label={`One fewer ${name}`} onClick={() => set(Math.max(0, countOf(row) - 1))}>
        <Glyph name="minus" />
      </button>
      <input
        aria-label={`Number of ${name}`}
        inputMode="numeric"
        autocomplete="off"
        value={row.count ?? ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
      <button data-repeats aria-label={`One more ${name}`} onClick={() => set(countOf(row) + 1)}>
        <Glyph name="plus" />
      </button>
    </div>
  );
}

export function UnitRow({ builder, row, index }: { builder: BuilderState; row: Row; index: number }) {
  const { armyClient, scenario, rows, open } = builder;
  const [isCounted, isOpen] = [!builder.profilesOnly, open.value === index];
  const withRow = (...now: Row[]) => rows.flatMap((old, at) => (at === index ? now : [old]));
  const onChange = (changed: Row) => builder.edit(withRow(changed), `row ${index}`);
  const removed = `Removed ${armyClient.nameOf(scenario, row) || "a row"}.`;
  const remove = () => builder.replace(withRow(), { text: removed, findings: [], canUndo: true });
  const name = armyClient.nameOf(scenario, row) || `New ${armyClient.words.figure}`;
  const points = armyClient.pointsOf(scenario, row);
  const [item, toggle] = [useRef<HTMLLIElement>(null), useRef<HTMLButtonElement>(null)];
  useEffect(() => {
    if (!isOpen) return;
    item.current?.scrollIntoView({ block: "nearest" });
    // Only a new row takes the focus, since a phone's keyboard would cover the rest of the form.
    if (!armyClient.nameOf(scenario, row)) item.current?.querySelector<HTMLElement>(".unit-form input")?.focus();
  }, [isOpen]);
  const close = () => {
    open.value = null;
    toggle.current?.focus();
  };
  return (
    <li ref={item} class={isOpen ? "unit open" : "unit"} aria-label={name}>
      <armyClient.Chip scenario={scenario} row={row} side={builder.side} />
      <p class="unit-name">
        <strong>{name}</strong>{" "}
        {points !== undefined && (
          <small>
            {isCounted && countOf(row) !== 1 && `${countOf(row)} × ${points} = `}
            {points * (isCounted ? countOf(row) : 1)} {armyClient.words.points}
          </small>
        )}
      </p>
      {isCounted && <Stepper name={name} row={row} onChange={onChange} />}
      <div class="facts">
        <armyClient.Facts scenario={scenario} row={row} />
      </div>
      <div class="unit-tools">
        <button
          ref={toggle}
          class="quiet"
          aria-label={`Edit ${name}`}
          aria-expanded={isOpen}
          onClick={() => (open.value = isOpen ? null : index)}
        >
          Edit
        </button>
        <CloseButton label={`Remove ${name}`} onClick={remove} />
      </div>
      {isOpen && (
        <div class="unit-form">
          <armyClient.Form scenario={scenario} row={armyClient.expanded(scenario, row)} onChange={onChange} />
        </div>
      )}
      <ArmyFindings findings={builder.armyCheck.byRow[index] ?? []} />
      {isOpen && (
        <div class="row">
          <button class="primary" onClick={close}>
            Done
          </button>
          <button onClick={() => builder.copy(row)}>Make a copy</button>
        </div>
      )}
    </li>
  );
}
