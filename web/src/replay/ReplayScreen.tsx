/** A replay on its game's own screen, above the playback controls. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Glyph } from "../art/Glyph";
import { CurrentMainGame } from "../seats/mainGame";
import { PaceField } from "../shell/Menu";
import { CurrentReplay, type ReplaySlots } from "../shell/ReplayFrame";
import { Dialog } from "../ui/Dialog";
import { BookLink, CurrentGame, CurrentScenario } from "../ui/RuleBook";
import type { ReplayCursor } from "./cursor";
import { PlaybackControls, type Pin } from "./PlaybackControls";

interface Props extends ReplaySlots {
  main: ReplayCursor;
  /** The main game, or one of its battles. */
  shown: ReplayCursor;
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

export function ReplayScreen({ main, shown, pins = [], controls, children, ...slots }: Props) {
  const [{ scenario, battle, seat }, { client, session, isCaughtUp }] = [shown.track, shown];
  const mainGame = { main: main.session, scenario: main.track.scenario, client: main.client };
  const helping = useSignal(false);
  return (
    <CurrentGame.Provider value={scenario.game}>
      <CurrentScenario.Provider value={scenario}>
        <div class="replay-page">
          <CurrentMainGame.Provider value={mainGame}>
            <CurrentReplay.Provider value={{ ...slots, isCaughtUp }}>
              <client.GameScreen key={`${battle} ${seat ?? ""}`} session={session} scenario={scenario} />
            </CurrentReplay.Provider>
          </CurrentMainGame.Provider>
          <button class="quiet replay-menu" aria-label="Menu" onClick={() => (helping.value = true)}>
            <Glyph name="menu" />
          </button>
          <PlaybackControls key={battle} cursor={shown} pins={pins}>
            {controls}
          </PlaybackControls>
          {children}
          {helping.value && <Help onClose={() => (helping.value = false)} />}
        </div>
      </CurrentScenario.Provider>
    </CurrentGame.Provider>
  );
}
