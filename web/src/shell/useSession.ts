/** Opens a link, and keeps it live until the component ends or another link has opened. */
import { useEffect } from "preact/hooks";
import { gameHash, type SeatLink } from "../net/links";
import { Session } from "../net/session";
import { clientOf } from "../registry";
import { useLoaded } from "../ui/hooks";
export function useSession(link: SeatLink) {
  const loaded = useLoaded(async () => {
    const session = await Session.open(link);
    session.stillMeant = clientOf(session.picture.peek().game)?.stillMeant ?? session.stillMeant;
    return { session, scenario: await session.loadScenario() };
  }, gameHash(link));
  const session = loaded.value?.session;
  useEffect(() => {
    const check = () => document.hidden || session?.checkConnection();
    const events = ["visibilitychange", "pageshow", "online"];
    session?.connect();
    for (const name of events) addEventListener(name, check, true);
    return () => {
      session?.close();
      for (const name of events) removeEventListener(name, check, true);
    };
  }, [session]);
  return loaded;
}
