/** Forms for conditions and effects, and for any table whose keys are described as fields. They know no game. */
import { useSignal } from "@preact/signals";
import { Fragment, type ComponentChildren } from "preact";
import { Glyph } from "../art/Glyph";
import type { TomlTable, TomlValue } from "../drafts/wire";
import { Dialog } from "../ui/Dialog";
import { CloseButton, Select } from "../ui/Fields";
import { ValueField } from "./Values";
import {
  firstClause,
  isClause,
  isClauseKind,
  isInPlay,
  within,
  withValue,
  wordOf,
  wordsFor,
  wordsOf,
  type ClauseKind,
  type Field,
  type Name,
  type Path,
  type Scope,
} from "./vocabulary";
import type { Clause, Word } from "./wire";
import "./rules.css";

/** `typing` names the value, if more of the same change may follow. */
export type OnChange<Value> = (value: Value, typing?: string) => void;

interface FormProps<Value> {
  value: Value;
  scope: Scope;
  /** Of the value in its file, for findings. */
  path?: Path;
  onChange: OnChange<Value>;
}

function AnyField({ field, isBare, ...form }: FormProps<TomlValue | undefined> & { field: Field; isBare: boolean }) {
  const { value, scope, path = [], onChange } = form;
  const { type, label, optional } = field;
  if (!isClauseKind(type))
    return (
      <>
        <ValueField
          {...{ field, value, scope, isBare }}
          onChange={(now, isTyping) => onChange(now, isTyping ? path.join() : undefined)}
        />
        {scope.Findings && <scope.Findings path={path} />}
      </>
    );
  return (
    <div class="form-field of-clauses">
      {!isBare && <span aria-hidden="true">{label}</span>}
      {type === "count" ? (
        <ClauseForm {...form} of={type} label={label} value={isClause(value) ? value : undefined} />
      ) : (
        <ClauseList
          {...form}
          of={type}
          label={label}
          value={[value ?? []].flat()}
          onChange={(list, typing) => onChange(list.length === 0 && optional ? undefined : list, typing)}
        />
      )}
    </div>
  );
}

interface FieldsProps extends FormProps<TomlTable> {
  fields: Field[];
  /** The key of a clause's main value. */
  main?: string;
  /** Keys whose findings are shown elsewhere. */
  others?: string[];
  /** They come before the fields. */
  children?: ComponentChildren;
}

/** Keys that have no field are kept as they are. */
export function Fields({ fields, main, others = [], value: table, scope, path = [], onChange, children }: FieldsProps) {
  // One that has been edited stays, even when it is emptied.
  const [showsAll, edited] = [useSignal(false), useSignal<string[]>([])];
  const isUsed = ({ key }: Field) => table[key] !== undefined || edited.value.includes(key);
  const inPlay = fields.filter((field) => isUsed(field) || (field.mechanics?.some((key) => scope.isOn?.(key)) ?? true));
  const shown = inPlay.filter((field) => isUsed(field) || !field.advanced || showsAll.value);
  const inner = within(scope, table, fields);
  const change = (key: string, value: TomlValue | undefined, typing?: string) => {
    if (!edited.value.includes(key)) edited.value = [...edited.value, key];
    onChange(withValue(table, key, value), typing);
  };
  return (
    <div class="form-fields">
      {children}
      {shown.map((field) => (
        <Fragment key={field.key}>
          <AnyField
            field={field}
            isBare={field.key === main}
            value={table[field.key]}
            scope={isClauseKind(field.type) ? inner : scope}
            path={[...path, field.key]}
            onChange={(value, typing) => change(field.key, value, typing)}
          />
        </Fragment>
      ))}
      {shown.length < inPlay.length && (
        <button class="quiet more" onClick={() => (showsAll.value = true)}>
          More…
        </button>
      )}
      {scope.Findings && <scope.Findings path={path} except={[...others, ...shown.map(({ key }) => key)]} />}
    </div>
  );
}

