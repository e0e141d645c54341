import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { gameHash, readGameLink, readKey, readOddsLink, readRuleLink, type SeatLink } from "../net/links";
import { creationKey } from "../net/saved";
import { Session } from "../net/session";
import type { Billing } from "../wire";
import { Front } from "./Front";
import type { Games } from "./game";
import { useLoaded } from "./hooks";
import { OddsPage } from "./OddsPage";
import { CurrentGame, openRule, RuleBook } from "./RuleBook";

const hash = signal("");

function follow(): void {
  const key = readKey(location.hash);
  if (key) {
    creationKey.update(() => key);
    history.replaceState(null, "", location.pathname);
  }
  openRule.value = readRuleLink(location.hash);
  hash.value = location.hash;
}

follow();
addEventListener("hashchange", follow);

function Closed({ why, retry }: { why: string; retry?: () => void }) {
  return (
    <main class="notice-page">
      <h1>This link does not open a game</h1>
      <p role="alert">{why}</p>
      <p class="row">
        {retry && <button onClick={retry}>Try again</button>}
        <a class="button primary" href="#/">
          Front page
        </a>
      </p>
    </main>
  );
}

function Game({ link, games }: { link: SeatLink; games: Games }) {
  const attempt = useSignal(0);
  const { value, error } = useLoaded(async () => {
    const session = await Session.open(link);
    return { session, scenario: await session.ask<Billing>("/scenario") };
  }, attempt.value);
  useEffect(() => {
    value?.session.connect();
    return () => value?.session.close();
  }, [value]);

  if (error) return <Closed why={error.message} retry={() => attempt.value++} />;
  if (!value) {
    return (
      <main class="notice-page">
        <h1>Laying out the map…</h1>
      </main>
    );
  }
  const shutOut = value.session.shutOut.value;
  if (shutOut) return <Closed why={shutOut.message} />;
  const { game } = value.session.picture.peek();
  const client = games[game];
  if (!client) return <Closed why={`This page cannot show the game "${game}". Reload it.`} />;
  return (
    <CurrentGame.Provider value={game}>
      <client.Table {...value} />
    </CurrentGame.Provider>
  );
}

export function App({ games }: { games: Games }) {
  const link = readGameLink(hash.value);
  const odds = readOddsLink(hash.value);
  return (
    <>
      {link ? (
        <Game key={gameHash(link)} link={link} games={games} />
      ) : odds ? (
        <OddsPage game={odds} games={games} />
      ) : (
        <Front games={games} />
      )}
      <RuleBook />
    </>
  );
}
