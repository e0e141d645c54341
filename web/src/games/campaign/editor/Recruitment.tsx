/** Each nation's table of recruits. */
import { at, listAt, put, textAt } from "../../../drafts/tomlData";
import type { TomlValue } from "../../../drafts/wire";
import { useStudio } from "../../../studio/context";
import { ItemTabs } from "../../../studio/Fields";
import { FindingsAt } from "../../../studio/FindingList";
import { Checkbox } from "../../../ui/Fields";
import { RuleLink } from "../../../ui/RuleBook";
import { DieTable } from "./DieTable";
import { nationItems, partsOf, rowOf } from "./nations";
import { TroopField } from "./TroopField";
import { useTroops, worthOf } from "./troops";

export function Recruitment() {
  const [{ draft, file, selected, change: edit }, { troops, measure }] = [useStudio(), useTroops()];
  const among = nationItems(draft, "recruits");
  const current = Math.max(0, Math.min(selected.value, among.length - 1));
  const centres = listAt(file, ["nation", current, "centres"]).map((centre) => textAt(centre, []));
  const apIn = (row: TomlValue) => worthOf(partsOf(row, listAt(row, []).length), troops);
  const path = ["nation", current, "recruits"];
  const rolls = at(file, path) !== undefined;
  const first = [rowOf(partsOf("", centres.length))];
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
        {among.map(({ index, name }) => `${name} ${average(index)} ${measure}`).join(", ")}.
      </p>
      <ItemTabs label="Nations" among={among} current={current} />
      {among[current] && (
        <Checkbox
          checked={rolls}
          onChange={(on) => edit("the recruits", (old) => put(old, path, on ? first : undefined))}
        >
          It rolls for recruits
        </Checkbox>
      )}
      {!rolls && <FindingsAt path={path} />}
      {rolls && (
        <DieTable key={current} path={path}>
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
