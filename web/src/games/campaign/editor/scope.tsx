/** What a campaign's forms may offer: the draft's own names, and the mechanics that it has on. */
import { at, isTable, listAt, put, tableAt, textAt, type KeyPath } from "../../../drafts/tomlData";
import { fileOf, settingsIn } from "../../../drafts/draft";
import type { TomlTable, TomlValue } from "../../../drafts/wire";
import type { ComponentChildren } from "preact";
import { Fields } from "../../../rules/Clauses";
import type { Name, Scope } from "../../../rules/vocabulary";
import { useStudio } from "../../../studio/context";
import { FindingsAt } from "../../../studio/FindingList";
import { isOn } from "../../../ui/Settings";
import type { Setting } from "../../../wire";
import { idOf, namesOf } from "./lists";
import { vocabulary, wordFor } from "./references";
import { BUILDINGS, COUNTERS, KINDS, SEASONS, TABLES, type Key, type ListSpec } from "./schema";
import { TroopField } from "./TroopField";
import { useTroops } from "./troops";

export const USUAL_KINDS: TomlTable[] = [
  { id: "road", name: "Road" },
  { id: "rough", name: "Rough" },
  { id: "sea", name: "Sea", sea: true },
];

/** The usual ones, as the file changes them, and then its own. */
export function kindsIn(file: TomlTable): TomlTable[] {
  const written = listAt(file, KINDS.path).map((kind) => tableAt(kind, []));
  const usual = USUAL_KINDS.map((kind) => ({ ...kind, ...written.find((each) => idOf(each) === kind.id) }));
  return [...usual, ...written.filter((kind) => !KINDS.fixedIds?.includes(idOf(kind)))];
}

/** A part of the scenario as the referee last read it. */
export function useDescribed(...path: KeyPath): TomlValue | undefined {
  return at(useStudio().check.scenario as TomlValue | undefined, path);
}

/** A file may give only its name, and one named Winter is a winter unless it says otherwise. */
function seasonOf(item: TomlValue): TomlTable {
  const season = isTable(item) ? item : { name: item };
  return textAt(season, ["name"]).toLowerCase() === "winter" ? { winter: true, ...season } : season;
}

/** The draft's list; or where it has none, the one in force. */
export function useItems(spec: ListSpec): TomlValue[] {
  const { file, check } = useStudio();
  if (at(file, spec.path) !== undefined)
    return listAt(file, spec.path).map((item) => (spec === SEASONS ? seasonOf(item) : item));
  const isUsual = check.readable && at(fileOf(check.readable.draft), spec.path) === undefined;
  const described = (isUsual ? check.scenario : undefined) as TomlValue | undefined;
  const keys = [...(spec.isSequence ? [] : ["id"]), "name", ...spec.fields.map(({ key }) => key)];
  const isSaid = (key: string, value: TomlValue | undefined) => keys.includes(key) && Boolean(value);
  return (spec.hasUsual && spec.described ? listAt(described, spec.described) : []).map((item) =>
    Object.fromEntries(Object.entries(tableAt(item, [])).filter(([key, value]) => isSaid(key, value))),
  );
}

/** The settings, and whether a switch is on. The answer does not wait for the referee. */
export function useMechanics() {
  const { file, check } = useStudio();
  const [settings, written] = [check.settings ?? [], settingsIn(tableAt(file, ["settings"]))];
  const checked = check.reply ? tableAt(fileOf(check.reply.draft), ["settings"]) : {};
  const isSwitchedOn = (setting: Setting) => {
    const value = written[setting.key];
    // One that has just been taken out of the file is off.
    return value === undefined ? !(setting.key in checked) && isOn(setting, setting.value) : isOn(setting, value);
  };
  return { settings, isOn: (key: string) => settings.some((each) => each.key === key && isSwitchedOn(each)) };
}

export function useScope(): Scope {
  const [{ file }, { troops }, mechanics] = [useStudio(), useTroops(), useMechanics()];
  const [seasons, buildings] = [useItems(SEASONS), useItems(BUILDINGS)];
  const units = listAt(useDescribed("units"), []);
  const turns = Number(mechanics.settings.find(({ key }) => key === "turns")?.value ?? 1);
  const tagged = () =>
    [...listAt(file, ["unit"]), ...units, ...listAt(file, ["site"])].flatMap((item) => listAt(item, ["tags"]));
  const lists: Record<string, () => Name[]> = {
    nation: () => namesOf(listAt(file, ["nation"])),
    place: () => namesOf(listAt(file, ["site"])).sort(([, a], [, b]) => a.localeCompare(b)),
    unit: () => troops.map(({ type, name }) => [type, name]),
    tag: () => [...new Set(tagged().map((tag) => wordFor(textAt(tag, []))))].map((tag) => [tag, tag]),
    "unit or tag": () => ["tag", "unit"].flatMap((type) => lists[type]?.() ?? []),
    season: () => namesOf(seasons),
    building: () => namesOf(buildings),
    counter: () => namesOf(listAt(file, COUNTERS.path)),
    table: () => namesOf(listAt(file, TABLES.path)),
    [KINDS.noun]: () => namesOf(kindsIn(file)),
    owner: () => vocabulary.value.owners.map(({ id, label }) => [id, label]),
    joining: () => [
      ["later", "When the host brings it in"],
      ...Array.from({ length: turns - 1 }, (_, index): Name => [index + 2, `In turn ${index + 2}`]),
    ],
  };
  return {
    vocabulary: vocabulary.value,
    about: [],
    names: (type) => lists[type]?.() ?? [],
    isOn: mechanics.isOn,
    Troops: TroopField,
    Findings: FindingsAt,
  };
}

/** With what the referee makes of each key that is left out. */
export function withUsual(fields: Key[], described: TomlValue | undefined): Key[] {
  return fields.map((field) => {
    const usual = field.isDerived ? at(described, [field.key]) : undefined;
    return usual === undefined || typeof usual === "object" ? field : { ...field, usual };
  });
}

/** For a form that has only a part of its table's keys. */
export function OwnFindings({ path, except }: { path: KeyPath; except?: KeyPath }) {
  return except && typeof except[0] !== "number" ? null : <FindingsAt path={path} {...(except && { except })} />;
}

interface FormProps {
  path: KeyPath;
  fields: Key[];
  /** What the undo button calls a change. */
  what: string;
  /** The keys that have fields elsewhere. Without them, it shows only the findings about its own. */
  others?: string[];
  /** In place of the draft's names. */
  names?: Scope["names"];
  children?: ComponentChildren;
}

/** Fields for the table at that path of the file. */
export function TableForm({ path, what, names, ...rest }: FormProps) {
  const [{ file, change }, scope] = [useStudio(), useScope()];
  return (
    <Fields
      {...rest}
      path={path}
      value={tableAt(file, path)}
      scope={{ ...scope, ...(names && { names }), ...(!rest.others && { Findings: OwnFindings }) }}
      onChange={(table, typing) => change(what, (old) => put(old, path, table), typing)}
    />
  );
}
