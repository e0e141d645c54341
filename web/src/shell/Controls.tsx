/** Buttons and signs that every game's table has. */
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Glyph } from "../art/Glyph";
import type { Session } from "../net/session";
import { CloseButton } from "../ui/Fields";
import { capital } from "../words";
import { HowToCheck, SaveRecord, WatchReplay } from "./Record";

export type Chooser<Choice> = { hoveredChoice: Signal<Choice | null>; choose(choice: Choice): Promise<unknown> };

interface ChoiceProps<Choice> {
  ui: Chooser<Choice>;
  choice: Choice;
  class?: string;
  label?: string;
  children?: ComponentChildren;
}

/** Pointing at it shows on the board what it would do. */
export function ChoiceButton<Choice extends { action: string; label: string }>(props: ChoiceProps<Choice>) {
  const { ui, choice, class: look, label, children = choice.label } = props;
  const hover = (hoveredChoice: Choice | null) => () => (ui.hoveredChoice.value = hoveredChoice);
  return (
    <button
      class={look}
      aria-label={label}
      data-action={choice.action}
      onClick={() => void ui.choose(choice)}
      onPointerEnter={hover(choice)}
      onPointerLeave={hover(null)}
      onFocus={hover(choice)}
      onBlur={hover(null)}
    >
      {children}
    </button>
  );
}

export function SkipButton({ onClick }: { onClick: () => void }) {
  return (
    <button class="skip" onClick={onClick}>
      <Glyph name="skip" /> Skip
    </button>
  );
}

export function UndoButton({ session, onClick }: { session: Session; onClick: () => void }) {
  return (
    <button
      class="undo"
      data-repeats
      aria-label="Undo"
      title="Undo (U)"
      disabled={!session.picture.value.can_undo}
      onClick={onClick}
    >
      <Glyph name="undo" /> <span>Undo</span>
    </button>
  );
}

export function DeselectButton({ onClick }: { onClick: () => void }) {
  return <CloseButton label="Let go" onClick={onClick} />;
}

/** Numbers under their names. */
export function NumberList({ of }: { of: Record<string, string | number> }) {
  return (
    <dl class="factors">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function AfterTheGame({ session }: { session: Session }) {
  if (session.isReplay) return null;
  return (
    <>
      <div class="row">
        <a class="button primary" href="#/">
          Play again
        </a>
        <WatchReplay session={session} />
        <SaveRecord session={session} />
      </div>
      <HowToCheck />
    </>
  );
}

/** `winner` is a seat or a side. */
export function GameResult(props: {
  session: Session;
  winner: string | undefined;
  losses: Record<string, string>;
  children?: ComponentChildren;
}) {
  const { session, winner = "", losses } = props;
  const { seat, winners } = session.picture.value;
  return (
    <div class={`result ${winner}`}>
      <p>{seat && winner ? (winners.includes(seat) ? "Victory" : "Defeat") : "The game is over"}</p>
      <h2 class="owned">{winner ? `${capital(winner)} wins` : "Nobody wins"}</h2>
      {props.children}
      <NumberList of={losses} />
      <AfterTheGame session={session} />
    </div>
  );
}
