/** A reel on its game's own table, above the controls that wind it. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Glyph } from "../art/Glyph";
import { CurrentReplay, type ReplaySlots } from "../shell/ReplayFrame";
import { Dialog } from "../ui/Dialog";
import type { GameClient } from "../shell/game";
import { PaceField } from "../shell/Menu";
import { BookLink, CurrentGame } from "../ui/RuleBook";
import { CurrentMainGame } from "../seats/mainGame";
import type { ReplayCursor } from "./cursor";
import { PlaybackControls, type Pin } from "./PlaybackControls";
import type { ReplayTrack } from "./wire";

export interface ReplayTable<Shown extends ReplayTrack = ReplayTrack> {
  cursor: ReplayCursor<Shown>;
  client: GameClient;
}

interface Props extends ReplaySlots {
  main: ReplayTable;
  /** The main game, or one of its battles. */
  shown: ReplayTable;
  pins?: Pin[];
  /** Beside the slider. */
  controls?: ComponentChildren;
  /** Over the side panel. */
  children?: ComponentChildren;
}

function Help({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Replay" onClose={onClose}>
      <PaceField />
      <p>
        Space or P plays and pauses. The left and right arrows step, as do the comma and the full stop while the board
        has the arrows. Page Up and Page Down, or [ and ], go a round at a time. Home and End go to either end.
      </p>
      <BookLink class="button">Rule book</BookLink>
    </Dialog>
  );
}

export function ReplayScreen({ main, shown: { cursor, client }, pins = [], controls, children, ...slots }: Props) {
  const { scenario, battle, seat } = cursor.track;
  const mainGame = { main: main.cursor.session, scenario: main.cursor.track.scenario, client: main.client };
  const helping = useSignal(false);
  return (
    <CurrentGame.Provider value={scenario.game}>
      <div class="replay-page">
        <CurrentMainGame.Provider value={mainGame}>
          <CurrentReplay.Provider value={{ ...slots, isCaughtUp: cursor.isCaughtUp }}>
            <client.GameScreen key={`${battle} ${seat ?? ""}`} session={cursor.session} scenario={scenario} />
          </CurrentReplay.Provider>
        </CurrentMainGame.Provider>
        <button class="quiet replay-menu" aria-label="Menu" onClick={() => (helping.value = true)}>
          <Glyph name="menu" />
        </button>
        <PlaybackControls key={battle} cursor={cursor} round={client.lab.round} pins={pins}>
          {controls}
        </PlaybackControls>
        {children}
        {helping.value && <Help onClose={() => (helping.value = false)} />}
      </div>
    </CurrentGame.Provider>
  );
}
