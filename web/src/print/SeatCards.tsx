/** A card for each seat of a game, with its link as a QR code. */
import { Qr } from "../art/Qr";
import { invitationKey, type HostedGame } from "../net/saved";
import { reachable } from "../net/server";
import { seatName, seatStyle } from "../seats/names";
import type { Picture, ScenarioInfo } from "../wire";
import { numbered, type Part } from "./kit";
import { chunks } from "./paper";

const ON_A_PAGE = 6;

export interface Card {
  seat: string;
  /** Where the seat has several links. */
  member: string | undefined;
  /** Missing if this browser does not hold it. */
  url: string | undefined;
}

/** From the host's picture. The referee keeps no link that it could show again. */
export function cardsOf(seats: string[], { players, links }: Picture, invitations: HostedGame["invitations"]): Card[] {
  return seats
    .filter((seat) => players[seat] === "human")
    .flatMap((seat) =>
      (links?.[seat] ?? []).map((member, _, team) => ({
        seat,
        member: team.length > 1 ? member : undefined,
        url: invitations[invitationKey(seat, member)]?.url,
      })),
    );
}

export function holderOf(scenario: ScenarioInfo, { seat, member }: Card): string {
  return member ? `${seatName(scenario, seat)}: ${member}` : seatName(scenario, seat);
}

export function seatCards(scenario: ScenarioInfo, cards: Card[]): Part {
  const card = (each: Card) =>
    each.url && (
      <div key={each.url} class={`seat-card ${each.seat}`} style={seatStyle(scenario, each.seat)}>
        <h3>{holderOf(scenario, each)}</h3>
        <p>{scenario.title}</p>
        <Qr text={reachable(each.url)} label={`QR code for ${holderOf(scenario, each)}`} />
        <p>Scan it to take this seat. Keep it to yourself: it shows your secrets.</p>
        <code>{reachable(each.url)}</code>
      </div>
    );
  const held = cards.filter(({ url }) => url);
  const bodies = chunks(held, ON_A_PAGE).map((some) => <div class="six">{some.map(card)}</div>);
  return {
    id: "cards",
    name: "Seat cards",
    about: "Each seat’s link as a QR code. Cut them apart, and hand them out face down.",
    once: true,
    pages: () => numbered("Seat cards", bodies),
  };
}
