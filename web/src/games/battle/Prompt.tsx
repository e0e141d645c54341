/** The PIPs, the line that says what to do now, and the buttons beside it. */
import { Die } from "../../art/Die";
import { ChoiceButton } from "../../shell/Controls";
import { PromptLine, StepButtons } from "../../shell/PieceControls";
import { counted } from "../../words";
import { MODES } from "./Combat";
import { useNames } from "./names";
import type { UiController, UiProps } from "./controller";
import { commandName, elementOf, letterOf, nameOf, withPips } from "./pieces";
import type { Choice, Verb } from "./wire";

/** Each die of the side in its bound, or in my own bound mine, with a token for each PIP that is left. */
function Pips({ ui }: UiProps) {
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

/** What can be done with the selection, which the referee's own prompt cannot know. */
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

export function Prompt({ ui }: UiProps) {
  const [{ view }, combat] = [ui, ui.latest.value?.combat];
  // The entry's own text would give the dice away.
  const telling =
    combat && `${MODES[combat.mode]}: ${nameOf(view, combat.a.piece)} against ${nameOf(view, combat.b.piece)}.`;
  return (
    <>
      <Pips ui={ui} />
      <PromptLine ui={ui} cell="square" telling={telling} hint={selectionPrompt(ui)} />
    </>
  );
}

const ROLLS: Partial<Record<Verb, string>> = { cast: "Cast", shoot: "Shoot", assault: "Assault" };

export function Buttons({ ui }: UiProps) {
  const [{ ready, choices, step }, aim] = [ui.view, ui.aim.value];
  const isSetUp = (step === "deploy" || step === "commands") && choices.some(({ verb }) => verb === "done");
  const more = (ready.length > 0 && !isSetUp) || choices.some(({ verb }) => !["done", "face", "unpick"].includes(verb));
  const roll = aim && (
    <ChoiceButton key="roll" ui={ui} choice={aim} class="primary">
      {withPips(ROLLS[aim.verb] ?? "Roll", aim)}
    </ChoiceButton>
  );
  return <StepButtons ui={ui} canDelegate={more} urgesDone={!more || step === "aiding"} after={roll} />;
}
