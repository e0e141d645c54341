import { useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { settingsIn } from "../drafts/draft";
import { tableAt, type KeyPath } from "../drafts/tomlData";
import { Deadlines, HouseRules, isDeadline } from "../ui/Settings";
import type { Setting } from "../wire";
import { useStudio } from "./context";
import { FindingsAt } from "./FindingList";
import type { StudioTab } from "./studioClient";
import { tabsOf } from "./studios";

interface TableProps {
  path: KeyPath;
  all: Setting[];
  search?: string;
  /** Of them all, those that this table has. */
  only?: (setting: Setting) => boolean;
  /** Another table reports the keys that are no setting. */
  isPart?: boolean;
}

export function SettingsTable({ path, all, search = "", only = () => true, isPart = false }: TableProps) {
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
  const shown = all
    .filter(only)
    .filter(({ key, help, rule }) =>
      `${key.replaceAll("_", " ")} ${help} ${rule}`.toLowerCase().includes(search.trim().toLowerCase()),
    );
  const unlisted = Object.keys(values).filter((key) => !isPart && !all.some((setting) => setting.key === key));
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

/** `More` adds a game's further settings, and is given what is being searched for. */
export function SettingsTab({ More }: { More?: FunctionComponent<{ search: string }> }) {
  const { draft, check } = useStudio();
  const isHere = (setting: Setting) => !tabsOf(draft).some((tab) => tab.hasSetting?.(setting));
  const search = useSignal("");
  return (
    <>
      <section>
        <div class="heading">
          <h2>Settings</h2>
          <input
            type="search"
            aria-label="Find a setting"
            placeholder="Find a setting"
            value={search.value}
            onInput={({ currentTarget }) => (search.value = currentTarget.value)}
          />
        </div>
        <p class="aside">Games start with these. Empty a field to go back to the rule book’s value.</p>
        <FindingsAt path={["settings"]} alone />
        {check.settings && (
          <SettingsTable path={["settings"]} all={check.settings} only={isHere} search={search.value} />
        )}
      </section>
      {More && <More search={search.value} />}
    </>
  );
}

export const settingsTab: StudioTab = {
  id: "settings",
  title: "Settings",
  Page: () => <SettingsTab />,
  keys: ["settings"],
};
