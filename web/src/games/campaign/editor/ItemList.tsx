/** One of a campaign's lists of named things, such as its units: a card of fields for each. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Glyph } from "../../../art/Glyph";
import { listAt, put, tableAt, type KeyPath } from "../../../drafts/tomlData";
import type { TomlTable, TomlValue } from "../../../drafts/wire";
import { TextEntry } from "../../../painter/controls";
import { Fields } from "../../../rules/Clauses";
import { useStudio } from "../../../studio/context";
import { AddButton, RemoveButton } from "../../../studio/Fields";
import { FindingsAt } from "../../../studio/FindingList";
import { Alert } from "../../../ui/ErrorMessage";
import { addItem, faultInName, idOf, nameOf, namesOf, removeItem, renameItem } from "./lists";
import { wordFor } from "./references";
import { useRemoval } from "./Removal";
import type { ListSpec } from "./schema";
import { useDescribed, useItems, useScope, withUsual } from "./scope";

interface NameProps {
  noun: string;
  among: TomlValue[];
  index: number;
  isNew?: boolean;
  onName: (name: string) => void;
}

/** Other things go by this name, so a blank or another's is refused. */
export function NameEntry({ noun, among, index, isNew = false, onName }: NameProps) {
  const fault = useSignal<string | undefined>(undefined);
  const enter = (name: string) => {
    fault.value = faultInName(among, index, name, noun);
    if (!fault.value) onName(name);
  };
  return (
    <>
      <TextEntry label="Name" value={nameOf(among[index])} autoFocus={isNew} onEnter={enter} />
      {fault.value && <Alert>{fault.value}</Alert>}
    </>
  );
}

interface Props {
  spec: ListSpec;
  sign?: (item: TomlValue) => ComponentChildren;
  /** The rest of an item's card, which has the item's `rows`. */
  below?: (path: KeyPath, index: number) => ComponentChildren;
  /** More buttons. */
  children?: ComponentChildren;
}

export function ItemList({ spec, sign, below, children }: Props) {
  const [{ change }, scope, { remove, dialog }] = [useStudio(), useScope(), useRemoval()];
  const [items, added] = [useItems(spec), useSignal(-1)];
  const described = listAt(useDescribed(...(spec.described ?? spec.path)), []);
  // The usual list is written out at its first change.
  const written = (file: TomlTable) => (spec.hasUsual ? put(file, spec.path, items) : file);
  const edit = (what: string, how: (file: TomlTable) => TomlTable, group?: string) =>
    change(what, (file) => how(written(file)), group);
  const add = () => {
    edit(`adding a ${spec.noun}`, (file) => addItem(file, spec));
    added.value = items.length;
  };
  const card = (item: TomlValue, index: number) => {
    const [name, path, others] = [nameOf(item), [...spec.path, index], items.filter((other) => other !== item)];
    const asRead = described.find((each) => wordFor(idOf(each)) === wordFor(idOf(item)));
    const apply = (file: TomlTable, heir?: string) => removeItem(written(file), spec, index, heir);
    const raise = (file: TomlTable) => put(put(file, path, items[index - 1]), [...spec.path, index - 1], item);
    const heirs = spec.noun === "kind of link" ? scope.names(spec.noun) : namesOf(others);
    return (
      <li key={index} class="studio-card item" aria-label={name} data-field={wordFor(idOf(item))}>
        <Fields
          fields={withUsual(spec.fields, asRead)}
          others={below ? ["rows"] : []}
          value={tableAt(item, [])}
          {...{ scope, path }}
          onChange={(now, typing) => edit(`the change to ${name}`, (file) => put(file, path, now), typing)}
        >
          {sign?.(item)}
          <NameEntry
            noun={spec.noun}
            among={items}
            index={index}
            isNew={added.value === index}
            onName={(now) => edit(`renaming ${name}`, (file) => renameItem(file, spec, index, now))}
          />
        </Fields>
        <span class="clause-tools">
          <RemoveButton
            what={name}
            disabled={spec.needsOne === true && others.length === 0}
            onClick={() =>
              remove({ name, apply, heirs: heirs.filter(([id]) => id !== idOf(item)), unsaid: [spec.noun] })
            }
          />
          {spec.isSequence && index > 0 && (
            <button class="quiet" aria-label={`Put ${name} earlier`} onClick={() => edit(`moving ${name}`, raise)}>
              <Glyph name="arrow" />
            </button>
          )}
        </span>
        {below?.(path, index)}
      </li>
    );
  };
  return (
    <>
      <FindingsAt path={spec.path} alone />
      {items.length > 0 && <ul class="item-list">{items.map(card)}</ul>}
      <div class="row">
        <AddButton onClick={add}>Add a {spec.noun}</AddButton>
        {children}
      </div>
      {dialog}
    </>
  );
}
