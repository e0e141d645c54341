/** An element's row in the army builder. */
import type { ArmyClient, FormProps, RowProps } from "../../../army/armyClient";
import { CellCheckbox, CellField } from "../../../army/Fields";
import { countOf, isTicked, wholeNumber } from "../../../army/rows";
import { NumberList } from "../../../shell/Controls";
import { Select } from "../../../ui/Fields";
import { signed } from "../../../words";
import { Chip } from "../Counters";
import type { Scenario } from "../wire";
import { roster, troopIn, troopsOf } from "./roster";

function RowChip({ scenario, row, side }: RowProps<Scenario> & { side?: string | undefined }) {
  const troop = troopIn(scenario, row);
  if (!troop) return <span class="chip" />;
  return <Chip side={side === "red" ? "red" : "blue"} type={troop.type} general={isTicked(row.general)} />;
}

function Facts({ scenario, row }: RowProps<Scenario>) {
  const troop = troopIn(scenario, row);
  if (!troop) return null;
  const { name, v_foot, v_others, good, bad, road, special } = troop;
  return (
    <>
      <NumberList
        of={{ "v foot": signed(v_foot), "v others": signed(v_others), Move: good, Bad: bad || "barred", Road: road }}
      />
      <p class="traits">
        {isTicked(row.general) && <strong>{countOf(row) > 1 ? "The first is a general" : "General"}</strong>}
        {Boolean(wholeNumber(row.arrives)) && <strong>Arrives on bound {row.arrives}</strong>}
        <span>
          {name}, {troop.class}. {row.count === undefined && special}
        </span>
      </p>
    </>
  );
}

function Form({ scenario, row, onChange }: FormProps<Scenario>) {
  const troop = troopIn(scenario, row);
  const types = troopsOf(scenario).map(({ type, name, ap }): [string, string] => [type, `${name} (${ap} AP)`]);
  if (!troop) types.unshift(["", row.type ?? "Pick one"]);
  return (
    <>
      <CellField label="Name" column="name" hint={troop?.name ?? ""} row={row} onChange={onChange} />
      <div class="army-head">
        <label class="field">
          Type
          <Select value={troop?.type ?? ""} options={types} onChange={(type) => onChange({ ...row, type })} />
        </label>
        <CellField label="Late, on bound" column="arrives" hint="not late" row={row} onChange={onChange} isNumber />
      </div>
      {troop?.special && <small>{troop.special}</small>}
      <CellCheckbox
        label={countOf(row) > 1 ? "The first is a general" : "A general"}
        column="general"
        {...{ row, onChange }}
      />
    </>
  );
}

export const armyClient: ArmyClient<Scenario> = { ...roster, Chip: RowChip, Facts, Form };
