import type { ComponentChildren } from "preact";
import { Die } from "../../../art/Die";
import { at, listAt, put, type KeyPath } from "../../../drafts/tomlData";
import type { TomlValue } from "../../../drafts/wire";
import { useStudio } from "../../../studio/context";
import { AddButton, RemoveButton } from "../../../studio/Fields";
import { FindingsAt } from "../../../studio/FindingList";

interface Props {
  path: KeyPath;
  /** What the file means if it says nothing. */
  usual?: TomlValue[];
  children: (row: TomlValue, change: (row: TomlValue) => void, face: number) => ComponentChildren;
}

/** A table with a row for each face of a die. */
export function DieTable({ path, usual = [], children }: Props) {
  const { file, change } = useStudio();
  const rows = at(file, path) === undefined ? usual : listAt(file, path);
  const set = (what: string, index: number, row: TomlValue | undefined, group?: string) =>
    change(what, (old) => put(at(old, path) === undefined ? put(old, path, usual) : old, [...path, index], row), group);
  return (
    <>
      <FindingsAt path={path} alone />
      <ol class="die-table">
        {rows.map((row, index) => (
          <li key={index} class="studio-card">
            {rows.length <= 6 ? <Die face={index + 1} /> : <strong class="face">{index + 1}</strong>}
            {children(row, (now) => set(`row ${index + 1}`, index, now, [...path, index].join()), index + 1)}
            <RemoveButton
              what={`row ${index + 1}`}
              disabled={rows.length === 1}
              onClick={() => set(`removing row ${index + 1}`, index, undefined)}
            />
            <FindingsAt path={[...path, index]} />
          </li>
        ))}
      </ol>
      <div class="row">
        <AddButton onClick={() => set("adding a row", rows.length, rows.at(-1) ?? usual[0] ?? "")}>Add a row</AddButton>
        <small>The die has as many faces as the table has rows.</small>
      </div>
    </>
  );
}
