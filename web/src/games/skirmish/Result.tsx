import { SaveRecord } from "../../shell/Menu";
import { capital } from "../../words";
import type { Orders } from "./orders";
import { SEATS } from "./pieces";

export function Result({ orders }: { orders: Orders }) {
  const { winners } = orders.session.picture.value;
  const [winner = ""] = winners;
  const { figures, carts } = orders.view;
  const losses = [
    ...SEATS.map((seat) => ({ name: `${capital(seat)} lost`, pieces: figures.filter((one) => one.seat === seat) })),
    { name: "Carts wrecked", pieces: carts },
  ].filter(({ pieces }) => pieces.length > 0);
  return (
    <div class={`result ${winner}`}>
      <p>{orders.seat && winner ? (winners.includes(orders.seat) ? "Victory" : "Defeat") : "The game is over"}</p>
      <h2 class="owned">{winner ? `${capital(winner)} wins` : "Nobody wins"}</h2>
      <dl class="factors">
        {losses.map(({ name, pieces }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {pieces.filter(({ status }) => status === "dead").length} of {pieces.length}
            </dd>
          </div>
        ))}
      </dl>
      <div class="row">
        <a class="button primary" href="#/">
          Play again
        </a>
        <SaveRecord session={orders.session} />
      </div>
    </div>
  );
}
