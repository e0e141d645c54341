/** The line that says what to do now, and the buttons beside it. */
import { ChoiceButton, SkipButton, UndoButton } from "../../shell/Controls";
import { RuleLink } from "../../shell/RuleBook";
import type { Orders } from "./orders";
import { handsPieces, kindOf, nameOf } from "./pieces";
import type { Verb } from "./wire";

/** What the piece in hand can do, which the referee's own prompt cannot know. */
function withPiece(orders: Orders): string | undefined {
  const { scenario, view } = orders;
  const piece = orders.selected.value;
  if (!piece) return undefined;
  const own = orders.choices.value.filter((choice) => choice.piece === piece);
  const can = (verb: Verb) => own.some((choice) => choice.verb === verb);
  const name = nameOf(scenario, view, piece);
  if (handsPieces(view) && can("lift"))
    return `Pick another hex for ${name}${can("face") ? ", or an arrow to turn it" : ""}.`;
  if (view.step !== "action" || !view.choices.some(({ verb }) => verb === "done")) return undefined;
  const next = view.ready.length > 0 ? `pick the next piece (${view.ready.length} left)` : "end your phase";
  if (can("strike")) return `Pick a ringed enemy for a Fast Strike, or ${next}.`;
  if (can("exit")) return `${name} can reach the exit: drive it off the map.`;
  if (can("shoot")) return `Pick a ringed enemy to shoot at${can("move") ? ", or a lit hex to move to" : ""}.`;
  if (can("move") && own.every(({ verb, free_attack }) => verb !== "move" || free_attack))
    return `${name} is in an enemy kill zone: it can stay, or move and take a free attack.`;
  if (own.some(({ faces }) => faces)) return `Pick a lit hex for ${name}, or an enemy to close with.`;
  if (can("move"))
    return kindOf(piece) === "cart"
      ? `Pick a lit hex for the front of cart ${piece}.`
      : `Pick a lit hex for ${name} to move to.`;
  if (can("face")) return `Turn it with an arrow, or ${next}.`;
  return undefined;
}

export function Prompt({ orders }: { orders: Orders }) {
  const { text, rule } = orders.view.prompt;
  if (orders.playback.playing.value) return <p class="telling">{orders.latest.value?.text}</p>;
  const pinned = orders.pinned.value;
  if (pinned && !pinned.hex) return <p>{orders.doubt}</p>;
  if (pinned && pinned.choices.length > 1) return <p>Choose one, or pick the hex again for the first.</p>;
  if (pinned) return <p>Tap it again to go ahead, or tap elsewhere.</p>;
  return (
    <p>
      {withPiece(orders) ?? text} <RuleLink rule={rule} />
    </p>
  );
}

export function Buttons({ orders }: { orders: Orders }) {
  const { view, session } = orders;
  if (orders.playback.playing.value) return <SkipButton onClick={() => orders.playback.skip()} />;
  const { can_undo, your_turn } = session.picture.value;
  if (!your_turn && !can_undo) return null;
  const done = view.choices.find((choice) => choice.verb === "done");
  const more = view.ready.length > 0 || view.choices.some(({ verb }) => !["done", "face", "lift"].includes(verb));
  // The closing button is not urged on a player who would lose something free by it.
  const owing = view.ready.length > 0 || view.choices.some(({ verb }) => ["attack", "activate", "put"].includes(verb));
  return (
    <>
      <UndoButton key="undo" session={session} onClick={() => void orders.undo()} />
      {view.step === "action" && view.ready.length > 0 && (
        <button key="next" data-repeats title="The next piece that can act (N)" onClick={() => orders.selectNext()}>
          Next
        </button>
      )}
      <button key="delegate" disabled={!more} onClick={() => void orders.delegate()}>
        Do it for me
      </button>
      {done && <ChoiceButton key="done" orders={orders} choice={done} class={owing ? undefined : "primary"} />}
    </>
  );
}
