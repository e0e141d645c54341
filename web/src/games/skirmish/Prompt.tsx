/** The line that says what to do now, and the buttons beside it. */
import { PromptLine, StepButtons } from "../../shell/PieceControls";
import type { UiController, UiProps } from "./controller";
import { autoSelects, kindOf, nameOf } from "./pieces";
import type { Verb } from "./wire";

/** What the selected piece can do, which the referee's own prompt cannot know. */
function selectionPrompt(ui: UiController): string | undefined {
  const { scenario, view } = ui;
  const piece = ui.selected.value;
  if (!piece) return undefined;
  const own = ui.choices.value.filter((choice) => choice.piece === piece);
  const can = (verb: Verb) => own.some((choice) => choice.verb === verb);
  const name = nameOf(scenario, view, piece);
  if (autoSelects(view) && can("lift"))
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

export function Prompt({ ui }: UiProps) {
  return <PromptLine ui={ui} cell="hex" hint={selectionPrompt(ui)} />;
}

export function Buttons({ ui }: UiProps) {
  const { ready, choices, step } = ui.view;
  const more = ready.length > 0 || choices.some(({ verb }) => !["done", "face", "lift"].includes(verb));
  // The closing button is not urged on a player who would lose something free by it.
  const owing = ready.length > 0 || choices.some(({ verb }) => ["attack", "activate", "put"].includes(verb));
  const next = step === "action" && ready.length > 0 && (
    <button key="next" data-repeats title="The next piece that can act (N)" onClick={() => ui.selectNext()}>
      Next
    </button>
  );
  return <StepButtons ui={ui} canDelegate={more} urgesDone={!owing} before={next} />;
}
