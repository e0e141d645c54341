/** Troops, picked by their counters. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Glyph } from "../../../art/Glyph";
import { Dialog } from "../../../ui/Dialog";
import { capital, counted } from "../../../words";
import { useStudio, useTroops } from "../../../studio/context";
import { Stepper } from "../../../studio/Fields";
import { nationsOf } from "./nations";
import { textAt } from "../../../drafts/tomlData";
import { apOf, countIn, readTroops, troopsText, withCount, type TroopCounts } from "./troops";

const NOBODY = "#4d4a45";

/** In a nation's colour, if it has one. */
export function Chip({ type, colour = NOBODY }: { type: string; colour?: string | undefined }) {
  const Counter = useStudio().games.campaign?.TroopChip;
  return Counter ? <Counter type={type} colour={colour} /> : null;
}

/** What a nation calls each type. */
export function useTroopNames(nation: number): (type: string) => string {
  const { file } = useStudio();
  const { troops, pathIn } = useTroops();
  return (type) =>
    textAt(file, pathIn(["nation", nation, "names"], type), troops.find((troop) => troop.type === type)?.name ?? type);
}

interface Props {
  /** Whose they are. */
  nation: number;
  label: string;
  text: string;
  onChange: (text: string) => void;
  /** More to say of a type. */
  remark?: (type: string) => string;
}

interface LineProps extends Pick<Props, "nation" | "remark"> {
  type: string;
  count: number;
  onCount: (count: number) => void;
}

function Line({ nation, type, count, remark, onCount }: LineProps) {
  const [{ file }, { troops }, name] = [useStudio(), useTroops(), useTroopNames(nation)(type)];
  const troop = troops.find((each) => each.type === type);
  const facts = troop ? [name !== troop.name && troop.name, `${troop.ap} AP`, remark?.(type)] : ["No such type"];
  return (
    <div class={count > 0 ? "muster-line" : "muster-line none"} title={troop?.special}>
      {troop && <Chip type={type} colour={nationsOf(file)[nation]?.colour} />}
      <span>
        <strong>{name}</strong>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      <Stepper name={name} count={count} onChange={onCount} />
    </div>
  );
}

function Total({ counts }: { counts: TroopCounts }) {
  const elements = counts.reduce((sum, [, count]) => sum + count, 0);
  return (
    <span class="muster-total">
      <strong>{apOf(counts, useTroops().troops)} AP</strong> <small>{counted(elements, "element")}</small>
    </span>
  );
}

export function TroopField({ label, text, onChange, ...owner }: Props) {
  const { troops } = useTroops();
  const isPicking = useSignal(false);
  const adder = useRef<HTMLButtonElement>(null);
  const counts = readTroops(text, troops);
  const line = (type: string) => (
    <Line
      key={type}
      {...owner}
      type={type}
      count={countIn(counts, type)}
      onCount={(count) => {
        // The line is about to go, and would take the focus with it.
        if (count === 0 && !isPicking.value) adder.current?.focus();
        onChange(troopsText(withCount(counts, type, count)));
      }}
    />
  );
  return (
    <div class="muster" role="group" aria-label={label}>
      <div class="muster-lines">{counts.map(([type]) => line(type))}</div>
      <div class="muster-foot">
        <button ref={adder} class="add" onClick={() => (isPicking.value = true)}>
          <Glyph name="plus" /> Troops
        </button>
        <Total counts={counts} />
      </div>
      {isPicking.value && (
        <Dialog title={label} wide onClose={() => (isPicking.value = false)}>
          {["foot", "mounted", "aerial"].map((arm) => (
            <section key={arm}>
              <h3>{capital(arm)}</h3>
              <div class="muster-lines">
                {troops.filter((troop) => troop.class === arm).map(({ type }) => line(type))}
              </div>
            </section>
          ))}
          <form method="dialog" class="muster-done">
            <span role="status">
              <Total counts={counts} />
            </span>
            <button class="primary">Done</button>
          </form>
        </Dialog>
      )}
    </div>
  );
}
