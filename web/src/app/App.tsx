import { effect, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { ArmiesPage } from "../army/ArmiesPage";
import { LabPage } from "../lab/LabPage";
import { route, unknownAlias } from "../net/address";
import {
  gameHash,
  readArmiesLink,
  readGameLink,
  readLabLink,
  readOddsLink,
  readPrintLink,
  readReplayLink,
  readRuleLink,
  readStudioLink,
  type SeatLink,
} from "../net/links";
import { lockedTokens } from "../net/saved";
import type { Session } from "../net/session";
import { PrintPage } from "../print/PrintPage";
import { ReplayPage } from "./ReplayPage";
import { SeatGuard } from "../seats/SeatGuard";
import { StudioPage } from "../studio/StudioPage";
import type { ScenarioInfo } from "../wire";
import { LinkErrorPage } from "./LinkErrorPage";
import { FrontPage } from "./FrontPage";
import type { GameClient, Games } from "../shell/game";
import { useSession } from "../ui/hooks";
import { LoadingPage } from "../ui/NoticePage";
import { LockSeatPage } from "./LockSeatPage";
import { RuleBookDialog } from "./RuleBookDialog";
import { UnknownAliasPage } from "./UnknownAliasPage";
import { OddsPage } from "./OddsPage";
import { CurrentGame, openRule } from "../ui/RuleBook";
import { StorageNotice } from "./StorageNotice";
import { CurrentMainGame } from "../seats/mainGame";

effect(() => {
  openRule.value = readRuleLink(route.value);
});

interface Opened {
  session: Session;
  scenario: ScenarioInfo;
  client: GameClient;
}

/** Opens one table, the main game or a battle, and shows why if it cannot. */
function Opening(props: { link: SeatLink; games: Games; children: (opened: Opened) => ComponentChildren }) {
  const { link, games, children } = props;
  const attempt = useSignal(0);
  const { value, error } = useSession(link, attempt.value);
  if (error) return <LinkErrorPage why={error.message} busy={error.isBusy} retry={() => attempt.value++} />;
  if (!value) return <LoadingPage />;
  const shutOut = value.session.accessError.value;
  if (shutOut) return <LinkErrorPage why={shutOut.message} />;
  const { game } = value.session.picture.peek();
  const client = games[game];
  if (!client) return <LinkErrorPage why={`This page cannot show the game "${game}". Reload it.`} />;
  if (client.stillMeant) value.session.stillMeant = client.stillMeant;
  return <CurrentGame.Provider value={game}>{children({ ...value, client })}</CurrentGame.Provider>;
}

/** The main game stays live behind its battles, which need to know when it wants the player back. */
function Game({ link, games }: { link: SeatLink; games: Games }) {
  const table = ({ client, ...opened }: Opened) => (
    <client.GameScreen key={gameHash(opened.session.link)} {...opened} />
  );
  if (lockedTokens.value.includes(link.token)) return <LockSeatPage link={link} />;
  return (
    <Opening link={{ ...link, battle: undefined }} games={games}>
      {(main) => (
        <CurrentMainGame.Provider value={{ main: main.session, scenario: main.scenario, client: main.client }}>
          <SeatGuard link={link}>
            {link.battle ? (
              <Opening key={link.battle} link={link} games={games}>
                {table}
              </Opening>
            ) : (
              table(main)
            )}
          </SeatGuard>
        </CurrentMainGame.Provider>
      )}
    </Opening>
  );
}

export function App({ games }: { games: Games }) {
  if (unknownAlias.value) return <UnknownAliasPage />;
  const [link, replay] = [readGameLink(route.value), readReplayLink(route.value)];
  const [armies, studio] = [readArmiesLink(route.value), readStudioLink(route.value)];
  const [odds, lab] = [readOddsLink(route.value), readLabLink(route.value)];
  const kit = readPrintLink(route.value);
  return (
    <>
      <StorageNotice />
      {link ? (
        <Game key={`${link.id}/${link.token}`} link={link} games={games} />
      ) : replay ? (
        <ReplayPage key={`${replay.id}/${replay.token}`} link={replay} games={games} />
      ) : studio ? (
        <StudioPage link={studio} games={games} />
      ) : armies ? (
        <ArmiesPage link={armies} games={games} />
      ) : odds ? (
        <OddsPage game={odds} games={games} />
      ) : kit ? (
        <PrintPage key={route.value} link={kit} games={games} />
      ) : lab ? (
        <LabPage link={lab} games={games} />
      ) : (
        <FrontPage games={games} />
      )}
      <RuleBookDialog />
    </>
  );
}