/** One clause, with a list of the words to choose it from. */
export function ClauseForm(props: FormProps<Clause | undefined> & { of: ClauseKind; label?: string }) {
  const { of, label = "What happens", value, ...form } = props;
  const word = value && wordOf(value, wordsOf(form.scope.vocabulary, of));
  const words = wordsFor(of, form.scope).filter((each) => each.id !== word?.id && isInPlay(each, form.scope));
  const offered = [...words, ...(word ? [word] : [])].sort((a, b) => a.label.localeCompare(b.label));
  const choose = (id: string | number) => {
    const chosen = offered.find((each) => each.id === id);
    form.onChange(chosen && firstClause(chosen, of, form.scope));
  };
  const options = [["", "—"] as const, ...offered.map((each): Name => [each.id, each.label])];
  return (
    <div class="clause-form">
      <Select label={label} value={word?.id ?? ""} options={options} onChange={choose} />
      {value && <Fields key={word?.id} {...form} value={value} fields={word?.params ?? []} main={word?.id ?? ""} />}
    </div>
  );
}

const NOUNS = { conditions: "a condition", effects: "an effect" };

interface PickerProps {
  of: keyof typeof NOUNS;
  scope: Scope;
  onPick: (word: Word) => void;
  onClose: () => void;
}

function WordPicker({ of, scope, onPick, onClose }: PickerProps) {
  const words = wordsFor(of, scope);
  const off = new Set(words.flatMap((word) => (isInPlay(word, scope) ? [] : (word.mechanic ?? []))));
  return (
    <Dialog title={`Add ${NOUNS[of]}`} wide onClose={onClose}>
      <form method="dialog" class="word-picker">
        {words
          .filter((word) => isInPlay(word, scope))
          .map((word) => (
            <button key={word.id} data-word={word.id} onClick={() => onPick(word)}>
              <strong>{word.label}</strong>
              {word.help !== `${word.label}.` && <small>{word.help}</small>}
            </button>
          ))}
      </form>
      {off.size > 0 && <p>More come with these mechanics: {[...off].join(", ").replaceAll("_", " ")}.</p>}
    </Dialog>
  );
}

export function ClauseList(props: FormProps<TomlValue[]> & { of: keyof typeof NOUNS; label: string }) {
  const { of, label, value: list, scope, path = [], onChange } = props;
  const isPicking = useSignal(false);
  const splice = (start: number, count: number, items: TomlValue[], typing?: string) =>
    onChange([...list.slice(0, start), ...items, ...list.slice(start + count)], typing);
  return (
    <div class="clauses" role="group" aria-label={label}>
      {list.map((item, index) => {
        const clause = isClause(item) ? item : {};
        const word = wordOf(clause, wordsOf(scope.vocabulary, of));
        const title = word?.label ?? JSON.stringify(item);
        return (
          <div key={`${index} ${word?.id ?? ""}`} class="clause" role="group" aria-label={title}>
            <Fields
              fields={word?.params ?? []}
              main={word?.id ?? ""}
              value={clause}
              scope={scope}
              path={[...path, index]}
              onChange={(now, typing) => splice(index, 1, [now], typing)}
            >
              <strong title={word?.help}>{title}</strong>
            </Fields>
            <span class="clause-tools">
              <CloseButton label={`Remove “${title}”`} onClick={() => splice(index, 1, [])} />
              {of === "effects" && index > 0 && (
                <button
                  class="quiet"
                  aria-label={`Do “${title}” earlier`}
                  title="Earlier"
                  onClick={() => splice(index - 1, 2, list.slice(index - 1, index + 1).reverse())}
                >
                  <Glyph name="arrow" />
                </button>
              )}
            </span>
          </div>
        );
      })}
      {scope.Findings && <scope.Findings path={path} except={[...list.keys()]} />}
      <button class="add" onClick={() => (isPicking.value = true)}>
        <Glyph name="plus" /> Add {NOUNS[of]}
      </button>
      {isPicking.value && (
        <WordPicker
          {...{ of, scope }}
          onPick={(word) => splice(list.length, 0, [firstClause(word, of, scope)])}
          onClose={() => (isPicking.value = false)}
        />
      )}
    </div>
  );
}
