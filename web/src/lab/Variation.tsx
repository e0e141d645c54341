/** The fields for one thing to vary. */
import { Checkbox, Input } from "../ui/Fields";
import type { Setting } from "../wire";
import { capital } from "../words";

/** For a setting with words, `picked` holds those to try. */
export interface Varied {
  key: string;
  from: string;
  to: string;
  step: string;
  picked: string[];
}

export function usualRange({ key, value, min = 0, max = 999, choices = [] }: Setting): Varied {
  const reach = Math.max(3, Math.round(Number(value) / 2));
  const step = Math.ceil(reach / 5);
  const [from, to] = [
    Number(value) - step * Math.floor(Math.min(reach, Number(value) - min) / step),
    Math.min(max, Number(value) + reach),
  ];
  return { key, from: String(from), to: String(to), step: String(step), picked: choices };
}

/** As `--vary` takes it. */
export function rangeText({ key, from, to, step, picked }: Varied, settings: Setting[]): string {
  return settings.find((setting) => setting.key === key)?.choices ? picked.join() : `${from}..${to}:${step || 1}`;
}

export function settingName(key: string): string {
  const [seat = "", unit] = key.split(".");
  return unit ? `${capital(seat)}: ${unit.replaceAll("-", " ")}` : capital(key.replaceAll("_", " "));
}

interface Props {
  label: string;
  settings: Setting[];
  varied: Varied | null;
  /** It may be left out. */
  optional?: boolean;
  onChange: (varied: Varied | null) => void;
}

export function Variation({ label, settings, varied, optional = false, onChange }: Props) {
  const setting = settings.find(({ key }) => key === varied?.key);
  const pick = (key: string) => {
    const found = settings.find((each) => each.key === key);
    onChange(found ? usualRange(found) : null);
  };
  const options = (isCount: boolean) =>
    settings
      .filter(({ key }) => key.includes(".") === isCount)
      .map(({ key }) => (
        <option key={key} value={key}>
          {settingName(key)}
        </option>
      ));
  return (
    <div class="variation">
      <label>
        {label}
        <select value={varied?.key ?? ""} onChange={({ currentTarget }) => pick(currentTarget.value)}>
          {optional && <option value="">Nothing</option>}
          <optgroup label="A setting">{options(false)}</optgroup>
          <optgroup label="How many of a unit">{options(true)}</optgroup>
        </select>
      </label>
      {varied && setting?.choices && (
        <div class="row">
          {setting.choices.map((choice, _, all) => {
            const picked = all.filter((each) => varied.picked.includes(each) !== (each === choice));
            return (
              <Checkbox
                key={choice}
                checked={varied.picked.includes(choice)}
                onChange={() => onChange({ ...varied, picked })}
              >
                {choice}
              </Checkbox>
            );
          })}
        </div>
      )}
      {varied &&
        !setting?.choices &&
        (["from", "to", "step"] as const).map((end) => (
          <label key={end}>
            {capital(end)}
            <Input type="number" value={varied[end]} onText={(text) => onChange({ ...varied, [end]: text })} />
          </label>
        ))}
      {setting && <small>{setting.help}.</small>}
    </div>
  );
}
