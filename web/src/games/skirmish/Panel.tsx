/** The side panel: whatever the present step needs. */
import { AutomaticField } from "../../shell/Menu";
import { RuleLink } from "../../ui/RuleBook";
import { DiceRoll } from "../../shell/DiceRoll";
import { Briefing } from "./Briefing";
import { PieceButton } from "./Chips";
import { ChoiceList, Compass } from "./Choices";
import { ChainCard, RollCard } from "./Combat";
import { HiddenGroups } from "./Hidden";
import type { UiController, UiProps } from "./controller";
import { PieceCard, PieceHead } from "./PieceCard";
import { autoSelects, concerned, kindOf } from "./pieces";
import { Result } from "./Result";
import type { Choice, PieceId, Step } from "./wire";

const COMBAT: Step[] = ["abilities", "glancing", "rerolls", "criticals", "wounds"];

/** Pieces to pick up without finding them on the board. */
function Tray({ ui, pieces, label }: { ui: UiController; pieces: PieceId[]; label: string }) {
  if (pieces.length === 0) return null;
  return (
    <div class="tray" role="group" aria-label={label}>
      {pieces.map((piece) => (
        <PieceButton key={piece} ui={ui} piece={piece} pressed={piece === ui.selected.value} />
      ))}
    </div>
  );
}

function hasOwnControl({ verb, piece }: Choice): boolean {
  return (
    ["done", "face", "lift", "army", "role", "glance", "critical"].includes(verb) ||
    (piece !== undefined && kindOf(piece) === "die")
  );
}

/** The dice, or whoever is acting, while the log plays out. */
function PlaybackPanel({ ui }: UiProps) {
  const [entry, thrown] = [ui.latest.value, ui.latestDice.value];
  if (thrown.length > 0) return <DiceRoll entries={thrown} look="live" />;
  const [piece] = entry ? concerned(entry) : [];
  return piece ? <PieceHead ui={ui} piece={piece} /> : null;
}

export function Panel({ ui }: UiProps) {
  const { view } = ui;
  const [selected, pending, playing] = [ui.selected.value, ui.pending.value, ui.playback.playing.value];
  if (playing) return <PlaybackPanel ui={ui} />;
  if (pending) {
    return (
      <div class="pinned stack">
        <ChoiceList ui={ui} choices={pending.choices} />
        <button onClick={() => ui.cancel()}>Cancel</button>
      </div>
    );
  }

  const card = selected && kindOf(selected) !== "die" ? selected : null;
  const listed = view.choices.filter((choice) => !hasOwnControl(choice));
  const tray = <Tray ui={ui} pieces={view.step === "groups" ? [] : view.ready} label="Still to act" />;
  if (card && !view.roll) {
    return (
      <>
        <PieceCard key={card} ui={ui} piece={card} />
        {autoSelects(view) && view.ready.some((piece) => piece !== card) && tray}
      </>
    );
  }
  if (view.step === "over") return <Result ui={ui} />;

  // Tokens are many and alike, so in the action phase they share a row.
  const tokens = view.step === "action" ? listed.filter((choice) => choice.verb === "activate") : [];
  const asked = view.chains.filter((chain) =>
    listed.some(({ piece, target }) => chain.members.includes(target ?? piece ?? "")),
  );
  return (
    <>
      {view.roll && <RollCard ui={ui} roll={view.roll} />}
      {ui.session.isReplay && <HiddenGroups ui={ui} />}
      <ChoiceList ui={ui} choices={listed.filter((choice) => !tokens.includes(choice))} />
      {view.step === "abilities" && asked.map((chain) => <ChainCard key={chain.members[0]} ui={ui} chain={chain} />)}
      <Compass ui={ui} choices={ui.facings.value} title={`Face ${ui.facings.value[0]?.piece ?? ""}`} />
      {view.step === "action" && view.ready.length > 0 && <h2 class="caption">Still to act: {view.ready.length}</h2>}
      {tray}
      {tokens.length > 0 && (
        <>
          <h2 class="caption">
            Pick a token to spring its ambush <RuleLink rule={tokens[0]?.rule} />
          </h2>
          <Tray ui={ui} pieces={tokens.flatMap(({ piece }) => piece ?? [])} label="Tokens" />
        </>
      )}
      {ui.isMyTurn.value && COMBAT.includes(view.step) && <AutomaticField session={ui.session} />}
      {!COMBAT.includes(view.step) && (view.round <= 1 || listed.length + view.ready.length === 0) && (
        <Briefing ui={ui} />
      )}
    </>
  );
}
