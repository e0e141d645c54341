/** What a click on a hex means. It picks among the referee's choices, and judges nothing itself. */
import { DIRECTIONS, neighbour } from "../../hex/geometry";
import { autoSelects, figureOf, isOfAnArea, isOnMap, kindOf, ownerOf, piecesAt, profileOf, ROADBLOCK } from "./pieces";
import type { Choice, Hex, PieceId, Scenario, Seat, View } from "./wire";

export interface ClickContext {
  scenario: Scenario;
  view: View;
  seat: Seat | null;
  selected: PieceId | null;
  /** The view's choices and the selected piece's preview. */
  choices: Choice[];
  /** Where a hex can be reached both ways; null leaves it to the referee's order. */
  sneaking: boolean | null;
}

type Click =
  /** The first is the likeliest. */
  | { kind: "offer"; choices: [Choice, ...Choice[]] }
  | { kind: "select"; piece: PieceId | null }
  /** Take a placed piece back, to put it down here. */
  | { kind: "shift"; lift: Choice }
  /** Not on offer: post it all the same, to learn why. */
  | { kind: "ask"; action: string };

function offer(choices: Choice[]): Click | undefined {
  const [first, ...rest] = choices;
  return first && { kind: "offer", choices: [first, ...rest] };
}

/** The selected piece's best way into each hex that it can reach, and the other ways after it. */
export function destinations({ choices, selected, sneaking }: ClickContext): Map<Hex, Choice[]> {
  const ways = choices.filter(
    (choice) => choice.piece === selected && (choice.verb === "move" || choice.verb === "place"),
  );
  const unwanted = (way: Choice) => Number(sneaking !== null && sneaking !== (way.sneak ?? false));
  ways.sort((a, b) => unwanted(a) - unwanted(b));
  const found = new Map<Hex, Choice[]>();
  // A cart is steered by its leading end; the roadblock by its middle, or failing that by any part.
  const grips = ways.flatMap((way) => {
    const hexes = way.hexes ?? [];
    if (selected !== ROADBLOCK) return hexes.slice(0, 1).map((hex) => ({ hex, way, offset: 0 }));
    return hexes.map((hex, index) => ({ hex, way, offset: Math.abs(index - (hexes.length - 1) / 2) }));
  });
  for (const { hex, way } of grips.sort((a, b) => a.offset - b.offset))
    found.set(hex, [...(found.get(hex) ?? []), way]);
  return found;
}

/** The safest, then the shortest, of the moves that end facing a piece. */
function charge(context: ClickContext, target: PieceId): Choice[] {
  const price = ({ free_attack, ap = 0, cost = 0 }: Choice) => (free_attack ? 1000 : 0) + 100 * ap + cost;
  return [...destinations(context).values()]
    .flatMap(([way]) => (way?.faces?.includes(target) ? [way] : []))
    .sort((a, b) => price(a) - price(b))
    .slice(0, 1);
}

/** The obvious thing to do to a piece, with the one selected. */
function against(
  { scenario, view, seat }: ClickContext,
  selected: PieceId,
  target: PieceId,
  hex: Hex,
): string | undefined {
  if (kindOf(selected) === "die") return `put ${selected} ${target}`;
  if (ownerOf(view, selected) !== seat || ownerOf(view, target) === seat) return undefined;
  if (view.step === "targets" && ["cart", "roadblock"].includes(kindOf(target))) return `attack ${selected} ${target}`;
  if (view.step !== "action" || !view.ready.includes(selected)) return undefined;
  const shoots = (profileOf(scenario, view, selected)?.ranged_dice ?? 0) > 0 && kindOf(target) !== "token";
  return shoots ? `shoot ${selected} ${target}` : `move ${selected} ${hex}`;
}

export function clickAt(context: ClickContext, hex: Hex): Click {
  const { scenario, view, seat, selected, choices } = context;
  const here = piecesAt(view, hex);
  const own = choices.filter((choice) => choice.piece === selected);
  const onMap = isOnMap(scenario, hex);
  const offered =
    offer(choices.filter((choice) => isOfAnArea(choice) && choice.hexes?.includes(hex))) ??
    offer(own.filter((choice) => choice.target && here.includes(choice.target))) ??
    offer(destinations(context).get(hex) ?? []) ??
    offer(
      own.filter(
        (choice) =>
          choice.verb === "exit" &&
          !onMap &&
          view.exit.some((end) => DIRECTIONS.some((side) => neighbour(end, side) === hex)),
      ),
    );
  if (offered) return offered;

  const [top] = here;
  if (top) {
    const action = selected && against(context, selected, top, hex);
    // A figure that shoots is told why it cannot, and is not sent into a fight instead.
    const closing = action?.startsWith("move") ? offer(charge(context, top)) : undefined;
    if (closing) return closing;
    // Nobody means to move onto an enemy: one that is out of reach is only looked at.
    const looking = action?.startsWith("move") && ["figure", "cart"].includes(kindOf(top));
    return action && !looking ? { kind: "ask", action } : { kind: "select", piece: top === selected ? null : top };
  }
  if (view.step === "entry" && onMap && choices.length > 0) return { kind: "ask", action: `entry ${hex}` };
  if (!selected || !onMap || kindOf(selected) === "die" || ownerOf(view, selected) !== seat)
    return { kind: "select", piece: null };

  const lift = own.find((choice) => choice.verb === "lift");
  if (lift && autoSelects(view)) return { kind: "shift", lift };
  const from = figureOf(view, selected)?.hex;
  const side = from && DIRECTIONS.find((direction) => neighbour(from, direction) === hex);
  const placing = ["ambush", "carts", "deploy", "line_up"].includes(view.step);
  if (!placing && ["token", "roadblock"].includes(kindOf(selected))) return { kind: "select", piece: null };
  return (
    offer(own.filter((choice) => choice.verb === "face" && choice.facing === side)) ?? {
      kind: "ask",
      action: `${placing ? "place" : "move"} ${selected} ${hex}`,
    }
  );
}

/** Dice would be rolled, or the turn would pass, so a stray tap could not be undone. */
export function isFinal(choice: Choice): boolean {
  return (Boolean(choice.free_attack ?? choice.odds) && choice.verb !== "put") || isOfAnArea(choice);
}
