/** The fields of a row's form. */
import type { Row } from "../drafts/wire";
import { isTicked, withCells } from "./rows";

interface Props {
  label: string;
  column: string;
  row: Row;
  onChange: (row: Row) => void;
}

/** A number is a text field too, so that whatever a loaded file had in the cell can be seen and mended. */
export function Field({ label, column, row, onChange, ...rest }: Props & { isNumber?: boolean; hint?: string }) {
  return (
    <label class={rest.isNumber ? "field number" : "field"}>
      {label}
      <input
        value={row[column] ?? ""}
        placeholder={rest.hint}
        inputMode={rest.isNumber ? "numeric" : "text"}
        autocomplete="off"
        onFocus={({ currentTarget }) => rest.isNumber && currentTarget.select()}
        onInput={({ currentTarget }) => onChange(withCells(row, { [column]: currentTarget.value }))}
      />
    </label>
  );
}

export function Checkbox({ label, column, row, onChange }: Props) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isTicked(row[column])}
        onChange={({ currentTarget }) => onChange(withCells(row, { [column]: currentTarget.checked ? "yes" : "" }))}
      />
      {label}
    </label>
  );
}
