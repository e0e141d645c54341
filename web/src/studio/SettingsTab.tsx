import { useSignal } from "@preact/signals";
import { CurrentGame } from "../ui/RuleBook";
import { Deadlines, HouseRules, isDeadline } from "../ui/Settings";
import type { Setting } from "../wire";
import { useStudio } from "./context";
import { settingsIn } from "../drafts/draft";
import { FindingsAt } from "./Fields";
import { tableAt, type KeyPath } from "../drafts/tomlData";

/** A campaign's map decides these for each of its battles. */
const FROM_THE_MAP = /^(points|half_small|terrain|defender|.*_army)$/;

function SettingsTable({ path, all, wanted }: { path: KeyPath; all: Setting[]; wanted: string }) {
  const { file, set } = useStudio();
  const values = settingsIn(tableAt(file, path));
  const changes = {
    get value() {
      return values;
    },
    set value(now) {
      for (const key of Object.keys({ ...values, ...now })) {
        if (now[key] !== values[key]) set(key.replaceAll("_", " "), [...path, key], now[key]);
      }
    },
  };
  const shown = all.filter(({ key, help, rule }) =>
    `${key.replaceAll("_", " ")} ${help} ${rule}`.toLowerCase().includes(wanted.trim().toLowerCase()),
  );
  const unlisted = Object.keys(values).filter((key) => !all.some((setting) => setting.key === key));
  return (
    <>
      {unlisted.map((key) => (
        <FindingsAt key={key} path={[...path, key]} />
      ))}
      <HouseRules
        settings={shown.filter((setting) => !isDeadline(setting))}
        changes={changes}
        withRanges
        below={({ key }) => <FindingsAt path={[...path, key]} />}
      />
      <Deadlines settings={shown.filter(isDeadline)} changes={changes} />
      {shown.filter(isDeadline).map(({ key }) => (
        <FindingsAt key={key} path={[...path, key]} />
      ))}
      {shown.length === 0 && <p class="aside">None of these settings has those words.</p>}
    </>
  );
}

export function SettingsTab() {
  const { draft, check, bundled } = useStudio();
  const wanted = useSignal("");
  const inBattles = bundled("battle")?.settings.filter(({ key }) => !FROM_THE_MAP.test(key)) ?? [];
  return (
    <>
      <section>
        <div class="heading">
          <h2>Settings</h2>
          <input
            type="search"
            aria-label="Find a setting"
            placeholder="Find a setting"
            value={wanted.value}
            onInput={({ currentTarget }) => (wanted.value = currentTarget.value)}
          />
        </div>
        <p class="aside">Games start with these. Empty a field to go back to the rule book’s value.</p>
        <FindingsAt path={["settings"]} alone />
        {check.settings && <SettingsTable path={["settings"]} all={check.settings} wanted={wanted.value} />}
      </section>
      {draft.game === "campaign" && (
        <CurrentGame.Provider value="battle">
          <section>
            <h2>In its battles</h2>
            <SettingsTable path={["battle", "settings"]} all={inBattles} wanted={wanted.value} />
          </section>
        </CurrentGame.Provider>
      )}
    </>
  );
}
