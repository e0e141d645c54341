/** Odds and results for a player at a real table. The referee works them out, and says which circumstances matter. */
import { useSignal } from "@preact/signals";
import { Die } from "../../art/Die";
import { Glyph } from "../../art/Glyph";
import { call } from "../../net/api";
import { RuleNote } from "../../shell/Help";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useLoaded } from "../../ui/hooks";
import { CombatCard, MODES, Outcome } from "./Combat";
import { Chip } from "./Counters";
import type { Calculation, Clash, Combat, Side, Troop, TroopType } from "./wire";

type Corner = "a" | "b";
const CORNERS: Corner[] = ["a", "b"];
const SIDE: Record<Corner, Side> = { a: "blue", b: "red" };
const FACES = [1, 2, 3, 4, 5, 6];

/** The referee's keys, each with its switches by value. At most one of a key's is on. */
const CIRCUMSTANCES: [key: string, switches: Record<string, string>][] = [
  ["general", { yes: "General" }],
  ["supported", { yes: "Rear support" }],
  ["charged", { yes: "Just charged" }],
  ["flanks", { 1: "Overlapped", 2: "Both flanks" }],
  ["rear", { yes: "Hit in rear" }],
  ["aid", { 1: "1 aids enemy", 2: "2 aid enemy" }],
  ["terrain", { hill: "On a hill", rough: "In rough", wood: "Wood or town" }],
  ["warded", { yes: "Cleric, paladin near" }],
  ["at_home", { yes: "Near own stronghold" }],
  ["trapped", { yes: "Can’t recoil" }],
  ["demoralised", { yes: "Demoralised" }],
];

type Toggles = Record<string, string>;

function without(toggles: Toggles, drop: (key: string) => boolean): Toggles {
  return Object.fromEntries(Object.entries(toggles).filter(([key]) => !drop(key)));
}

function Picker({ troops, side, onPick }: { troops: Troop[]; side: Side; onPick: (type: TroopType) => void }) {
  return (
    <div class="troop-picker" role="group" aria-label="Troop types">
      {troops.map(({ type, name }) => (
        <button key={type} onClick={() => onPick(type)}>
          <Chip side={side} type={type} />
          {name}
        </button>
      ))}
    </div>
  );
}

function Switches(props: {
  corner: Corner;
  calculation: Calculation;
  toggles: Toggles;
  onChange: (toggles: Toggles) => void;
}) {
  const { corner, calculation, toggles, onChange } = props;
  return (
    <div
      class={`switches ${SIDE[corner]}`}
      role="group"
      aria-label={`Circumstances of the ${corner === "a" ? "first" : "second"}`}
    >
      {CIRCUMSTANCES.flatMap(([name, switches]) => {
        const key = `${name}_${corner}`;
        return Object.entries(switches).map(([value, label]) => {
          const isOn = toggles[key] === value;
          const flip = () => onChange(isOn ? without(toggles, (other) => other === key) : { ...toggles, [key]: value });
          return (
            (isOn || calculation.matters.includes(`${key}=${value}`)) && (
              <button key={key + value} aria-pressed={isOn} onClick={flip}>
                {label}
              </button>
            )
          );
        });
      })}
    </div>
  );
}

function Roll({ combat, rolls }: { combat: Combat; rolls: Calculation["rolls"] }) {
  const dice = useSignal<Partial<Record<Corner, number>>>({});
  const { a = 0, b = 0 } = dice.value;
  const roll = rolls[a - 1]?.[b - 1];
  return (
    <>
      <div class="pair">
        {CORNERS.map((corner) => (
          <div key={corner} class="faces" role="group" aria-label={`The ${corner === "a" ? "first" : "second"}’s die`}>
            {FACES.map((face) => (
              <button
                key={face}
                aria-pressed={dice.value[corner] === face}
                onClick={() => (dice.value = { ...dice.value, [corner]: face })}
              >
                <Die face={face} look={dice.value[corner] === face ? SIDE[corner] : "plain"} />
              </button>
            ))}
          </div>
        ))}
      </div>
      <div class="reading" role="status">
        {roll ? (
          <Outcome
            combat={{
              ...combat,
              doubled: roll.doubled,
              a: { ...combat.a, die: a, effect: roll.a },
              b: { ...combat.b, die: b, effect: roll.b },
            }}
          />
        ) : (
          <RuleNote rule="B21">Tap the two dice that were rolled, to read the result.</RuleNote>
        )}
      </div>
    </>
  );
}

