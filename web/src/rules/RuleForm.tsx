/** A house rule: when, if, do. With no trigger it is free text. */
import type { TomlTable } from "../drafts/wire";
import { Select } from "../ui/Fields";
import { Fields, type OnChange } from "./Clauses";
import { firstValues, isInPlay, within, withValue, type Field, type Name, type Path, type Scope } from "./vocabulary";
import type { Vocabulary } from "./wire";

const CLAUSES: Field[] = [
  { key: "if", label: "If", type: "conditions", optional: true },
  { key: "do", label: "Do", type: "effects" },
];
const TIMES: Field = { key: "times", label: "At most so many times", type: "number", least: 1, optional: true };

export const triggerOf = (rule: TomlTable, { triggers }: Vocabulary) => triggers.find(({ id }) => id === rule.when);

/** All the keys that may name something. */
export function ruleFields(rule: TomlTable, vocabulary: Vocabulary): Field[] {
  return [...(triggerOf(rule, vocabulary)?.params ?? []), ...CLAUSES];
}

/** What belongs to the old trigger alone goes. */
function withTrigger(rule: TomlTable, id: string, scope: Scope): TomlTable {
  const [old, now] = [rule, { when: id }].map((each) => triggerOf(each, scope.vocabulary)?.params ?? []);
  const gone = old?.filter(({ key }) => !now?.some((param) => param.key === key)) ?? [];
  const kept = gone.reduce((table, { key }) => withValue(table, key, undefined), rule);
  return { ...firstValues(now ?? [], scope), ...kept, when: id };
}

interface Props {
  rule: TomlTable;
  scope: Scope;
  path: Path;
  /** What a trigger's own values make the rule about, as a counter's owner does. */
  aboutValue: (type: string, name: string) => string[];
  onChange: OnChange<TomlTable>;
}

export function RuleForm({ rule, scope, path, aboutValue, onChange }: Props) {
  const { vocabulary, Findings } = scope;
  const trigger = triggerOf(rule, vocabulary);
  const params = trigger?.params ?? [];
  const named = params.flatMap(({ key, type }) => (typeof rule[key] === "string" ? aboutValue(type, rule[key]) : []));
  const outer = { ...scope, about: [...(trigger?.about ?? []), ...named], isStanding: trigger?.standing ?? false };
  const inner = within(outer, rule, params);
  const subjects = ["nation", "place"].filter((id) => inner.about.includes(id));
  const choices = subjects.map((id) => ({ id, label: `for each ${id}` }));
  const limits: Field[] = [
    { ...TIMES, advanced: true },
    { key: "times_for", label: "Counted", type: "choice", choices, usual: "in all", optional: true, advanced: true },
  ];
  const fields = rule.when === undefined && rule.do === undefined ? [] : [...params, ...CLAUSES];
  const offered = vocabulary.triggers.filter((each) => each === trigger || isInPlay(each, scope));
  const options = offered.map(({ id, label }): Name => [id, label]);
  const holes = [...vocabulary.placeholders, ...scope.names("counter").map(([id]) => id)]
    .map((word) => `{${word}}`)
    .join(" ");
  return (
    <>
      <Fields
        {...{ path, onChange }}
        fields={fields.length > 0 && !trigger?.standing ? [...fields, ...limits] : fields}
        others={["name", "text", "when"]}
        value={rule}
        scope={inner}
      >
        {fields.length > 0 && (
          <label class="form-field" title={trigger?.help}>
            <span>When</span>
            <Select
              label="When"
              value={trigger?.id ?? ""}
              options={trigger ? options : [["", "Choose…"], ...options]}
              onChange={(id) => id !== "" && onChange(withTrigger(rule, String(id), scope))}
            />
          </label>
        )}
        {Findings && <Findings path={[...path, "when"]} />}
      </Fields>
      <label class="form-field of-text">
        <span>{fields.length > 0 ? "A note for the players, if you like" : "The rule, in your own words"}</span>
        <textarea
          rows={fields.length > 0 ? 1 : 4}
          value={typeof rule.text === "string" ? rule.text : ""}
          onInput={({ currentTarget: { value } }) => onChange(withValue(rule, "text", value || undefined), "text")}
        />
      </label>
      {Findings && <Findings path={[...path, "text"]} />}
      {fields.length > 0 && <small>What a rule tells the players may hold {holes}.</small>}
    </>
  );
}
