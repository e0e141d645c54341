/** The panel's cards for the selection: one element, or a group. */
import type { ComponentChildren } from "preact";
import { Glyph } from "../../art/Glyph";
import { ChoiceButton, NumberList, DeselectButton } from "../../shell/Controls";
import { RuleNote } from "../../shell/Help";
import { FACINGS } from "../../square/lattice";
import { counted, signed } from "../../words";
import { Combats, Matchup } from "./Combat";
import { Chip } from "./Counters";
import { useNames } from "./names";
import type { UiController, UiProps } from "./controller";
import { commandName, elementOf, fighters, letterOf, counterProps, nameOf, STRONGHOLD, type Names } from "./pieces";
import type { Choice, Element, PieceId, Reason, Troop, View } from "./wire";

type Props = UiProps & { piece: PieceId };

/** What a choice is, costs and leads to. */
export function ChoiceDetails({ choice: { label, pips, fights, combat } }: { choice: Choice }) {
  return (
    <>
      <p>
        <strong>{label}</strong>
        {pips !== undefined && ` (${counted(pips, "PIP")})`}
      </p>
      <Combats combats={combat ? [combat] : (fights ?? [])} />
    </>
  );
}

function figuresOf({ type, v_foot, v_others, good, bad, road, ap }: Troop): Record<string, string | number> {
  if (type === STRONGHOLD) return { Factor: signed(v_foot) };
  return {
    "v foot": signed(v_foot),
    "v others": signed(v_others),
    Move: good,
    Bad: bad || "barred",
    Road: road,
    AP: ap,
  };
}

function troopOf({ scenario, view }: UiController, piece: PieceId): Troop | undefined {
  return scenario.troops.find(({ type }) => type === (elementOf(view, piece)?.type ?? piece));
}

export function ElementHead({ ui, piece, children }: Props & { children?: ComponentChildren }) {
  const { view } = ui;
  const [element, troop] = [elementOf(view, piece), troopOf(ui, piece)];
  const [side, names] = [element?.side ?? view.defender, useNames(ui)];
  if (!troop || !side) return null;
  return (
    <div class={`piece-head ${side}`}>
      <Chip {...(element ? counterProps(view, element) : { side, type: troop.type })} />
      <h2 class="owned">
        {element ? nameOf(view, piece) : troop.name}
        <span class="unseen">, {names.side(side)},</span>{" "}
        {element && (
          <small>
            {troop.name.toLowerCase()}, {troop.class}
          </small>
        )}
      </h2>
      <NumberList of={figuresOf(troop)} />
      {children}
    </div>
  );
}

function Note({ reason }: { reason: Reason | undefined }) {
  if (!reason) return null;
  return <RuleNote rule={reason.rule}>{reason.message}</RuleNote>;
}

/** How the element stands, beyond what its type says. */
function conditionOf(view: View, element: Element, names: Names): Reason[] {
  const { general, command, out_of_command, status, arrives, caster, ones, appearances, militia } = element;
  const own = view.commands[command];
  const lines: [applies: unknown, message: string, rule: string][] = [
    [general, own?.chief ? "The side’s chief general." : "A general.", "B2"],
    [letterOf(view, command), `In ${commandName(view, command, names).replace("C", "c")}.`, "B2"],
    [own?.demoralised, "Its command is demoralised.", "B29"],
    [out_of_command && view.bound > 0, "Out of command: its orders cost 1 PIP more.", "B8"],
    [arrives > view.bound, `Reaches the battle on bound ${arrives}.`, "B6"],
    [status === "ensorcelled", caster ? `Ensorcelled by ${nameOf(view, caster)}.` : "Ensorcelled for good.", "B27"],
    [ones > 0 && status === "on_field", "Has rolled a 1 as caster.", "B18"],
    [appearances > 0, `Has appeared ${counted(appearances, "time")}.`, "B26"],
    [militia, "Militia.", ""],
  ];
  return lines.flatMap(([applies, message, rule]) => (applies ? { message, rule } : []));
}

/** Four arrows, as they point on the screen. */
function Compass({ ui, choices, title }: { ui: UiController; choices: Choice[]; title: string }) {
  const { lattice, view } = ui;
  const element = elementOf(view, choices[0]?.piece);
  if (!element) return null;
  const fromLeft = FACINGS.slice().sort(
    (one, other) => ((lattice.bearing(one) + 90) % 360) - ((lattice.bearing(other) + 90) % 360),
  );
  return (
    <div class="compass" role="group" aria-label={title}>
      <span>{title}</span>
      {fromLeft.map((side) => {
        const choice = choices.find(({ facing }) => facing === side);
        const arrow = <Glyph name="arrow" turn={lattice.bearing(side)} />;
        return choice ? (
          <ChoiceButton key={side} ui={ui} choice={choice} label={choice.label}>
            {arrow}
          </ChoiceButton>
        ) : (
          <button
            key={side}
            class={side === element.facing ? "faced" : undefined}
            disabled
            aria-label={`Facing ${side}`}
          >
            {arrow}
          </button>
        );
      })}
    </div>
  );
}

