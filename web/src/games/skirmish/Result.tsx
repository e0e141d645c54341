import { Verdict } from "../../shell/Controls";
import { capital } from "../../words";
import type { Orders } from "./orders";
import { SEATS } from "./pieces";
import { Scorecard } from "./Score";

export function Result({ orders }: { orders: Orders }) {
  const { session, view } = orders;
  const losses = [
    ...SEATS.map((seat) => ({
      name: `${capital(seat)} lost`,
      pieces: view.figures.filter((one) => one.seat === seat),
    })),
    { name: "Carts wrecked", pieces: view.carts },
  ]
    .filter(({ pieces }) => pieces.length > 0)
    .map(
      ({ name, pieces }) =>
        [name, `${pieces.filter(({ status }) => status === "dead").length} of ${pieces.length}`] as const,
    );
  return (
    <Verdict session={session} winner={session.picture.value.winners[0]} losses={Object.fromEntries(losses)}>
      {view.field && <Scorecard orders={orders} field={view.field} />}
    </Verdict>
  );
}
