/** A campaign's tables, one at a time. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { at, listAt, put, tableAt, textAt } from "../../../drafts/tomlData";
import type { TomlValue } from "../../../drafts/wire";
import { useStudio } from "../../../studio/context";
import { NumberInput } from "../../../studio/Fields";
import { FindingsAt } from "../../../studio/FindingList";
import { Select } from "../../../ui/Fields";
import { RuleLink } from "../../../ui/RuleBook";
import { Switch } from "../../../ui/Switch";
import { capital } from "../../../words";
import { ColouredChip } from "../../battle/Counters";
import { TroopTable } from "../../battle/editor/TroopTable";
import { DieTable } from "./DieTable";
import { Recruitment } from "./Recruitment";
import { TROOP_TABLE, useTroops } from "./troops";

const SIGHTS = {
  missed: "It is missed",
  doubled: "It is seen as two silhouettes",
  silhouette: "Its silhouette is seen",
  type: "Its type is seen",
};
const CROSSES = { true: "The fleet crosses", false: "It stays in port" };
const SILHOUETTES = ["foot", "mounted", "large", "flying"];

/** The tables in force, where the file gives none. */
function useDefault(key: string): TomlValue | undefined {
  return at(useStudio().scenario as TomlValue | undefined, [key]);
}

function Spotting() {
  return (
    <section class="narrow">
      <h2>
        Spotting <RuleLink rule="C8" />
      </h2>
      <p class="aside">A die is rolled in secret for each foreign element that a nation looks at.</p>
      <DieTable path={["sights"]} usual={listAt(useDefault("sights"), [])}>
        {(row, change, face) => (
          <Select
            label={`On a ${face}`}
            value={textAt(row, []).toLowerCase()}
            options={Object.entries(SIGHTS)}
            onChange={change}
          />
        )}
      </DieTable>
    </section>
  );
}

function Storms() {
  return (
    <section class="narrow">
      <h2>
        Storms <RuleLink rule="C12" />
      </h2>
      <p class="aside">A die is rolled for each nation that sails.</p>
      <DieTable path={["storms"]} usual={listAt(useDefault("storms"), [])}>
        {(row, change, face) => (
          <div class="row">
            <Select
              label={`On a ${face}`}
              value={textAt(row, ["crosses"])}
              options={Object.entries(CROSSES)}
              onChange={(value) => change({ ...tableAt(row, []), crosses: value === "true" })}
            />
            <span>
              and loses{" "}
              <NumberInput
                label={`Dice of AP lost on a ${face}`}
                value={textAt(row, ["dice"], "0")}
                onChange={(dice) => change(put(tableAt(row, []), ["dice"], dice === 0 ? undefined : dice))}
              />{" "}
              dice of AP
            </span>
          </div>
        )}
      </DieTable>
    </section>
  );
}

function Silhouettes() {
  const [{ file, set }, { troops, pathIn }, usual] = [useStudio(), useTroops(), useDefault("silhouettes")];
  return (
    <section>
      <h2>
        Silhouettes <RuleLink rule="C8" />
      </h2>
      <p class="aside">What a spotter makes of each type when only its outline is seen.</p>
      <div class="troop-names">
        {troops.map(({ type, name }) => {
          const path = pathIn(["silhouettes"], type);
          return (
            <label key={type}>
              <ColouredChip type={type} />
              {name}
              <Select
                value={textAt(file, path, textAt(usual, [type])).toLowerCase()}
                options={SILHOUETTES.map((silhouette) => [silhouette, capital(silhouette)])}
                onChange={(silhouette) => set(`the silhouette of ${name}`, path, silhouette)}
              />
            </label>
          );
        })}
      </div>
      <FindingsAt path={["silhouettes"]} />
    </section>
  );
}

const TABLES = [
  { name: "Recruitment", key: "nation", Page: Recruitment },
  { name: "Spotting", key: "sights", Page: Spotting },
  { name: "Silhouettes", key: "silhouettes", Page: Silhouettes },
  { name: "Storms", key: "storms", Page: Storms },
  { name: "Troop table", key: "battle", Page: () => <TroopTable table={TROOP_TABLE} /> },
];

/** Own units have these in the Troops tab. */
const OF_THE_BATTLE = ["silhouettes", "battle"];

export function TablesTab() {
  const [{ focusedFinding, destination }, { kind }] = [useStudio(), useTroops()];
  const tables = TABLES.filter(({ key }) => kind === "battle" || !OF_THE_BATTLE.includes(key));
  const open = useSignal(destination ? "Troop table" : "Recruitment");
  const wanted = tables.find(({ key }) => key === focusedFinding.value?.path[0]);
  useEffect(() => {
    if (wanted) open.value = wanted.name;
  }, [wanted]);
  const Page = tables.find(({ name }) => name === open.value)?.Page ?? Recruitment;
  return (
    <>
      <Switch label="Tables" among={tables.map(({ name }) => name)} chosen={open} />
      {kind !== "battle" && OF_THE_BATTLE.map((key) => <FindingsAt key={key} path={[key]} />)}
      <Page />
    </>
  );
}
