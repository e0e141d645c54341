/** One row of the list: its counter, its count, what the referee says of it, and its form once it is opened. */
import { useEffect, useRef } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import type { Row } from "../drafts/wire";
import type { ArmyClient, FormProps } from "./armyClient";
import type { ArmyFinding } from "./armyCheck";
import { ArmyFindings } from "./ArmyFindings";
import { countOf, withCells } from "./rows";

interface Props extends FormProps {
  armyClient: ArmyClient;
  side: string | undefined;
  isCounted: boolean;
  findings: ArmyFinding[];
  isOpen: boolean;
  onOpen: (isOpen: boolean) => void;
  onCopy: () => void;
  onRemove: () => void;
}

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

export function UnitRow(props: Props) {
  const { armyClient, scenario, row, onChange, isCounted, isOpen } = props;
  const name = armyClient.nameOf(scenario, row) || `New ${armyClient.words.figure}`;
  const points = armyClient.pointsOf(scenario, row);
  const [item, toggle] = [useRef<HTMLLIElement>(null), useRef<HTMLButtonElement>(null)];
  useEffect(() => {
    if (!isOpen) return;
    item.current?.scrollIntoView({ block: "nearest" });
    // A row that has a name is as likely opened for a tick, which a phone's keyboard would cover.
    if (!armyClient.nameOf(scenario, row)) item.current?.querySelector<HTMLElement>(".unit-form input")?.focus();
  }, [isOpen]);
  const close = () => {
    props.onOpen(false);
    toggle.current?.focus();
  };
  return (
    <li ref={item} class={isOpen ? "unit open" : "unit"} aria-label={name}>
      <armyClient.Chip scenario={scenario} row={row} side={props.side} />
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
          onClick={() => props.onOpen(!isOpen)}
        >
          Edit
        </button>
        <button class="quiet" aria-label={`Remove ${name}`} onClick={props.onRemove}>
          <Glyph name="close" />
        </button>
      </div>
      {isOpen && (
        <div class="unit-form">
          <armyClient.Form scenario={scenario} row={armyClient.expanded(scenario, row)} onChange={onChange} />
        </div>
      )}
      <ArmyFindings findings={props.findings} />
      {isOpen && (
        <div class="row">
          <button class="primary" onClick={close}>
            Done
          </button>
          <button onClick={props.onCopy}>Make a copy</button>
        </div>
      )}
    </li>
  );
}