export function Calculator({ troops }: { troops: Troop[] }) {
  const types = useSignal<Partial<Record<Corner, TroopType>>>({});
  const picking = useSignal<Corner | null>("a");
  const mode = useSignal<Clash["mode"]>("close_combat");
  const toggles = useSignal<Toggles>({});
  const { a, b } = types.value;
  const query = a && b ? new URLSearchParams({ a, b, mode: mode.value, ...toggles.value }).toString() : "";
  const load = () => (query ? call<Calculation>(`/odds/battle?${query}`) : Promise.resolve(null));
  const { value: calculation, error, retry } = useLoaded(load, query);

  const meet = (next: typeof types.value) => {
    [types.value, mode.value] = [next, "close_combat"];
    picking.value = CORNERS.find((corner) => !next[corner]) ?? null;
  };
  const pick = (corner: Corner, type: TroopType) => {
    toggles.value = without(toggles.value, (key) => key.endsWith(`_${corner}`));
    meet({ ...types.value, [corner]: type });
  };
  const swap = () => {
    const swapped = Object.entries(toggles.value).map(
      ([key, value]) => [key.slice(0, -1) + (key.endsWith("a") ? "b" : "a"), value] as const,
    );
    toggles.value = Object.fromEntries(swapped);
    meet({ a: b, b: a });
  };
  const corner = (one: Corner) => {
    const troop = troops.find(({ type }) => type === types.value[one]);
    return (
      <button
        class={`corner ${SIDE[one]}`}
        aria-expanded={picking.value === one}
        onClick={() => (picking.value = picking.value === one && query ? null : one)}
      >
        {troop && <Chip side={SIDE[one]} type={troop.type} />}
        {troop?.name ?? (one === "a" ? "Who attacks?" : "Against whom?")}
      </button>
    );
  };

  const chooser = picking.value;
  const combat: Combat | undefined = calculation
    ? {
        ...calculation,
        aiders: [],
        a: { ...calculation.a, piece: "", side: SIDE.a },
        b: { ...calculation.b, piece: "", side: SIDE.b },
      }
    : undefined;
  return (
    <div class="calculator">
      <div class="corners">
        {corner("a")}
        <button class="quiet" aria-label="Swap them" disabled={!query} onClick={swap}>
          <Glyph name="swap" />
        </button>
        {corner("b")}
      </div>
      {chooser && <Picker troops={troops} side={SIDE[chooser]} onPick={(type) => pick(chooser, type)} />}
      {!chooser && <ErrorMessage refusal={error} />}
      {!chooser && error?.status === 0 && <button onClick={retry}>Try again</button>}
      {!chooser && calculation && combat && (
        <>
          {calculation.modes.length > 1 && (
            <div class="modes" role="group" aria-label="How they meet">
              {calculation.modes.map((one) => (
                <button key={one} aria-pressed={one === calculation.mode} onClick={() => (mode.value = one)}>
                  {MODES[one]}
                </button>
              ))}
            </div>
          )}
          <div class="pair">
            {CORNERS.map((one) => (
              <Switches
                key={one}
                corner={one}
                calculation={calculation}
                toggles={toggles.value}
                onChange={(next) => (toggles.value = next)}
              />
            ))}
          </div>
          <CombatCard combat={combat} />
          <Roll combat={combat} rolls={calculation.rolls} />
        </>
      )}
    </div>
  );
}
