/** A reel on its game's own table, above the controls that wind it. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Glyph } from "../art/Glyph";
import { Dialog } from "../shell/Dialog";
import type { GameClient } from "../shell/game";
import { PaceField } from "../shell/Menu";
import { BookLink, CurrentGame } from "../shell/RuleBook";
import { CurrentVenue } from "../shell/venue";
import { CurrentReplay, type Replaying } from "./context";
import type { Projector } from "./projector";
import { Transport, type Pin } from "./Transport";
import type { Reel } from "./wire";

export interface Showing<Shown extends Reel = Reel> {
  projector: Projector<Shown>;
  client: GameClient;
}

interface Props extends Replaying {
  main: Showing;
  /** The main game, or one of its battles. */
  shown: Showing;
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

export function Screen({ main, shown: { projector, client }, pins = [], controls, children, ...replaying }: Props) {
  const { scenario, battle, seat } = projector.reel;
  const venue = { main: main.projector.session, scenario: main.projector.reel.scenario, client: main.client };
  const helping = useSignal(false);
  return (
    <CurrentGame.Provider value={scenario.game}>
      <div class="replay-page">
        <CurrentVenue.Provider value={venue}>
          <CurrentReplay.Provider value={{ ...replaying, isCaughtUp: projector.isCaughtUp }}>
            <client.Table key={`${battle} ${seat ?? ""}`} session={projector.session} scenario={scenario} />
          </CurrentReplay.Provider>
        </CurrentVenue.Provider>
        <button class="quiet replay-menu" aria-label="Menu" onClick={() => (helping.value = true)}>
          <Glyph name="menu" />
        </button>
        <Transport key={battle} projector={projector} round={client.lab.round} pins={pins}>
          {controls}
        </Transport>
        {children}
        {helping.value && <Help onClose={() => (helping.value = false)} />}
      </div>
    </CurrentGame.Provider>
  );
}
