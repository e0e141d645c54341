/** What every game's `UiController` starts from: the state of its screen that is not the server's. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Point } from "../art/plane";
import type { LogEntry } from "../wire";
import { BoardPlayback } from "./BoardPlayback";
import type { Camera } from "./camera";

export abstract class GameController<View, Entry extends LogEntry, Choice> extends BoardPlayback<View, Entry> {
  abstract readonly camera: Camera;
  /** Of a hex or square. */
  abstract readonly centre: (cell: string) => Point;

  /** The cell under the mouse or the keyboard's cursor. */
  readonly pointed = signal<string | null>(null);
  /** A button or log entry under the mouse, which the board then draws. */
  readonly hoveredChoice = signal<Choice | null>(null);
  readonly hoveredEntry = signal<Entry | null>(null);

  /** Follows the game until the function that it returns is called. */
  start(): () => void {
    const stops = [this.watch(), ...this.subscribe()];
    return () => stops.forEach((stop) => stop());
  }

  /** Starts the game's own effects, and gives a function to stop each. */
  protected abstract subscribe(): (() => void)[];

  /** Those that are the same in every game. */
  get frameProps() {
    return {
      session: this.session,
      shown: this.playback.shown.value,
      isMyTurn: this.isMyTurn.value,
      onPointAtEntry: (entry: Entry | null) => (this.hoveredEntry.value = entry),
    };
  }
}

export function useController<Ui extends { start(): () => void }, Session, Scenario>(
  Controller: new (session: Session, scenario: Scenario) => Ui,
  { session, scenario }: { session: Session; scenario: Scenario },
): Ui {
  const ui = useMemo(() => new Controller(session, scenario), [session, scenario]);
  useLayoutEffect(() => ui.start(), [ui]);
  return ui;
}
