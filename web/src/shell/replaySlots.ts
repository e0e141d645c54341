import type { Signal } from "@preact/signals";
import { createContext, type ComponentChildren } from "preact";

/** What a replay gives a game's table. */
export interface ReplaySlots {
  /** In the top bar, before the state of play. */
  head: ComponentChildren;
  /** At the top of the panel. */
  lead?: ComponentChildren;
  /** Over the board. */
  toasts?: ComponentChildren;
  /** Those that can be opened. */
  battles: number[];
  onBattle: (battle: number) => void;
}

/** The table keeps `isCaughtUp` true to whether it has played its log out. */
export const CurrentReplay = createContext<(ReplaySlots & { isCaughtUp: Signal<boolean> }) | null>(null);
