/** The side panel: whatever the present step needs. */
import { Automatic } from "../../shell/Menu";
import { RuleLink } from "../../shell/RuleBook";
import { Throw } from "../../shell/Throw";
import { Briefing } from "./Briefing";
import { ChoiceList, Compass } from "./Choices";
import { ChainCard, RollCard } from "./Combat";
import { HiddenGroups } from "./Hidden";
import type { Orders } from "./orders";
import { PieceCard, PieceHead } from "./PieceCard";
import { concerned, handsPieces, kindOf, nameOf } from "./pieces";
import { Chip } from "./Placed";
import { Result } from "./Result";
import type { Choice, PieceId, Step } from "./wire";

const COMBAT: Step[] = ["abilities", "glancing", "rerolls", "criticals", "wounds"];

/** Pieces to pick up without finding them on the board. */
export function Tray({ orders, pieces, label }: { orders: Orders; pieces: PieceId[]; label: string }) {
  if (pieces.length === 0) return null;
  return (
    <div class="tray" role="group" aria-label={label}>
      {pieces.map((piece) => {
        const name = nameOf(orders.scenario, orders.view, piece);
        return (
          <button
            key={piece}
            aria-label={name}
            title={name}
            aria-pressed={piece === orders.selected.value}
            onClick={() => orders.select(piece)}
          >
            <Chip scenario={orders.scenario} view={orders.view} piece={piece} />
          </button>
        );
      })}
    </div>
  );
}

function hasOwnControl({ verb, piece }: Choice): boolean {
  return (
    ["done", "face", "lift", "army", "role", "glance", "critical"].includes(verb) ||
    (piece !== undefined && kindOf(piece) === "die")
  );
}

/** The dice, or whoever is acting, while the log plays out. */
function Watched({ orders }: { orders: Orders }) {
  const [entry, thrown] = [orders.latest.value, orders.throwing.value];
  if (thrown.length > 0) return <Throw entries={thrown} look="live" />;
  const [piece] = entry ? concerned(entry) : [];
  return piece ? <PieceHead orders={orders} piece={piece} /> : null;
}

export function Panel({ orders }: { orders: Orders }) {
  const { view } = orders;
  const [selected, pinned, playing] = [orders.selected.value, orders.pinned.value, orders.playback.playing.value];
  if (playing) return <Watched orders={orders} />;
  if (pinned) {
    return (
      <div class="pinned stack">
        <ChoiceList orders={orders} choices={pinned.choices} />
        <button onClick={() => orders.cancel()}>Cancel</button>
      </div>
    );
  }

  const card = selected && kindOf(selected) !== "die" ? selected : null;
  const listed = view.choices.filter((choice) => !hasOwnControl(choice));
  const tray = <Tray orders={orders} pieces={view.step === "groups" ? [] : view.ready} label="Still to act" />;
  if (card && !view.roll) {
    return (
      <>
        <PieceCard key={card} orders={orders} piece={card} />
        {handsPieces(view) && view.ready.some((piece) => piece !== card) && tray}
      </>
    );
  }
  if (view.step === "over") return <Result orders={orders} />;

  // Tokens are many and alike, so in the action phase they share a row.
  const tokens = view.step === "action" ? listed.filter((choice) => choice.verb === "activate") : [];
  const asked = view.chains.filter((chain) =>
    listed.some(({ piece, target }) => chain.members.includes(target ?? piece ?? "")),
  );
  return (
    <>
      {view.roll && <RollCard orders={orders} roll={view.roll} />}
      {orders.session.isReplay && <HiddenGroups orders={orders} />}
      <ChoiceList orders={orders} choices={listed.filter((choice) => !tokens.includes(choice))} />
      {view.step === "abilities" &&
        asked.map((chain) => <ChainCard key={chain.members[0]} orders={orders} chain={chain} />)}
      <Compass orders={orders} choices={orders.facings.value} title={`Face ${orders.facings.value[0]?.piece ?? ""}`} />
      {view.step === "action" && view.ready.length > 0 && <h2 class="caption">Still to act: {view.ready.length}</h2>}
      {tray}
      {tokens.length > 0 && (
        <>
          <h2 class="caption">
            Pick a token to spring its ambush <RuleLink rule={tokens[0]?.rule} />
          </h2>
          <Tray orders={orders} pieces={tokens.flatMap(({ piece }) => piece ?? [])} label="Tokens" />
        </>
      )}
      {orders.due.value && COMBAT.includes(view.step) && <Automatic session={orders.session} />}
      {!COMBAT.includes(view.step) && (view.round <= 1 || listed.length + view.ready.length === 0) && (
        <Briefing orders={orders} />
      )}
    </>
  );
}
