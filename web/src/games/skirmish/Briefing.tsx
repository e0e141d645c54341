/** What a newcomer needs to know, shown where the panel has room. */
import { RuleLink } from "../../shell/RuleBook";
import { capital } from "../../words";
import type { Orders } from "./orders";
import { scoringAdvice } from "./Score";

function Advice({ orders }: { orders: Orders }) {
  const { view, seat, scenario } = orders;
  const protecting = view.protector === seat;
  const lines = [
    { rule: "K6", text: "Each round, every figure may move or shoot. Then those who face an enemy fight." },
    { rule: "K8", text: "A figure guards its three front hexes: an enemy who steps into one must stop." },
    protecting
      ? { rule: "A12", text: "Break the roadblock with figures that face it, and keep the enemy off the carts." }
      : { rule: "A9", text: "Activate a token when the convoy is in reach, and end your moves facing a cart." },
  ];
  const basics = lines.slice(0, view.carts.length > 0 ? undefined : -1);
  return (
    <ul class="advice aside">
      {[...(view.field ? scoringAdvice(scenario) : []), ...basics].map(({ rule, text }) => (
        <li key={rule}>
          {text} <RuleLink rule={rule} />
        </li>
      ))}
    </ul>
  );
}

export function Briefing({ orders }: { orders: Orders }) {
  const { view, scenario, session } = orders;
  const seat = session.isReplay ? null : orders.seat;
  return (
    <div class="briefing">
      {seat && (
        <h2 class={`owned ${seat}`}>
          You are {capital(seat)}
          {view.protector && `, the ${view.protector === seat ? "Protector" : "Destroyer"}`}
        </h2>
      )}
      {seat && (view.protector ?? view.field) ? <Advice orders={orders} /> : <p class="aside">{scenario.summary}</p>}
    </div>
  );
}
