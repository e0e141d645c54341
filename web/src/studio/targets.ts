/** Where in the studio the thing that a link names is changed. */
import type { StudioTarget } from "../net/links";
import { armiesOf, profilesPath, rowsOf } from "./armies";
import { fileOf } from "../drafts/draft";
import type { Tab } from "./findings";
import { mapOf } from "./maps";
import { nationsOf } from "../games/campaign/editor/nations";
import { listAt, textAt } from "../drafts/tomlData";
import type { Draft, Row } from "../drafts/wire";

/** In place of an army's number, a skirmish's profiles. */
export const PROFILES = -1;

export interface Destination {
  tab: Tab;
  /** The army or nation to open. */
  selected?: number;
  /** A selector for its field. */
  field?: string;
  /** The value is in a form that the field has folded away. */
  isFolded?: boolean;
  area?: { kind: "objective" | "zone"; index: number };
}

/** As the lab's counts spell a unit. */
const keyOf = (name = "") => name.trim().toLowerCase().replace(/[ _]/g, "-");
const marked = (field: string) => `[data-field=${JSON.stringify(field)}]`;
const rowField = (row: number) => (row < 0 ? ".list-pane" : `.list-pane .unit:nth-child(${row + 1})`);

function inArmy(draft: Draft, { name, part }: StudioTarget): Destination | undefined {
  const armies = armiesOf(draft);
  const selected = armies.findIndex(({ id }) => id === name);
  const isOfTheUnit = (row: Row) => [row.type, row.name].some((cell) => keyOf(cell) === part);
  const row = rowsOf(draft, armies[selected]?.list ?? "").findIndex(isOfTheUnit);
  return selected < 0 ? undefined : { tab: "armies", selected, field: rowField(row) };
}

/** Its price is among the profiles, unless an army's own row gives one. */
function ofProfile(draft: Draft, { name }: StudioTarget): Destination | undefined {
  const lists = [
    ...armiesOf(draft).map(({ list }, selected) => ({ list, selected })),
    { list: profilesPath(draft), selected: PROFILES },
  ];
  const [found] = lists.flatMap(({ list, selected }) => {
    const row = rowsOf(draft, list).findIndex((each) => keyOf(each.name) === keyOf(name) && each.points !== undefined);
    return row < 0 ? [] : [{ selected, field: rowField(row), isFolded: true }];
  });
  return found && { tab: "armies", ...found };
}

function onMap(draft: Draft, kind: "objective" | "zone", { name, part }: StudioTarget): Destination | undefined {
  const names = listAt(mapOf(draft), [kind]).map((area) => textAt(area, ["name"]));
  const index = names[Number(part)] === "" ? Number(part) : names.findIndex((each) => keyOf(each) === keyOf(name));
  return index < 0 ? undefined : { tab: "map", field: ".painter-form", area: { kind, index } };
}

/** Undefined if the draft no longer has it. */
export function destinationOf(draft: Draft, target: StudioTarget): Destination | undefined {
  const { kind, name } = target;
  switch (kind) {
    case "setting":
      return { tab: "settings", field: marked(name) };
    case "troop":
      return { tab: draft.game === "campaign" ? "tables" : "troops", field: marked(name) };
    case "nation": {
      const selected = nationsOf(fileOf(draft)).findIndex(({ id }) => id === name);
      return selected < 0 ? undefined : { tab: "nations", selected, field: marked("army") };
    }
    case "army":
      return inArmy(draft, target);
    case "profile":
      return ofProfile(draft, target);
    case "objective":
    case "zone":
      return onMap(draft, kind, target);
    default:
      return undefined;
  }
}
