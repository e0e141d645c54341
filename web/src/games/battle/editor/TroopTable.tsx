import { at, put, textAt, type KeyPath } from "../../../drafts/tomlData";
import { useStudio } from "../../../studio/context";
import { NumberInput } from "../../../studio/Fields";
import { FindingsAt } from "../../../studio/FindingList";
import { Select } from "../../../ui/Fields";
import { CurrentGame, RuleLink } from "../../../ui/RuleBook";
import { capital } from "../../../words";
import { ColouredChip } from "../Counters";
import { STRONGHOLD } from "../pieces";
import type { Troop } from "../wire";
import { useTroopTable } from "./troopTypes";

const NUMBERS = {
  ap: "AP",
  v_foot: "Against foot",
  v_others: "Against others",
  road: "Move by road",
  good: "Good going",
  bad: "Bad going",
};
export const CLASSES = ["foot", "mounted", "aerial"];

function TroopRow({ troop, table }: { troop: Troop; table: KeyPath }) {
  const [{ file, set }, { pathIn }] = [useStudio(), useTroopTable(table)];
  const row = pathIn(table, troop.type);
  const cell = (key: keyof typeof NUMBERS | "class") => {
    const value = textAt(file, [...row, key], String(troop[key]));
    return {
      value,
      was: value === String(troop[key]) ? null : <small>was {troop[key]}</small>,
      onChange: (now: string | number | undefined) =>
        set(`the change to ${troop.name}`, [...row, key], now === troop[key] ? undefined : now),
    };
  };
  const arm = cell("class");
  // A stronghold is not bought, and does not move.
  const isFixed = troop.type === STRONGHOLD;
  return (
    <tr data-field={troop.type}>
      <th scope="row">
        <span>
          <ColouredChip type={troop.type} /> {troop.name}
        </span>
      </th>
      {(Object.keys(NUMBERS) as (keyof typeof NUMBERS)[]).map((key) => {
        const { was, ...input } = cell(key);
        return (
          <td key={key} class={was ? "changed" : undefined}>
            {(!isFixed || key.startsWith("v_")) && <NumberInput label={`${troop.name}: ${NUMBERS[key]}`} {...input} />}
            {was}
          </td>
        );
      })}
      <td class={arm.was ? "changed" : undefined}>
        {!isFixed && (
          <Select
            label={`${troop.name}: class`}
            value={arm.value.toLowerCase()}
            options={CLASSES.map((each) => [each, capital(each)])}
            onChange={arm.onChange}
          />
        )}
        {arm.was}
      </td>
    </tr>
  );
}

/** `table` is where scenario.toml has the changes to the rule book's. */
export function TroopTable({ table }: { table: KeyPath }) {
  const [{ file, change }, { usual }] = [useStudio(), useTroopTable(table)];
  return (
    <CurrentGame.Provider value="battle">
      <section>
        <div class="heading">
          <h2>
            Troop table <RuleLink rule="B1" />
          </h2>
          <button
            disabled={at(file, table) === undefined}
            onClick={() => change("resetting the troop table", (old) => put(old, table, undefined))}
          >
            Back to the rule book’s
          </button>
        </div>
        <p class="aside">
          What each type costs, adds to its die in combat, and moves in squares. A move of 0 bars that going.
        </p>
        <div class="troop-table">
          <table>
            <thead>
              <tr>
                {["Type", ...Object.values(NUMBERS), "Class"].map((title) => (
                  <th key={title} scope="col">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {usual.map((troop) => (
                <TroopRow key={troop.type} troop={troop} table={table} />
              ))}
            </tbody>
          </table>
        </div>
        <FindingsAt path={table} />
      </section>
    </CurrentGame.Provider>
  );
}
