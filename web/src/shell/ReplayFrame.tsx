/** The page round a game's board in a replay. */
import type { Signal } from "@preact/signals";
import { createContext, type ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { WithDice, type ShownEntry } from "./Log";
import { SidePanel, type SidePanelProps } from "./SidePanel";

/** What a replay gives a game's table. */
export interface ReplaySlots {
  /** In the top bar, before the state of play. */
  head: ComponentChildren;
  /** At the top of the panel. */
  lead?: ComponentChildren;
  /** Over the board. */
  toasts?: ComponentChildren;
  /** The battles that can be opened. */
  battles: number[];
  onBattle: (battle: number) => void;
}

/** The frame sets `isCaughtUp` once the board has played its log out. */
type Replay = ReplaySlots & { isCaughtUp: Signal<boolean> };

export const CurrentReplay = createContext<Replay | null>(null);

/** What a game shows both live and in a replay. */
export interface TableProps<Entry extends ShownEntry> extends SidePanelProps<Entry> {
  status: ComponentChildren;
  buttons: ComponentChildren;
  board: ComponentChildren;
  /** Over the board, in a step that happens away from it. */
  overlay: ComponentChildren;
}

export function ReplayFrame<Entry extends ShownEntry>({ replay, ...props }: TableProps<Entry> & { replay: Replay }) {
  const log = props.session.log.value;
  const isCaughtUp = props.shown >= log.length;
  useLayoutEffect(() => void (replay.isCaughtUp.value = isCaughtUp), [isCaughtUp]);
  const latest = log[Math.min(props.shown, log.length) - 1];
  return (
    <div class="table replaying" data-revision={props.session.picture.value.revision}>
      <header class="bar">
        {replay.head}
        {props.status}
      </header>
      <main>
        <div class="prompt" role="status">
          <p class="latest-entry">{latest ? <WithDice entry={latest} /> : "The game begins."}</p>
        </div>
        <div class="buttons">{props.buttons}</div>
        <div class="board">
          {props.board}
          {props.overlay}
          <div class="toasts">{replay.toasts}</div>
        </div>
        <SidePanel
          {...props}
          seen={0}
          panel={
            <>
              {replay.lead}
              {props.panel}
            </>
          }
        />
      </main>
    </div>
  );
}
