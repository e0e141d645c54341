/** The control for one plain value of a form. */
import { useSignal } from "@preact/signals";
import type { InputHTMLAttributes } from "preact";
import { Glyph } from "../art/Glyph";
import type { TomlValue } from "../drafts/wire";
import { Checkbox, Input, Select } from "../ui/Fields";
import { capital } from "../words";
import { fits, optionsOf, type Field, type Name, type Scope } from "./vocabulary";

interface Props {
  field: Field;
  value: TomlValue | undefined;
  scope: Scope;
  /** `isTyping` if more of the same change may follow. */
  onChange: (value: TomlValue | undefined, isTyping?: boolean) => void;
}

const textOf = (value: TomlValue | undefined) => (value === undefined || typeof value === "object" ? "" : `${value}`);
const listOf = (value: TomlValue | undefined) => (value === undefined ? [] : [value].flat());
const wordIn = (name: TomlValue | undefined) =>
  textOf(name)
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");

/** A file may spell a name its own way. One that is no option is listed too, so that the mistake can be seen. */
function optionFor(value: TomlValue, options: Name[]): Name {
  const named = (part: 0 | 1) => options.find((option) => wordIn(option[part]) === wordIn(value));
  return named(0) ?? named(1) ?? [textOf(value), textOf(value) || "Choose…"];
}

/** What is being typed stays as it is typed. */
function Typed({ text, onText, ...rest }: InputHTMLAttributes & { text: string; onText: (text: string) => void }) {
  const typed = useSignal<string | null>(null);
  return (
    <Input
      autocomplete="off"
      {...rest}
      value={typed.value ?? text}
      onText={(now) => onText((typed.value = now))}
      onBlur={() => (typed.value = null)}
    />
  );
}

function Entry({ field, value, onChange }: Props) {
  const { type, label, many, optional, least, most, usual } = field;
  const read = (text: string): TomlValue | undefined => {
    if (text.trim() === "") return optional ? undefined : "";
    if (many) return text.split(",").flatMap((word) => word.trim() || []);
    return type !== "text" && /^-?\d{1,9}$/.test(text.trim()) ? Number(text) : text;
  };
  const inputMode = (least ?? 0) >= 0 ? "numeric" : undefined;
  return (
    <Typed
      aria-label={label}
      {...(type === "number" && { type, inputMode, min: least, max: most })}
      placeholder={textOf(usual) || (type === "dice" ? "2 or 1d6" : undefined)}
      text={listOf(value).map(textOf).join(", ")}
      onText={(text) => onChange(read(text), true)}
    />
  );
}

function One({ field, value, scope, onChange }: Props) {
  const offered = optionsOf(field, scope);
  const picks = field.default?.flatMap((id) => field.choices?.find((choice) => choice.id === id) ?? []);
  const usual = picks?.find((choice) => fits(choice, scope))?.label ?? textOf(field.usual);
  const chosen = value === undefined ? undefined : optionFor(value, offered);
  const options: Name[] = [
    ...(field.optional || !chosen ? [["", usual ? `(${usual})` : "—"] as const] : []),
    ...(chosen && !offered.includes(chosen) ? [chosen] : []),
    ...offered,
  ];
  return (
    <>
      <Select
        label={field.label}
        value={chosen?.[0] ?? ""}
        options={options}
        onChange={(name) => onChange(name === "" && field.optional ? undefined : name)}
      />
      {offered.length === 0 && !field.optional && <small>The scenario has no {field.type} yet.</small>}
    </>
  );
}

function Several({ field, value, scope, onChange }: Props) {
  const [offered, values] = [optionsOf(field, scope), listOf(value)];
  const chosen = values.map((each) => optionFor(each, offered));
  const left = offered.filter((option) => !chosen.includes(option));
  const remove = (index: number) => onChange(values.length > 1 ? values.filter((_, at) => at !== index) : undefined);
  return (
    <span class="chosen-names">
      {chosen.map(([, name], index) => (
        <button key={name} aria-label={`${field.label}: remove ${name}`} onClick={() => remove(index)}>
          {name} <Glyph name="close" />
        </button>
      ))}
      {left.length > 0 && (
        <Select
          key={values.length}
          label={field.label}
          value=""
          options={[["", values.length > 0 || !field.usual ? "Add…" : `(${textOf(field.usual)})`], ...left]}
          onChange={(name) => name !== "" && onChange([...values, name])}
        />
      )}
    </span>
  );
}

/** So many of one unit; or, where there are no units, a number alone. */
function PlainTroops({ field, value, scope, onChange }: Props) {
  const [, count = "", unit = ""] = /^(\d*)\s*(.*)$/.exec(textOf(value)) ?? [];
  const units = scope.names("unit");
  const write = (many: string, of: string | number) => onChange(`${many} ${of}`.trim(), true);
  return (
    <span class="chosen-names">
      <Typed
        type="number"
        min={1}
        aria-label={`${field.label}: how many`}
        text={count}
        onText={(now) => write(now, unit)}
      />
      {units.length > 0 && (
        <Select label={`${field.label}: unit`} value={unit} options={units} onChange={(now) => write(count, now)} />
      )}
    </span>
  );
}

function Control(props: Props) {
  const { field, value, scope, onChange } = props;
  const { type, label, optional, usual } = field;
  if (type === "number" || type === "dice" || type === "text") return <Entry {...props} />;
  if (type === "colour")
    return <Input type="color" aria-label={label} value={textOf(value ?? usual)} onText={(to) => onChange(to, true)} />;
  if (type === "maybe") {
    const options = [["", `(${textOf(usual)})`] as const, ["true", "Yes"] as const, ["false", "No"] as const];
    return (
      <Select
        {...{ label, options }}
        value={textOf(value)}
        onChange={(to) => onChange(to ? to === "true" : undefined)}
      />
    );
  }
  if (type !== "troops") return field.many ? <Several {...props} /> : <One {...props} />;
  if (!scope.Troops) return <PlainTroops {...props} />;
  const change = (text: string) => onChange(text === "" && optional ? undefined : text, true);
  return <scope.Troops label={label} text={textOf(value)} onChange={change} />;
}

/** A clause's main value `isBare`: its label is the clause's heading. */
export function ValueField({ isBare = false, ...props }: Props & { isBare?: boolean }) {
  const { field, value, onChange } = props;
  const { type, label, help, usual } = field;
  const isNamed = !["number", "dice", "text", "flag", "maybe", "colour", "troops"].includes(type);
  if (isNamed && field.optional && value === undefined && optionsOf(field, props.scope).length === 0) return null;
  if (type === "flag" && isBare && value === true) return null;
  if (type === "flag") {
    const [isOn, isKept] = [(value ?? usual) === true, (on: boolean) => isBare || on || usual !== undefined];
    return (
      <div class="form-field flag" title={help}>
        <Checkbox checked={isOn} onChange={(on) => onChange(isKept(on) ? on : undefined)}>
          {label}
        </Checkbox>
      </div>
    );
  }
  return (
    <div class={`form-field of-${type.replaceAll(" ", "-")}`}>
      {!isBare && <span aria-hidden="true">{capital(label)}</span>}
      <Control {...props} />
      {help && <small>{help}</small>}
    </div>
  );
}
