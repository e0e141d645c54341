/** Links between a main game, its battles and the umpire's own page. */
import { Glyph } from "../art/Glyph";
import { gameHash, type SeatLink } from "../net/links";
import type { Session } from "../net/session";
import { useMainGame } from "../seats/mainGame";
import { parentNoun } from "../seats/names";
import { capital } from "../words";

/** A battle that waits for this seat, other than the one that `session` shows. */
export function waitingBattle({ picture, link }: Session): number | undefined {
  return picture.value.battles?.find(({ battle, your_turn }) => your_turn && battle !== link.battle)?.battle;
}

/** From a battle to its main game, and from a seat that the umpire acts for to the umpire's own page. */
export function BackLink({ link }: { link: SeatLink }) {
  const noun = parentNoun(useMainGame().scenario);
  if (!link.battle && !link.as) return null;
  const [name, label, up] = link.battle
    ? [capital(noun), `Back to the ${noun}`, { ...link, battle: undefined }]
    : ["Umpire", "Back to the umpire’s page", { ...link, as: undefined }];
  return (
    <a class="button back-link" href={gameHash(up)} aria-label={label}>
      <Glyph name="next" turn={180} /> <span>{name}</span>
    </a>
  );
}

export function GoToBattle({ battle }: { battle: number }) {
  return (
    <a class="button primary" href={gameHash({ ...useMainGame().main.link, battle })}>
      Go to battle {battle}
    </a>
  );
}

/** Says when the player is waited for in the main game or another battle, and not here. */
export function OtherTableNotices({ session }: { session: Session }) {
  const { main, scenario } = useMainGame();
  const { link, picture } = session;
  const here = picture.value.battles?.find(({ battle }) => battle === link.battle);
  const isIdle = here !== undefined && !picture.value.your_turn;
  const other = waitingBattle(session);
  return (
    <>
      {isIdle && other && (
        <p class="toast with-button" role="status">
          Another battle waits for you. <GoToBattle battle={other} />
        </p>
      )}
      {isIdle && !other && !here.over && main.picture.value.your_turn && (
        <p class="toast with-button" role="status">
          The {parentNoun(scenario)} waits for you.
          <a class="button primary" href={gameHash(main.link)}>
            Go to it
          </a>
        </p>
      )}
    </>
  );
}
