/** The fields in which a new game's settings are changed. */
import { useSignal, type Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Question } from "../shell/game";
import type { ScenarioInfo, Setting } from "../wire";
import { capital } from "../words";
import { Select } from "./Fields";
import { RuleLink } from "./RuleBook";

/** Only the settings that the player or a preset has changed. */
export type Changes = Signal<Record<string, string | number>>;
/** A signal, or whatever else holds the changes. */
type ChangeStore = Pick<Changes, "value">;

const HOUR = 60;
const DAY = 24 * HOUR;

function change(changes: ChangeStore, key: string, value: string | number): void {
  const others = Object.entries(changes.value).filter(([other]) => other !== key);
  changes.value = Object.fromEntries(value === "" ? others : [...others, [key, value]]);
}

export function Questions(props: { questions: Question[]; scenario: ScenarioInfo; changes: Changes }) {
  const { questions, scenario, changes } = props;
  return (
    <div class="fields">
      {questions.map(({ key, label, answers }) => (
        <label key={key}>
          {label}
          <Select
            value={
              changes.value[key] ??
              (answers[0]?.value === "" ? "" : scenario.settings.find((setting) => setting.key === key)?.value)
            }
            options={answers.map((answer) => [answer.value, answer.label])}
            onChange={(value) => change(changes, key, value)}
          />
        </label>
      ))}
    </div>
  );
}

function SettingInput({ setting: { key, value, min, max }, changes }: { setting: Setting; changes: ChangeStore }) {
  // An emptied field stays empty while it is being typed in.
  const typed = useSignal<string | null>(null);
  return (
    <input
      type={typeof value === "number" ? "number" : "text"}
      {...{ min, max }}
      value={typed.value ?? changes.value[key] ?? value}
      onInput={({ currentTarget: { value: text } }) => {
        typed.value = text;
        change(changes, key, typeof value === "number" && text ? Number(text) : text);
      }}
      onBlur={() => (typed.value = null)}
    />
  );
}

interface HouseRulesProps {
  settings: Setting[];
  changes: ChangeStore;
  withRanges?: boolean;
  below?: (setting: Setting) => ComponentChildren;
}

export function HouseRules({ settings, changes, withRanges = false, below }: HouseRulesProps) {
  return (
    <div class="settings">
      {settings.map((setting) => {
        const { key, value, min, max, choices, rule, help } = setting;
        const chosen = changes.value[key] ?? value;
        return (
          <div key={key} data-field={key}>
            <label>
              <span>
                {capital(key.replaceAll("_", " ").replace(/\bap\b/, "AP"))}
                <small>
                  {help}
                  {withRanges && max !== undefined && ` (${min ?? 0} to ${max})`}
                </small>
              </span>
              {choices ? (
                <Select
                  value={chosen}
                  options={[...new Set([...choices, String(chosen)])].map((choice) => [choice, choice])}
                  onChange={(choice) => change(changes, key, choice)}
                />
              ) : (
                <SettingInput setting={setting} changes={changes} />
              )}
            </label>
            <RuleLink rule={rule} />
            {below?.(setting)}
          </div>
        );
      })}
    </div>
  );
}

/** A setting in minutes that may run to days. */
export function isDeadline({ key, max = 0 }: Setting): boolean {
  return key.endsWith("_minutes") && max >= 7 * DAY;
}

export function Deadlines({ settings, changes }: { settings: Setting[]; changes: ChangeStore }) {
  return (
    <div class="deadlines">
      {settings.map(({ key, value, max = 0, rule, help }) => {
        const minutes = Number(changes.value[key] ?? value);
        const parts = { days: Math.floor(minutes / DAY), hours: (minutes % DAY) / HOUR };
        const set = ({ days, hours }: typeof parts) => change(changes, key, Math.round(days * DAY + hours * HOUR));
        return (
          <div key={key} data-field={key} role="group" aria-label={help}>
            <span>
              {help} <RuleLink rule={rule} />
            </span>
            {(["days", "hours"] as const).map((unit) => (
              <label key={unit}>
                <input
                  type="number"
                  min={0}
                  max={unit === "days" ? max / DAY : undefined}
                  step={unit === "days" ? 1 : "any"}
                  value={Number(parts[unit].toFixed(2))}
                  onChange={({ currentTarget }) => set({ ...parts, [unit]: Math.max(0, Number(currentTarget.value)) })}
                />{" "}
                {unit}
              </label>
            ))}
          </div>
        );
      })}
    </div>
  );
}