export function ElementCard({ ui, piece }: Props) {
  const [{ view }, names] = [ui, useNames(ui)];
  const [element, troop, preview] = [elementOf(view, piece), troopOf(ui, piece), ui.preview.value];
  const own = ui.choices.value.filter((choice) => choice.piece === piece);
  const [facings, turns] = [ui.facings.value, view.step === "moves" ? own.filter(({ verb }) => verb === "turn") : []];
  const fights = view.fights.filter((fight) => fighters(fight).includes(piece));
  const free = own.find(({ verb }) => verb === "free");
  const isAutoSelected =
    view.step === "turning" || (view.step !== "moves" && !element?.square && view.ready.includes(piece));
  return (
    <div class="piece" data-selected={piece}>
      <ElementHead ui={ui} piece={piece}>
        {!isAutoSelected && <DeselectButton onClick={() => ui.select([])} />}
      </ElementHead>
      {free && (
        <ChoiceButton ui={ui} choice={free} class="primary">
          {free.label} ({counted(free.pips ?? 0, "PIP")})
        </ChoiceButton>
      )}
      {Boolean(preview?.groups?.length) && (
        <div class="row even">
          {preview?.groups?.map(({ label, pieces }) => (
            <button key={label} onClick={() => ui.select(pieces)}>
              {label} ({pieces.length})
            </button>
          ))}
        </div>
      )}
      {view.step === "turning" ? (
        facings.map((choice) => {
          // A choice lists only the fights that it would change.
          const fight = [...(choice.fights ?? []), ...fights].find((one) => fighters(one).includes(piece));
          return (
            <ChoiceButton key={choice.action} ui={ui} choice={choice} class="option">
              <Glyph name="arrow" turn={ui.lattice.bearing(choice.facing ?? "N")} />
              <span class={fight ? "unseen" : undefined}>{choice.label}</span>
              {fight && <Matchup combat={fight} />}
            </ChoiceButton>
          );
        })
      ) : (
        <Compass ui={ui} choices={facings} title="Face" />
      )}
      <Compass ui={ui} choices={turns} title={`Turn on the spot (${counted(turns[0]?.pips ?? 0, "PIP")})`} />
      {/* An element that has only just moved needs no telling that it has. */}
      {!free && facings.length === 0 && <Note reason={preview?.why} />}
      {view.step !== "turning" && <Combats combats={fights} />}
      <div class="lore">
        {element && conditionOf(view, element, names).map((reason) => <Note key={reason.message} reason={reason} />)}
        <RuleNote rule="B21">
          <strong>If beaten:</strong> {troop?.beaten}
        </RuleNote>
        {troop?.special && (
          <p class="aside">
            <strong>Special:</strong> {troop.special}
          </p>
        )}
      </div>
    </div>
  );
}

export function GroupCard({ ui, pieces }: { ui: UiController; pieces: PieceId[] }) {
  const { view } = ui;
  const preview = ui.preview.value;
  const choices = preview?.choices ?? [];
  const pips = choices[0]?.pips;
  const limit =
    choices.length > 0 && preview?.limit
      ? {
          ...preview.limit,
          message: `${preview.why ? "Not straight ahead." : "No further ahead."} ${preview.limit.message}`,
        }
      : undefined;
  const wheels = choices.filter(({ verb }) => verb === "wheel");
  const straight = choices.filter(({ verb, veer }) => verb === "advance" && !veer);
  return (
    <div class={`piece ${view.side ?? ""}`} data-selected={pieces.join()}>
      <div class="group-head">
        <h2 class="owned">
          {preview && choices.length === 0
            ? `These ${pieces.length} cannot move together`
            : `A group of ${pieces.length}`}{" "}
          {pips !== undefined && <small>moves for {counted(pips, "PIP")}</small>}
        </h2>
        <DeselectButton onClick={() => ui.select([])} />
      </div>
      {straight.length > 0 && (
        <div class="compass" role="group" aria-label="Advance">
          <span>Advance</span>
          {straight.map((choice) => (
            <ChoiceButton key={choice.action} ui={ui} choice={choice} label={choice.label}>
              {choice.number}
            </ChoiceButton>
          ))}
        </div>
      )}
      {wheels.length > 0 && (
        <div class="row even">
          {wheels.map((choice) => (
            <ChoiceButton key={choice.action} ui={ui} choice={choice} label={choice.label}>
              Turn {choice.veer}
            </ChoiceButton>
          ))}
        </div>
      )}
      <Note reason={limit ?? preview?.why} />
      <div class="tray">
        {pieces
          .flatMap((piece) => elementOf(view, piece) ?? [])
          .map((element) => {
            const label = `Leave ${nameOf(view, element.id)} out`;
            const leave = () => ui.select(pieces.filter((other) => other !== element.id));
            return (
              <button key={element.id} aria-label={label} title={label} onClick={leave}>
                <Chip {...counterProps(view, element)} />
              </button>
            );
          })}
      </div>
    </div>
  );
}
