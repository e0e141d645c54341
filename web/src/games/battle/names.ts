/** What a battle's page calls those who fight it. */
import { useMainGame } from "../../seats/mainGame";
import { seatName, seatNames } from "../../seats/names";
import { capital } from "../../words";
import type { UiController } from "./controller";
import type { Names } from "./pieces";
import type { Side } from "./wire";

/** "Blue", or in a campaign the nations on that side. */
export function useNames({ scenario, session }: UiController): Names {
  const { scenario: main } = useMainGame();
  const seatsOn = (side: Side) => scenario.sides.filter((each) => each.side === side).map(({ seat }) => seat);
  return {
    side: (side) => (session.link.battle ? seatNames(main, seatsOn(side)) : capital(side)),
    seat: (seat) => seatName(main, seat),
  };
}
