import { CurrentGame, RuleLink } from "../../../ui/RuleBook";
import { capital } from "../../../words";
import { useStudio, useTroops } from "../../../studio/context";
import { FindingsAt, NumberInput } from "../../../studio/Fields";
import { at, put, textAt } from "../../../drafts/tomlData";
import { Chip } from "../../campaign/editor/TroopField";
import type { Troop } from "../../campaign/editor/troops";

const NUMBERS = {
  ap: "AP",
  v_foot: "Against foot",
  v_others: "Against others",
  road: "Move by road",
  good: "Good going",
  bad: "Bad going",
};
const CLASSES = ["foot", "mounted", "aerial"];

function TroopRow({ troop }: { troop: Troop }) {
  const [{ file, set }, { table, pathIn }] = [useStudio(), useTroops()];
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
  const isFixed = troop.type === "stronghold";
  return (
    <tr data-field={troop.type}>
      <th scope="row">
        <span>
          <Chip type={troop.type} /> {troop.name}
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
          <select
            aria-label={`${troop.name}: class`}
            value={arm.value.toLowerCase()}
            onChange={({ currentTarget }) => arm.onChange(currentTarget.value)}
          >
            {CLASSES.map((each) => (
              <option key={each} value={each}>
                {capital(each)}
              </option>
            ))}
          </select>
        )}
        {arm.was}
      </td>
    </tr>
  );
}

export function TroopTable() {
  const [{ file, change }, { usual, table }] = [useStudio(), useTroops()];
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
                <TroopRow key={troop.type} troop={troop} />
              ))}
            </tbody>
          </table>
        </div>
        <FindingsAt path={table} />
      </section>
    </CurrentGame.Provider>
  );
}
