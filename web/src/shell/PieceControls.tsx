/** The prompt and buttons of a game that has a `PieceController`. */
import type { ComponentChildren } from "preact";
import type { PieceController } from "../board/PieceController";
import { RuleLink } from "../ui/RuleBook";
import type { LogEntry, Prompt } from "../wire";
import { ChoiceButton, SkipButton, UndoButton } from "./Controls";

interface AnyChoice {
  action: string;
  verb: string;
  label: string;
}

interface Props<Choice extends AnyChoice> {
  ui: Omit<
    PieceController<{ choices: Choice[]; prompt: Prompt }, LogEntry, Choice, { choices: Choice[] }>,
    "frameProps"
  >;
}

/** `telling` replaces the text of the entry that is being played out, and `hint` the server's prompt. */
export function PromptLine<Choice extends AnyChoice>(
  props: Props<Choice> & { cell: "hex" | "square"; telling?: string | undefined; hint: string | undefined },
) {
  const { ui, cell, telling = ui.latest.value?.text, hint = ui.view.prompt.text } = props;
  const pending = ui.pending.value;
  if (ui.playback.playing.value) return <p class="latest-entry">{telling}</p>;
  if (pending && !pending.cell) return <p>{ui.endWarning}</p>;
  if (pending && pending.choices.length > 1) return <p>Choose one, or pick the {cell} again for the first.</p>;
  if (pending) return <p>Tap it again to go ahead, or tap elsewhere.</p>;
  return (
    <p>
      {hint} <RuleLink rule={ui.view.prompt.rule} />
    </p>
  );
}

interface ButtonsProps {
  canDelegate: boolean;
  urgesDone: boolean;
  /** The game's own buttons, which come after Undo and after the step's last. */
  before?: ComponentChildren;
  after?: ComponentChildren;
}

export function StepButtons<Choice extends AnyChoice>({ ui, ...props }: Props<Choice> & ButtonsProps) {
  if (ui.playback.playing.value) return <SkipButton onClick={() => ui.playback.skip()} />;
  const { can_undo, your_turn } = ui.session.picture.value;
  if (!your_turn && !can_undo) return null;
  const done = ui.view.choices.find(({ verb }) => verb === "done");
  return (
    <>
      <UndoButton key="undo" session={ui.session} onClick={() => void ui.undo()} />
      {props.before}
      <button key="delegate" disabled={!props.canDelegate} onClick={() => void ui.delegate()}>
        Do it for me
      </button>
      {done && <ChoiceButton key="done" ui={ui} choice={done} class={props.urgesDone ? "primary" : undefined} />}
      {props.after}
    </>
  );
}
