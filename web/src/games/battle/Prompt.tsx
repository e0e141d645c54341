/** The PIPs, the line that says what to do now, and the buttons beside it. */
import { Die } from "../../art/Die";
import { ChoiceButton, SkipButton, UndoButton } from "../../shell/Controls";
import { RuleLink } from "../../ui/RuleBook";
import { counted } from "../../words";
import { MODES } from "./Combat";
import { useNames } from "./names";
import type { UiController } from "./controller";
import { commandName, elementOf, letterOf, nameOf } from "./pieces";
import type { Choice, Verb } from "./wire";

interface Props {
  ui: UiController;
}

/** Each die of the side in its bound, or in my own bound mine, with a token for each PIP that is left. */
function Pips({ ui }: Props) {
  const [{ view, seat }, names] = [ui, useNames(ui)];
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
function selectionPrompt(ui: UiController): string | undefined {
  const { view } = ui;
  const selection = ui.selection.value;
  const can = (verb: Verb) => ui.preview.value?.choices.find((choice) => choice.verb === verb);
  const name = nameOf(view, selection[0]);
  const price = ({ pips = 0 }: Choice) => counted(pips, "PIP");
  const [move, bring, march] = [can("move"), can("bring"), can("advance") ?? can("column")];
  if (ui.dragging.value && selection.length > 1) return "Drag on along the group, then let go.";
  if (march) return `Pick a lit square to move the group to, for ${price(march)}.`;
  if (move) return `Pick a lit square for ${name}, for ${price(move)}.`;
  if (bring) return `Pick a lit square to bring ${name} on, for ${price(bring)}.`;
  if (can("place")) return `Pick ${elementOf(view, selection[0])?.square ? "another" : "a lit"} square for ${name}.`;
  if (view.step === "moves" && ui.facings.value.length > 0)
    return `Face it with an arrow, or ${view.ready.length > 0 ? "pick the next element" : "end your moves"}.`;
  return undefined;
}

function PromptText({ ui }: Props) {
  const { view } = ui;
  const [pending, entry] = [ui.pending.value, ui.latest.value];
  if (ui.playback.playing.value) {
    // The entry's own text would give the dice away.
    const { combat } = entry ?? {};
    const told =
      combat && `${MODES[combat.mode]}: ${nameOf(view, combat.a.piece)} against ${nameOf(view, combat.b.piece)}.`;
    return <p class="telling">{told ?? entry?.text}</p>;
  }
  if (pending && !pending.square) return <p>You have moved nothing. End your moves all the same?</p>;
  if (pending && pending.choices.length > 1) return <p>Choose one, or pick the square again for the first.</p>;
  if (pending) return <p>Tap it again to go ahead, or tap elsewhere.</p>;
  return (
    <p>
      {selectionPrompt(ui) ?? view.prompt.text} <RuleLink rule={view.prompt.rule} />
    </p>
  );
}

export function Prompt({ ui }: Props) {
  return (
    <>
      <Pips ui={ui} />
      <PromptText ui={ui} />
    </>
  );
}

const ROLLS: Partial<Record<Verb, string>> = { cast: "Cast", shoot: "Shoot", assault: "Assault" };

export function Buttons({ ui }: Props) {
  const { view, session } = ui;
  if (ui.playback.playing.value) return <SkipButton onClick={() => ui.playback.skip()} />;
  const { can_undo, your_turn } = session.picture.value;
  if (!your_turn && !can_undo) return null;
  const [done, aim] = [view.choices.find(({ verb }) => verb === "done"), ui.aim.value];
  const isSettingUp = view.step === "deploy" || view.step === "commands";
  const more =
    (view.ready.length > 0 && !(isSettingUp && done)) ||
    view.choices.some(({ verb }) => !["done", "face", "unpick"].includes(verb));
  return (
    <>
      <UndoButton key="undo" session={session} onClick={() => void ui.undo()} />
      <button key="delegate" disabled={!more} onClick={() => void ui.delegate()}>
        Do it for me
      </button>
      {done && (
        <ChoiceButton key="done" ui={ui} choice={done} class={more && view.step !== "aiding" ? undefined : "primary"} />
      )}
      {aim && (
        <ChoiceButton key="roll" ui={ui} choice={aim} class="primary">
          {ROLLS[aim.verb] ?? "Roll"}
          {aim.pips !== undefined && ` (${counted(aim.pips, "PIP")})`}
        </ChoiceButton>
      )}
    </>
  );
}
