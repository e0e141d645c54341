/** The PIPs, the line that says what to do now, and the buttons beside it. */
import { Die } from "../../art/Die";
import { ChoiceButton, SkipButton, UndoButton } from "../../shell/Controls";
import { RuleLink } from "../../shell/RuleBook";
import { counted } from "../../words";
import { MODES } from "./Combat";
import { useNames } from "./names";
import type { Orders } from "./orders";
import { commandName, elementOf, letterOf, nameOf } from "./pieces";
import type { Choice, Verb } from "./wire";

interface Props {
  orders: Orders;
}

/** Each die of the side in its bound, or in my own bound mine, with a token for each PIP that is left. */
function Pips({ orders }: Props) {
  const [{ view, seat }, names] = [orders, useNames(orders)];
  const rolled = [...view.commands.entries()].filter(([, { side, die }]) => side === view.active && die > 0);
  const mine = rolled.filter(([, command]) => command.seat === seat);
  const shown = mine.length > 0 ? mine : rolled;
  if (view.step === "over" || rolled.length === 0) return null;
  return (
    <div class={shown.length > 1 ? "pips several" : "pips"}>
      {shown.map(([index, { side, die, pips }]) => (
        <span
          key={`${view.bound} ${index}`}
          class={side}
          role="img"
          aria-label={`${commandName(view, index, names)}: ${pips} of ${counted(die, "PIP")} left`}
        >
          {letterOf(view, index)}
          <Die face={die} look={side} />
          <span class="tokens">
            {Array.from({ length: die }, (_, token) => (
              <i key={token} class={token < pips ? undefined : "spent"} />
            ))}
          </span>
        </span>
      ))}
    </div>
  );
}

/** What can be done with what is in the hand, which the referee's own prompt cannot know. */
function withHand(orders: Orders): string | undefined {
  const { view } = orders;
  const hand = orders.hand.value;
  const can = (verb: Verb) => orders.preview.value?.choices.find((choice) => choice.verb === verb);
  const name = nameOf(view, hand[0]);
  const price = ({ pips = 0 }: Choice) => counted(pips, "PIP");
  const [move, bring, march] = [can("move"), can("bring"), can("advance") ?? can("column")];
  if (orders.dragging.value && hand.length > 1) return "Drag on along the group, then let go.";
  if (march) return `Pick a lit square to move the group to, for ${price(march)}.`;
  if (move) return `Pick a lit square for ${name}, for ${price(move)}.`;
  if (bring) return `Pick a lit square to bring ${name} on, for ${price(bring)}.`;
  if (can("place")) return `Pick ${elementOf(view, hand[0])?.square ? "another" : "a lit"} square for ${name}.`;
  if (view.step === "moves" && orders.facings.value.length > 0)
    return `Face it with an arrow, or ${view.ready.length > 0 ? "pick the next element" : "end your moves"}.`;
  return undefined;
}

function Words({ orders }: Props) {
  const { view } = orders;
  const [pinned, entry] = [orders.pinned.value, orders.latest.value];
  if (orders.playback.playing.value) {
    // The entry's own text would give the dice away.
    const { combat } = entry ?? {};
    const told =
      combat && `${MODES[combat.mode]}: ${nameOf(view, combat.a.piece)} against ${nameOf(view, combat.b.piece)}.`;
    return <p class="telling">{told ?? entry?.text}</p>;
  }
  if (pinned && !pinned.square) return <p>You have moved nothing. End your moves all the same?</p>;
  if (pinned && pinned.choices.length > 1) return <p>Choose one, or pick the square again for the first.</p>;
  if (pinned) return <p>Tap it again to go ahead, or tap elsewhere.</p>;
  return (
    <p>
      {withHand(orders) ?? view.prompt.text} <RuleLink rule={view.prompt.rule} />
    </p>
  );
}

export function Prompt({ orders }: Props) {
  return (
    <>
      <Pips orders={orders} />
      <Words orders={orders} />
    </>
  );
}

const ROLLS: Partial<Record<Verb, string>> = { cast: "Cast", shoot: "Shoot", assault: "Assault" };

export function Buttons({ orders }: Props) {
  const { view, session } = orders;
  if (orders.playback.playing.value) return <SkipButton onClick={() => orders.playback.skip()} />;
  const { can_undo, your_turn } = session.picture.value;
  if (!your_turn && !can_undo) return null;
  const [done, aim] = [view.choices.find(({ verb }) => verb === "done"), orders.aim.value];
  const isSettingUp = view.step === "deploy" || view.step === "commands";
  const more =
    (view.ready.length > 0 && !(isSettingUp && done)) ||
    view.choices.some(({ verb }) => !["done", "face", "unpick"].includes(verb));
  return (
    <>
      <UndoButton key="undo" session={session} onClick={() => void orders.undo()} />
      <button key="delegate" disabled={!more} onClick={() => void orders.delegate()}>
        Do it for me
      </button>
      {done && (
        <ChoiceButton
          key="done"
          orders={orders}
          choice={done}
          class={more && view.step !== "aiding" ? undefined : "primary"}
        />
      )}
      {aim && (
        <ChoiceButton key="roll" orders={orders} choice={aim} class="primary">
          {ROLLS[aim.verb] ?? "Roll"}
          {aim.pips !== undefined && ` (${counted(aim.pips, "PIP")})`}
        </ChoiceButton>
      )}
    </>
  );
}
