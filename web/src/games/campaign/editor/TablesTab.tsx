import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Die } from "../../../art/Die";
import { RuleLink } from "../../../ui/RuleBook";
import { Switch } from "../../../ui/Switch";
import { capital } from "../../../words";
import { useStudio, useTroops } from "../../../studio/context";
import { AddButton, ItemTabs, FindingsAt, NumberInput, RemoveButton } from "../../../studio/Fields";
import { partsOf, rowOf } from "./nations";
import { useNations } from "./NationsTab";
import { at, listAt, put, tableAt, textAt, type KeyPath } from "../../../drafts/tomlData";
import { Chip, TroopField } from "./TroopField";
import { apOf, readTroops } from "./troops";
import { TroopTable } from "../../battle/editor/TroopTable";
import type { TomlValue } from "../../../drafts/wire";

const SIGHTS = {
  missed: "It is missed",
  doubled: "It is seen as two silhouettes",
  silhouette: "Its silhouette is seen",
  type: "Its type is seen",
};
const SILHOUETTES = ["foot", "mounted", "large", "flying"];

interface DieTableProps {
  path: KeyPath;
  /** What the file means if it says nothing. */
  usual?: TomlValue[];
  children: (row: TomlValue, change: (row: TomlValue) => void, face: number) => ComponentChildren;
}

/** A table with a row for each face of a die. */
function DieTable({ path, usual = [], children }: DieTableProps) {
  const { file, change } = useStudio();
  const rows = at(file, path) === undefined ? usual : listAt(file, path);
  const set = (what: string, index: number, row: TomlValue | undefined, run?: string) =>
    change(what, (old) => put(at(old, path) === undefined ? put(old, path, usual) : old, [...path, index], row), run);
  return (
    <>
      <FindingsAt path={path} alone />
      <ol class="rolled">
        {rows.map((row, index) => (
          <li key={index} class="studio-card">
            {rows.length <= 6 ? <Die face={index + 1} /> : <strong class="face">{index + 1}</strong>}
            {children(row, (now) => set(`row ${index + 1}`, index, now, [...path, index].join()), index + 1)}
            <RemoveButton
              what={`row ${index + 1}`}
              disabled={rows.length === 1}
              onClick={() => set(`removing row ${index + 1}`, index, undefined)}
            />
            <FindingsAt path={[...path, index]} />
          </li>
        ))}
      </ol>
      <div class="row">
        <AddButton onClick={() => set("adding a row", rows.length, rows.at(-1) ?? usual[0] ?? "")}>Add a row</AddButton>
        <small>The die has as many faces as the table has rows.</small>
      </div>
    </>
  );
}

/** The tables in force, where the file gives none. */
function useDefault(key: string): TomlValue | undefined {
  return at(useStudio().billing as TomlValue | undefined, [key]);
}

function Recruitment() {
  const [{ file }, { troops }] = [useStudio(), useTroops()];
  const { among, current } = useNations(["recruits"]);
  const centres = listAt(file, ["nation", current, "centres"]).map((centre) => textAt(centre, []));
  const apIn = (row: TomlValue) => apOf(readTroops(partsOf(row, 1).join(), troops), troops);
  const average = (nation: number) => {
    const rows = listAt(file, ["nation", nation, "recruits"]);
    return Number((rows.reduce<number>((sum, row) => sum + apIn(row), 0) / Math.max(1, rows.length)).toFixed(1));
  };
  return (
    <section>
      <h2>
        Recruitment <RuleLink rule="C4" />
      </h2>
      <p class="aside">
        Each turn a nation rolls, and gets that row. On average:{" "}
        {among.map(({ index, name }) => `${name} ${average(index)} AP`).join(", ")}.
      </p>
      <ItemTabs label="Nations" among={among} current={current} />
      {among[current] && (
        <DieTable key={current} path={["nation", current, "recruits"]}>
          {(row, change, face) => (
            <div class="row-parts">
              {partsOf(row, centres.length).map((part, centre, parts) => (
                <div key={centre}>
                  {parts.length > 1 && <strong>At {centres[centre]}</strong>}
                  <TroopField
                    nation={current}
                    label={parts.length > 1 ? `Row ${face} at ${centres[centre] ?? ""}` : `Row ${face}`}
                    text={part}
                    onChange={(text) => change(rowOf(parts.map((old, other) => (other === centre ? text : old))))}
                  />
                </div>
              ))}
            </div>
          )}
        </DieTable>
      )}
    </section>
  );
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
          <select
            aria-label={`On a ${face}`}
            value={textAt(row, []).toLowerCase()}
            onChange={({ currentTarget }) => change(currentTarget.value)}
          >
            {Object.entries(SIGHTS).map(([sight, words]) => (
              <option key={sight} value={sight}>
                {words}
              </option>
            ))}
          </select>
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
            <select
              aria-label={`On a ${face}`}
              value={textAt(row, ["crosses"])}
              onChange={({ currentTarget }) => change({ ...tableAt(row, []), crosses: currentTarget.value === "true" })}
            >
              <option value="true">The fleet crosses</option>
              <option value="false">It stays in port</option>
            </select>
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
              <Chip type={type} />
              {name}
              <select
                value={textAt(file, path, textAt(usual, [type])).toLowerCase()}
                onChange={({ currentTarget }) => set(`the silhouette of ${name}`, path, currentTarget.value)}
              >
                {SILHOUETTES.map((silhouette) => (
                  <option key={silhouette} value={silhouette}>
                    {capital(silhouette)}
                  </option>
                ))}
              </select>
            </label>
          );
        })}
      </div>
      <FindingsAt path={["silhouettes"]} />
    </section>
  );
}

const TABLES = [
  { name: "Recruitment", key: "nation", Table: Recruitment },
  { name: "Spotting", key: "sights", Table: Spotting },
  { name: "Silhouettes", key: "silhouettes", Table: Silhouettes },
  { name: "Storms", key: "storms", Table: Storms },
  { name: "Troop table", key: "battle", Table: TroopTable },
];

export function TablesTab() {
  const { focusedFinding, destination } = useStudio();
  const open = useSignal(destination ? "Troop table" : "Recruitment");
  const wanted = TABLES.find(({ key }) => key === focusedFinding.value?.path[0]);
  useEffect(() => {
    if (wanted) open.value = wanted.name;
  }, [wanted]);
  const Table = TABLES.find(({ name }) => name === open.value)?.Table ?? Recruitment;
  return (
    <>
      <Switch label="Tables" among={TABLES.map(({ name }) => name)} chosen={open} />
      <Table />
    </>
  );
}
