/** What a kit is made from: the scenario as the referee has resolved it, and what one link may see of a game. */
import type { ArmyUpload, Upload } from "../drafts/wire";
import type { CheckedArmy } from "../drafts/wire";
import { call, gamePath, Refusal } from "../net/api";
import type { SeatLink } from "../net/links";
import { creationKey, hostedGames } from "../net/saved";
import { transport } from "../net/transport";
import type { Picture, ScenarioInfo, ScenarioList } from "../wire";
import { cardsOf, type Card } from "./SeatCards";
import { withSettings } from "./settings";

const MISSING = "There is no such scenario here. One that was made in the studio is kept only in that browser.";

export interface KitSource {
  scenario: ScenarioInfo;
  /** Has the referee read a list by this scenario's profiles and limits. */
  check: (army: ArmyUpload) => Promise<CheckedArmy>;
  game?: {
    /** Missing while the armies are being chosen: a pick is secret until then, and this page has no cover. */
    view: unknown;
    /** In the kit of the host's link, on a server. */
    cards: Card[] | undefined;
    /** Where this browser holds the host's link, and the kit is another's. */
    host: SeatLink | undefined;
  };
}

/** A kit is for people, so a clock that is off only because the computer plays is put back. */
const betweenPeople = (scenario: ScenarioInfo) => withSettings(scenario, scenario.between_people ?? {});

export async function bundledSource(name: string): Promise<KitSource> {
  const listed = (await call<ScenarioList>("/scenarios")).scenarios.find((each) => each.name === name);
  if (!listed) throw new Refusal(404, { message: MISSING });
  return {
    scenario: betweenPeople(listed),
    check: (army) => call("/armies/check", undefined, { scenario: name, ...army }),
  };
}

export function uploadSource(scenario: ScenarioInfo, upload: Upload): KitSource {
  return { scenario, check: (army) => call("/armies/check", creationKey.value, { scenario: upload, ...army }) };
}

export async function gameSource(link: SeatLink): Promise<KitSource> {
  // The picture comes first, since the scenario gains the armies that were brought when the lobby closes.
  const picture = await call<Picture>(gamePath(link), link.token);
  const scenario = await call<ScenarioInfo>(gamePath(link, "/scenario"), link.token);
  const [held, isHost] = [hostedGames.value[link.id], picture.role === "host"];
  return {
    scenario: betweenPeople(scenario),
    check: (army) => call(gamePath(link, "/army/check"), link.token, army),
    game: {
      view: picture.phase === "lobby" ? undefined : picture.view,
      cards: isHost && !transport.inBrowser ? cardsOf(scenario.seats, picture, held?.invitations ?? {}) : undefined,
      host: held && !isHost ? { id: link.id, token: held.token } : undefined,
    },
  };
}
