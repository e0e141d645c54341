/** Troops, picked by their counters. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Glyph } from "../../../art/Glyph";
import { textAt } from "../../../drafts/tomlData";
import { useStudio } from "../../../studio/context";
import { NumberInput } from "../../../studio/Fields";
import { Dialog } from "../../../ui/Dialog";
import { Input } from "../../../ui/Fields";
import { capital, counted } from "../../../words";
import { CLASSES } from "../../battle/editor/TroopTable";
import type { Troop } from "../../battle/wire";
import { UnitChip } from "../Troops";
import { nationsOf } from "./nations";
import {
  apOf,
  countIn,
  isPoints,
  pointsIn,
  readTroops,
  troopsText,
  useTroops,
  withCount,
  type TroopCounts,
} from "./troops";

interface Props {
  /** Whose they are. */
  nation?: number;
  label: string;
  text: string;
  onChange: (text: string) => void;
  /** An extra note on a type. */
  note?: (type: string) => string;
}

export function DraftChip({ troop, colour }: { troop: Troop; colour?: string | undefined }) {
  const silhouette = troop.class === "aerial" ? "flying" : troop.class === "mounted" ? "mounted" : "foot";
  return <UnitChip unit={{ id: troop.type, name: troop.name }} {...{ silhouette, colour }} />;
}

function Stepper({ name, count, onChange }: { name: string; count: number; onChange: (count: number) => void }) {
  return (
    <span class="studio-stepper">
      <button
        class="quiet"
        data-repeats
        aria-label={`Fewer ${name}`}
        disabled={count === 0}
        onClick={() => onChange(count - 1)}
      >
        <Glyph name="minus" />
      </button>
      <NumberInput
        label={name}
        value={count}
        waits
        onChange={(typed = 0) => onChange(Math.max(0, Math.floor(typed)))}
      />
      <button class="quiet" data-repeats aria-label={`More ${name}`} onClick={() => onChange(count + 1)}>
        <Glyph name="plus" />
      </button>
    </span>
  );
}

interface LineProps extends Pick<Props, "nation" | "note"> {
  type: string;
  count: number;
  onCount: (count: number) => void;
}

function Line({ nation = -1, type, count, note, onCount }: LineProps) {
  const [{ file }, { troops, pathIn, measure }] = [useStudio(), useTroops()];
  const troop = troops.find((each) => each.type === type);
  const name = textAt(file, pathIn(["nation", nation, "names"], type), troop?.name ?? type);
  const facts = troop ? [name !== troop.name && troop.name, `${troop.ap} ${measure}`, note?.(type)] : ["No such type"];
  return (
    <div class={count > 0 ? "troop-row" : "troop-row none"} title={troop?.special}>
      {troop && <DraftChip troop={troop} colour={nationsOf(file)[nation]?.colour} />}
      <span>
        <strong>{name}</strong>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      <Stepper name={name} count={count} onChange={onCount} />
    </div>
  );
}

function Total({ counts }: { counts: TroopCounts }) {
  const { troops, measure } = useTroops();
  const elements = counts.reduce((sum, [, count]) => sum + count, 0);
  return (
    <span class="troop-total">
      <strong>
        {apOf(counts, troops)} {measure}
      </strong>{" "}
      <small>{counted(elements, "element")}</small>
    </span>
  );
}

function UnitPicker({ label, text, onChange, ...owner }: Props) {
  const { troops } = useTroops();
  const isPicking = useSignal(false);
  const adder = useRef<HTMLButtonElement>(null);
  const counts = readTroops(text, troops);
  const setCount = (type: string, count: number) => {
    // The line is about to go, and would take the focus with it.
    if (count === 0 && !isPicking.value) adder.current?.focus();
    onChange(troopsText(withCount(counts, type, count)));
  };
  const line = (type: string) => (
    <Line key={type} {...owner} type={type} count={countIn(counts, type)} onCount={(count) => setCount(type, count)} />
  );
  return (
    <div class="troop-field" role="group" aria-label={label}>
      <div class="troop-rows">{counts.map(([type]) => line(type))}</div>
      <div class="troop-foot">
        <button ref={adder} class="add" onClick={() => (isPicking.value = true)}>
          <Glyph name="plus" /> Troops
        </button>
        <Total counts={counts} />
      </div>
      {isPicking.value && (
        <Dialog title={label} wide onClose={() => (isPicking.value = false)}>
          {CLASSES.filter((arm) => troops.some((troop) => troop.class === arm)).map((arm) => (
            <section key={arm}>
              <h3>{capital(arm)}</h3>
              <div class="troop-rows">
                {troops.filter((troop) => troop.class === arm).map(({ type }) => line(type))}
              </div>
            </section>
          ))}
          <form method="dialog" class="troop-done">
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

export function TroopField(props: Props) {
  const { label, text, onChange } = props;
  if (useTroops().kind !== "points") return <UnitPicker {...props} />;
  if (!isPoints(text)) return <Input aria-label={label} value={text} onText={onChange} />;
  return (
    <span class="chosen-names troop-points">
      <NumberInput
        label={`${label}: points`}
        value={text && pointsIn(text)}
        onChange={(points) => onChange(`${points ?? ""}`)}
      />
      points
    </span>
  );
}
