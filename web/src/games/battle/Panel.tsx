/** The side panel: whatever the present step needs. */
import { pace, PACES } from "../../net/saved";
import { ChoiceButton, Verdict } from "../../shell/Controls";
import { Automatic } from "../../shell/Menu";
import { RuleLink } from "../../shell/RuleBook";
import { Throw } from "../../shell/Throw";
import { seatName, useVenue } from "../../shell/venue";
import { capital, counted } from "../../words";
import { ElementCard, ElementHead, GroupCard } from "./Cards";
import { CombatCard, Combats, Matchup, Outcome } from "./Combat";
import { Aftermath } from "./InCampaign";
import type { Orders } from "./orders";
import { SIDES } from "./pieces";
import { SUSPENSE } from "./staging";
import { Shelves } from "./Trays";
import type { Choice } from "./wire";

interface Props {
  orders: Orders;
}

/** The combat, the dice or whoever is acting, while the log plays out. */
function Watched({ orders }: Props) {
  const [entry, fought] = [orders.latest.value, orders.lastCombat.value];
  if (fought?.combat) {
    const isNews = !orders.isForeseen(fought);
    const wait = isNews && orders.playback.playing.value ? SUSPENSE * PACES[pace.value] : 0;
    return (
      <div key={fought.n} class="watched" style={{ "--wait": `${wait}ms` }}>
        <CombatCard combat={fought.combat} odds={isNews} />
        <Outcome combat={fought.combat} />
      </div>
    );
  }
  if (entry?.dice) return <Throw entries={[entry]} look="live" />;
  const piece = entry?.piece ?? entry?.legs?.[0]?.piece;
  return piece ? <ElementHead orders={orders} piece={piece} /> : null;
}

function Pinned({ orders, choices }: Props & { choices: Choice[] }) {
  return (
    <div class="pinned stack">
      <div class="row even">
        {choices.map((choice) => (
          <ChoiceButton key={choice.action} orders={orders} choice={choice} class="primary">
            {choice.label}
            {choice.pips !== undefined && ` (${counted(choice.pips, "PIP")})`}
          </ChoiceButton>
        ))}
        <button onClick={() => (orders.pinned.value = null)}>Cancel</button>
      </div>
      <Combats combats={choices[0]?.fights ?? []} />
    </div>
  );
}

/** The roll on show, with the others to choose instead or the friends who could aid it. */
function Rolls({ orders }: Props) {
  const [aim, aims] = [orders.aim.value, orders.aims.value];
  const combat = orders.view.volley ?? aim?.combat;
  const aids = orders.choices.value.filter(({ verb }) => verb === "aid");
  return (
    <>
      {combat && <CombatCard combat={combat} />}
      {aids.map((choice) => (
        <ChoiceButton key={choice.action} orders={orders} choice={choice} class="option">
          {choice.label}
          {choice.pips !== undefined && ` (${counted(choice.pips, "PIP")})`}
          {choice.combat && <Matchup combat={choice.combat} />}
        </ChoiceButton>
      ))}
      {aims.length > 1 && (
        <div class="options" role="group" aria-label="Rolls to choose from">
          {aims.map((choice) => (
            <button
              key={choice.action}
              class="option"
              data-aim={choice.action}
              aria-pressed={choice === aim}
              onClick={() => orders.takeAim(choice)}
            >
              {choice.combat && <Matchup combat={choice.combat} />}
            </button>
          ))}
        </div>
      )}
      {orders.due.value && <Automatic session={orders.session} />}
    </>
  );
}

const ADVICE = [
  { rule: "B8", text: "Each bound a die gives you PIPs. One PIP moves one element, or a whole group." },
  { rule: "B10", text: "Drag along elements that stand in line to move them together." },
  { rule: "B19", text: "Enemies front to front fight. A friend beside the enemy costs it 1, so a longer line tells." },
];

function Briefing({ orders: { view, scenario, seat, session } }: Props) {
  const venue = useVenue();
  if (!view.side || !seat || session.isReplay) return <p class="aside">{scenario.summary}</p>;
  return (
    <div class="briefing">
      <h2 class={`owned ${view.side}`}>
        You are {seatName(venue.scenario, seat)}
        {seat !== view.side && !session.link.battle && `, on the ${view.side} side`}
        {view.defender && `, and ${view.defender === view.side ? "defend" : "attack"}`}
      </h2>
      <ul class="advice aside">
        {ADVICE.map(({ rule, text }) => (
          <li key={rule}>
            {text} <RuleLink rule={rule} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Panel({ orders }: Props) {
  const { view } = orders;
  const [hand, pinned] = [orders.hand.value, orders.pinned.value];
  const [piece] = hand;
  if (orders.playback.playing.value) return <Watched orders={orders} />;
  if (pinned) return <Pinned orders={orders} choices={pinned.choices} />;
  if (hand.length > 1) return <GroupCard orders={orders} pieces={hand} />;

  const offField = (
    <Shelves orders={orders} elements={view.elements.filter(({ seat, square }) => seat === orders.seat && !square)} />
  );
  if (piece) {
    return (
      <>
        {["deploy", "arrivals"].includes(view.step) && offField}
        <ElementCard key={piece} orders={orders} piece={piece} />
      </>
    );
  }
  if (view.step === "over" && orders.session.link.battle) return <Aftermath orders={orders} />;
  if (view.step === "over") {
    const losses = SIDES.map(
      (side) => [`${capital(side)} lost`, `${view.losses[side].lost} of ${view.losses[side].of} AP`] as const,
    );
    return <Verdict session={orders.session} winner={view.victor ?? undefined} losses={Object.fromEntries(losses)} />;
  }
  if (view.volley ?? orders.aim.value) return <Rolls orders={orders} />;
  return (
    <>
      {orders.lastCombat.value && !orders.due.value ? (
        <Watched orders={orders} />
      ) : (
        view.step !== "commands" && offField
      )}
      {view.fights.length > 0 ? (
        <>
          <h2 class="caption">To be fought this bound</h2>
          <Combats combats={view.fights} />
        </>
      ) : (
        <Briefing orders={orders} />
      )}
    </>
  );
}
