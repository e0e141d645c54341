/** The army builder's fields. */
import type { Row } from "../drafts/wire";
import { Checkbox } from "../ui/Fields";
import { isTicked, withCells } from "./rows";

interface FieldProps {
  label: string;
  value: string | number;
  onInput: (text: string) => void;
  isNumber?: boolean;
  hint?: string;
  maxLength?: number;
}

interface Props {
  label: string;
  column: string;
  row: Row;
  onChange: (row: Row) => void;
}

/** A number is a text field too, so that whatever a loaded file had in the cell can be seen and corrected. */
export function Field({ label, value, onInput, isNumber, hint, maxLength }: FieldProps) {
  return (
    <label class={isNumber ? "field number" : "field"}>
      {label}
      <input
        {...{ value, maxLength }}
        placeholder={hint}
        inputMode={isNumber ? "numeric" : "text"}
        autocomplete="off"
        onFocus={({ currentTarget }) => isNumber && currentTarget.select()}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

export function CellField({ column, row, onChange, ...rest }: Props & Pick<FieldProps, "isNumber" | "hint">) {
  return <Field {...rest} value={row[column] ?? ""} onInput={(text) => onChange(withCells(row, { [column]: text }))} />;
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
