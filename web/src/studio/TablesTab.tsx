import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Die } from "../art/Die";
import { RuleLink } from "../shell/RuleBook";
import { Switch } from "../shell/Switch";
import { capital } from "../words";
import { useDesk, useTroops } from "./desk";
import { Add, Chooser, Faults, NumberInput, Remove } from "./Fields";
import { partsOf, rowOf } from "./nations";
import { useNations } from "./NationsTab";
import { at, listAt, put, tableAt, textAt, type Path } from "./tree";
import { Chip, TroopField } from "./TroopField";
import { apOf, readTroops } from "./troops";
import { TroopTable } from "./TroopTable";
import type { Value } from "./wire";

const SIGHTS = {
  missed: "It is missed",
  doubled: "It is seen as two silhouettes",
  silhouette: "Its silhouette is seen",
  type: "Its type is seen",
};
const SILHOUETTES = ["foot", "mounted", "large", "flying"];

interface RolledProps {
  path: Path;
  /** What the file means if it says nothing. */
  usual?: Value[];
  children: (row: Value, change: (row: Value) => void, face: number) => ComponentChildren;
}

/** A table with a row for each face of a die. */
function Rolled({ path, usual = [], children }: RolledProps) {
  const { file, change } = useDesk();
  const rows = at(file, path) === undefined ? usual : listAt(file, path);
  const set = (what: string, index: number, row: Value | undefined, run?: string) =>
    change(what, (old) => put(at(old, path) === undefined ? put(old, path, usual) : old, [...path, index], row), run);
  return (
    <>
      <Faults path={path} alone />
      <ol class="rolled">
        {rows.map((row, index) => (
          <li key={index} class="studio-card">
            {rows.length <= 6 ? <Die face={index + 1} /> : <strong class="face">{index + 1}</strong>}
            {children(row, (now) => set(`row ${index + 1}`, index, now, [...path, index].join()), index + 1)}
            <Remove
              what={`row ${index + 1}`}
              disabled={rows.length === 1}
              onClick={() => set(`removing row ${index + 1}`, index, undefined)}
            />
            <Faults path={[...path, index]} />
          </li>
        ))}
      </ol>
      <div class="row">
        <Add onClick={() => set("adding a row", rows.length, rows.at(-1) ?? usual[0] ?? "")}>Add a row</Add>
        <small>The die has as many faces as the table has rows.</small>
      </div>
    </>
  );
}

/** The tables in force, where the file gives none. */
function useUsual(key: string): Value | undefined {
  return at(useDesk().billing as Value | undefined, [key]);
}

function Recruitment() {
  const [{ file }, { troops }] = [useDesk(), useTroops()];
  const { among, current } = useNations(["recruits"]);
  const centres = listAt(file, ["nation", current, "centres"]).map((centre) => textAt(centre, []));
  const apIn = (row: Value) => apOf(readTroops(partsOf(row, 1).join(), troops), troops);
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
      <Chooser label="Nations" among={among} current={current} />
      {among[current] && (
        <Rolled key={current} path={["nation", current, "recruits"]}>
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
        </Rolled>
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
      <Rolled path={["sights"]} usual={listAt(useUsual("sights"), [])}>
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
      </Rolled>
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
      <Rolled path={["storms"]} usual={listAt(useUsual("storms"), [])}>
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
      </Rolled>
    </section>
  );
}

function Silhouettes() {
  const [{ file, set }, { troops, pathIn }, usual] = [useDesk(), useTroops(), useUsual("silhouettes")];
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
      <Faults path={["silhouettes"]} />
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
  const { sought, destination } = useDesk();
  const open = useSignal(destination ? "Troop table" : "Recruitment");
  const wanted = TABLES.find(({ key }) => key === sought.value?.path[0]);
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
