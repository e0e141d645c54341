/** A live game, or one of its battles. */
import type { ComponentChildren } from "preact";
import { gameHash, type SeatLink } from "../net/links";
import { lockedTokens } from "../net/saved";
import { Session } from "../net/session";
import { clientOf } from "../registry";
import { CurrentMainGame } from "../seats/mainGame";
import { SeatGuard } from "../seats/SeatGuard";
import type { GameClient } from "../shell/game";
import { useSession } from "../shell/useSession";
import { LoadingPage } from "../ui/NoticePage";
import { CurrentGame, CurrentScenario } from "../ui/RuleBook";
import type { ScenarioInfo } from "../wire";
import { LinkErrorPage } from "./LinkErrorPage";
import { LockSeatPage } from "./LockSeatPage";

interface Opened {
  session: Session;
  scenario: ScenarioInfo;
  client: GameClient;
}

/** Opens the main game or a battle, and shows why if it cannot. */
function OpenLink({ link, children }: { link: SeatLink; children: (opened: Opened) => ComponentChildren }) {
  const { value, error, retry } = useSession(link);
  if (error) return <LinkErrorPage why={error.message} busy={error.isBusy} retry={retry} />;
  if (!value) return <LoadingPage />;
  const accessError = value.session.accessError.value;
  if (accessError) return <LinkErrorPage why={accessError.message} />;
  const { game } = value.session.picture.peek();
  const client = clientOf(game);
  if (!client) return <LinkErrorPage why={`This page cannot show the game "${game}". Reload it.`} />;
  return (
    <CurrentGame.Provider value={game}>
      <CurrentScenario.Provider value={value.scenario}>{children({ ...value, client })}</CurrentScenario.Provider>
    </CurrentGame.Provider>
  );
}

/** The main game stays live behind its battles, which need to know when it wants the player back. */
export function GamePage({ link }: { link: SeatLink }) {
  const screen = ({ client, ...opened }: Opened) => (
    <client.GameScreen key={gameHash(opened.session.link)} {...opened} />
  );
  if (lockedTokens.value.includes(link.token)) return <LockSeatPage link={link} />;
  return (
    <OpenLink link={{ ...link, battle: undefined }}>
      {(main) => (
        <CurrentMainGame.Provider value={{ main: main.session, scenario: main.scenario, client: main.client }}>
          <SeatGuard link={link}>
            {link.battle ? (
              <OpenLink key={link.battle} link={link}>
                {screen}
              </OpenLink>
            ) : (
              screen(main)
            )}
          </SeatGuard>
        </CurrentMainGame.Provider>
      )}
    </OpenLink>
  );
}
