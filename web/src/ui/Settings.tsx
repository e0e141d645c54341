/** The fields in which a new game's settings are changed. */
import { useSignal, type Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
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

/** A mechanic is off at the first value of its switch. */
export function isOn({ choices, min = 0 }: Setting, value: Setting["value"]): boolean {
  return String(value).toLowerCase() !== String(choices?.[0] ?? min);
}

const isSwitch = ({ key, mechanic }: Setting) => mechanic === key;

/** All but the numbers of the mechanics that are off. */
export function inPlay(settings: Setting[], changes: ChangeStore): Setting[] {
  return settings.filter((setting) => {
    const its = settings.find(({ key }) => key === setting.mechanic);
    return !its || its === setting || isOn(its, changes.value[its.key] ?? its.value);
  });
}

interface HouseRulesProps {
  settings: Setting[];
  changes: ChangeStore;
  withRanges?: boolean;
  below?: (setting: Setting) => ComponentChildren;
}

function SettingField({
  setting,
  changes,
  withRanges,
  below,
}: Omit<HouseRulesProps, "settings"> & { setting: Setting }) {
  const { key, value, min, max, choices, rule, help, mechanic } = setting;
  const chosen = changes.value[key] ?? value;
  // A switch's help may begin with its mechanic's name.
  const [, name = key.replaceAll("_", " ").replace(/\bap\b/, "AP"), about = help] =
    (isSwitch(setting) ? /^([^:]{1,24}): (.+)/.exec(help) : null) ?? [];
  return (
    <div data-field={key} class={mechanic && (isSwitch(setting) ? "mechanic" : "of-mechanic")}>
      <label>
        <span>
          {capital(name)}
          <small>
            {capital(about)}
            {withRanges && max !== undefined && ` (${min ?? 0} to ${max})`}
          </small>
        </span>
        {mechanic && choices?.join() === "no,yes" ? (
          <input
            type="checkbox"
            checked={isOn(setting, chosen)}
            onChange={({ currentTarget }) => change(changes, key, currentTarget.checked ? "yes" : "no")}
          />
        ) : choices ? (
          <Select
            value={chosen}
            options={[...new Set([...choices, String(chosen)])].map((choice) => [choice, choice.replaceAll("_", " ")])}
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
}

/** The mechanics that the scenario has off are folded away, and stay in their fold once they are ticked. */
export function HouseRules({ settings, ...rest }: HouseRulesProps) {
  const wereOn = useRef(new Map<string, boolean>()).current;
  for (const each of settings.filter(isSwitch))
    if (!wereOn.has(each.key)) wereOn.set(each.key, isOn(each, each.value) || each.key in rest.changes.value);
  const place = ({ key, mechanic = key }: Setting) => settings.findIndex((each) => each.key === mechanic);
  const shown = inPlay(settings, rest.changes).sort(
    (one, other) => place(one) - place(other) || Number(isSwitch(other)) - Number(isSwitch(one)),
  );
  const isFolded = ({ mechanic }: Setting) => settings.some(({ key }) => key === mechanic && wereOn.get(key) === false);
  const [usual, folded] = [shown.filter((setting) => !isFolded(setting)), shown.filter(isFolded)];
  const list = (some: Setting[]) => (
    <div class="settings">
      {some.map((setting) => (
        <SettingField key={setting.key} setting={setting} {...rest} />
      ))}
    </div>
  );
  return (
    <>
      {list(usual)}
      {folded.length > 0 && (
        <details open={usual.length === 0}>
          <summary>More mechanics</summary>
          {list(folded)}
        </details>
      )}
    </>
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
