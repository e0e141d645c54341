/** The fields in which a new game's settings are changed. */
import type { Signal } from "@preact/signals";
import type { Billing, Setting } from "../wire";
import { capital } from "../words";
import type { Question } from "./game";
import { RuleLink } from "./RuleBook";

/** Only the settings that the player or a preset has changed. */
export type Changes = Signal<Record<string, string | number>>;

const HOUR = 60;
const DAY = 24 * HOUR;

export function change(changes: Changes, key: string, value: string | number): void {
  const others = Object.entries(changes.value).filter(([other]) => other !== key);
  changes.value = Object.fromEntries(value === "" ? others : [...others, [key, value]]);
}

export function Questions({
  questions,
  scenario,
  changes,
}: {
  questions: Question[];
  scenario: Billing;
  changes: Changes;
}) {
  return (
    <div class="fields">
      {questions.map(({ key, label, answers }) => (
        <label key={key}>
          {label}
          <select
            value={
              changes.value[key] ??
              (answers[0]?.value === "" ? "" : scenario.settings.find((setting) => setting.key === key)?.value)
            }
            onChange={({ currentTarget }) => change(changes, key, answers[currentTarget.selectedIndex]?.value ?? "")}
          >
            {answers.map((answer) => (
              <option key={answer.value} value={answer.value}>
                {answer.label}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

export function HouseRules({ settings, changes }: { settings: Setting[]; changes: Changes }) {
  return (
    <div class="settings">
      {settings.map(({ key, value, min, max, choices, rule, help }) => (
        <div key={key}>
          <label>
            <span>
              {capital(key.replaceAll("_", " "))}
              <small>{help}</small>
            </span>
            {choices ? (
              <select
                value={changes.value[key] ?? value}
                onChange={(event) => change(changes, key, event.currentTarget.value)}
              >
                {choices.map((choice) => (
                  <option key={choice}>{choice}</option>
                ))}
              </select>
            ) : (
              <input
                type={typeof value === "number" ? "number" : "text"}
                {...{ min, max }}
                defaultValue={String(changes.value[key] ?? value)}
                onInput={({ currentTarget: { value: typed } }) =>
                  change(changes, key, typeof value === "number" && typed ? Number(typed) : typed)
                }
              />
            )}
          </label>
          <RuleLink rule={rule} />
        </div>
      ))}
    </div>
  );
}

/** A setting in minutes that may run to days. */
export function isDeadline({ key, max = 0 }: Setting): boolean {
  return key.endsWith("_minutes") && max >= 7 * DAY;
}

export function Deadlines({ settings, changes }: { settings: Setting[]; changes: Changes }) {
  return (
    <div class="deadlines">
      {settings.map(({ key, value, max = 0, help }) => {
        const minutes = Number(changes.value[key] ?? value);
        const parts = { days: Math.floor(minutes / DAY), hours: (minutes % DAY) / HOUR };
        const set = ({ days, hours }: typeof parts) => change(changes, key, Math.round(days * DAY + hours * HOUR));
        return (
          <div key={key} role="group" aria-label={help}>
            <span>{help}</span>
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
