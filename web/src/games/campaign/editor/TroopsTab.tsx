/** What a campaign's armies are made of. */
import { useSignal } from "@preact/signals";
import { at, listAt } from "../../../drafts/tomlData";
import { useStudio } from "../../../studio/context";
import { FindingsAt } from "../../../studio/FindingList";
import { SettingsTable } from "../../../studio/SettingsTab";
import { Dialog } from "../../../ui/Dialog";
import { Select } from "../../../ui/Fields";
import { RuleLink } from "../../../ui/RuleBook";
import { Toggles } from "../../../ui/Switch";
import type { Setting } from "../../../wire";
import { counted } from "../../../words";
import { useTroopTable } from "../../battle/editor/troopTypes";
import { ItemList } from "./ItemList";
import { consequences } from "./Removal";
import { UNITS } from "./schema";
import { useMechanics } from "./scope";
import { DraftChip } from "./TroopField";
import { pointsToAnElement, standInFor, typesInUse, withTroopKind } from "./troopKinds";
import { TROOP_TABLE, troopOf, useTroops, type TroopKind } from "./troops";

const KINDS: [TroopKind, string, string][] = [
  ["battle", "The battle’s troops", "Spears, knights, heroes and the rest. Battles can be fought on screen too."],
  ["own", "Our own units", "For any battle rules. Battles are fought on a table, or settled by formula."],
  ["points", "Bare points", "An army is just a number of points, and each player makes a list for each battle."],
];

export const isAboutTroops = ({ mechanic }: Setting) => mechanic === "bare_points";

function SwitchDialog({ to, onClose }: { to: TroopKind; onClose: () => void }) {
  const [{ file, change }, { troops, kind }] = [useStudio(), useTroops()];
  const [battle, picks] = [useTroopTable(TROOP_TABLE).troops, useSignal<Record<string, string>>({})];
  const after = withTroopKind(file, to, battle, picks.value);
  const has = (key: string) => listAt(file, ["nation"]).some((nation) => at(nation, [key]) !== undefined);
  const sentences = [
    to === "points" && "Each army, garrison and row of recruits becomes the sum of its points.",
    kind === "points" &&
      `Every ${counted(pointsToAnElement(file), "point")}, rounded up, become one element of ${to === "own" ? "a new unit" : "spears"}.`,
    kind === "own" && `The list of ${counted(troops.length, "unit")} goes, with their costs and tags.`,
    kind === "battle" &&
      file.battle !== undefined &&
      "The changes to the battle’s troop table and settings go, but for the costs.",
    to === "battle" && "Any prices and limits that you have set stay as they are, so look them over.",
    to === "points" && has("figures") && "The counts of figures owned go.",
    to === "points" && has("names") && "The nations’ names for their troops go.",
    ...consequences(file, after, ["nation", "place", "table"]).filter((each) => each.includes("removed")),
  ];
  return (
    <Dialog title={`Change to ${KINDS.find(([id]) => id === to)?.[1].toLowerCase() ?? ""}?`} onClose={onClose}>
      <ul class="consequences">{sentences.map((sentence) => sentence && <li key={sentence}>{sentence}</li>)}</ul>
      {to === "battle" &&
        typesInUse(file, troops).map((unit) => (
          <label key={unit.type} class="form-field">
            {unit.name} becomes
            <Select
              value={picks.value[unit.type] ?? standInFor(unit, battle)}
              options={battle.map(({ type, name }) => [type, name])}
              onChange={(type) => (picks.value = { ...picks.value, [unit.type]: type })}
            />
          </label>
        ))}
      <form method="dialog" class="row">
        <button>Leave them</button>
        <button class="primary" onClick={() => change("the kind of troops", () => after)}>
          Change them
        </button>
      </form>
    </Dialog>
  );
}

export function TroopsTab() {
  const [{ file, change }, { kind }, { settings }] = [useStudio(), useTroops(), useMechanics()];
  const [battle, asked] = [useTroopTable(TROOP_TABLE).troops, useSignal<TroopKind | null>(null)];
  const choose = (to: TroopKind) => {
    // This way alone loses nothing.
    if (kind === "battle" && to === "own" && file.battle === undefined)
      change("the kind of troops", (old) => withTroopKind(old, to, battle));
    else if (to !== kind) asked.value = to;
  };
  const numbers = (setting: Setting) => isAboutTroops(setting) && setting.key !== setting.mechanic;
  return (
    <>
      <section>
        <h2>
          Troops <RuleLink rule="C40" />
        </h2>
        <Toggles
          label="Kind of troops"
          class="new-drafts wordy troop-kinds"
          value={kind}
          options={KINDS.map(([id, name, summary]) => [
            id,
            <>
              <strong>{name}</strong>
              <small>{summary}</small>
            </>,
          ])}
          onChange={choose}
        />
        <FindingsAt path={["settings", "bare_points"]} />
        {kind === "battle" && <p class="aside">Their costs and factors are under Tables.</p>}
        {kind === "points" && settings.some(numbers) && (
          <SettingsTable path={["settings"]} all={settings} only={numbers} isPart />
        )}
        {kind !== "own" && <FindingsAt path={UNITS.path} />}
        {asked.value && <SwitchDialog to={asked.value} onClose={() => (asked.value = null)} />}
      </section>
      {kind === "own" && (
        <section>
          <h2>Units</h2>
          <p class="aside">Armies and recruits follow a unit’s name. Put commas between its tags.</p>
          <ItemList spec={UNITS} sign={(unit) => <DraftChip troop={troopOf(unit)} />} />
        </section>
      )}
    </>
  );
}
