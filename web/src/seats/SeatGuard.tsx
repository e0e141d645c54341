/** Every table of a game is rendered through this, so that none shows secrets that its viewer has not asked for. */
import type { ComponentChildren } from "preact";
import type { SeatLink } from "../net/links";
import { LoadingPage } from "../ui/NoticePage";
import { Covered } from "./Cover";
import { useMainGame } from "./mainGame";
import { seatName } from "./names";
import { isAwaited, isPassedRound, othersAt } from "./passAndPlay";
import { SeatFirst } from "./Sandbox";

/** `link` is the address's. A new token mounts a new guard, but an umpire's link changes seats under the same one. */
export function SeatGuard({ link, children }: { link: SeatLink; children: ComponentChildren }) {
  const { main, scenario } = useMainGame();
  const picture = main.picture.value;
  const [{ title, seat }, isShared] = [picture, isPassedRound(picture)];
  const name = seatName(scenario, seat ?? "");
  const note = isAwaited(picture) ? `The game waits for ${name}.` : `${name} has nothing to decide just now.`;
  return (
    <SeatFirst link={link}>
      {isShared && link.as !== main.link.as ? (
        <LoadingPage />
      ) : (
        <Covered others={othersAt(picture, link)} {...{ isShared, title, scenario, seat, note }}>
          {children}
        </Covered>
      )}
    </SeatFirst>
  );
}
