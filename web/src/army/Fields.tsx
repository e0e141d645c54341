/** The fields of a row's form. */
import type { Row } from "../drafts/wire";
import { Checkbox } from "../ui/Fields";
import { isTicked, withCells } from "./rows";

interface Props {
  label: string;
  column: string;
  row: Row;
  onChange: (row: Row) => void;
}

/** A number is a text field too, so that whatever a loaded file had in the cell can be seen and corrected. */
export function CellField({ label, column, row, onChange, ...rest }: Props & { isNumber?: boolean; hint?: string }) {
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

export function CellCheckbox({ label, column, row, onChange }: Props) {
  return (
    <Checkbox
      checked={isTicked(row[column])}
      onChange={(on) => onChange(withCells(row, { [column]: on ? "yes" : "" }))}
    >
      {label}
    </Checkbox>
  );
}
