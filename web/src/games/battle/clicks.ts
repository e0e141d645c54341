/** What a click on a square means. It only sorts the referee's choices; it judges none. */
import { beside, depth } from "../../square/lattice";
import { elementAt, elementOf, fighters, pieceAt, site, squaresOf } from "./pieces";
import type { Choice, Combat, PieceId, Reason, Square, View } from "./wire";

export interface ClickContext {
  view: View;
  /** Null unless the game waits for this viewer. */
  seat: string | null;
  /** The element or group that is selected. */
  selection: PieceId[];
  choices: Choice[];
  /** The shot, spell or fight whose odds are on show. */
  aim?: Choice | undefined;
  limit?: Reason | undefined;
}

type Click =
  | { kind: "select"; pieces: PieceId[] }
  | { kind: "aim"; choice: Choice }
  | { kind: "offer"; choices: [Choice, ...Choice[]] }
  /** Not on offer: the referee is to say why. */
  | { kind: "ask"; action: string }
  | { kind: "refuse"; reason: Reason };

export function ends(choice: Choice | null | undefined): Square[] {
  return choice?.legs?.flatMap(({ path }) => path.at(-1) ?? []) ?? [];
}

/** Where a group's front rank would stand. */
function frontOf(choice: Choice): Square[] {
  const squares = ends(choice);
  return squares.filter((square) => !squares.includes(beside(square, choice.legs?.[0]?.facing ?? "N")));
}

/** The squares that stand for each move. A straight advance has all its front; one that edges, what is left over. */
export function destinations(choices: Choice[]): Map<Square, [Choice, ...Choice[]]> {
  const found = new Map<Square, [Choice, ...Choice[]]>();
  const claim = (squares: Square[], choice: Choice) => {
    for (const square of squares) if (!found.has(square)) found.set(square, [choice]);
  };
  const advances = choices.filter(({ verb }) => verb === "advance");
  for (const choice of [...advances.filter(({ veer }) => !veer), ...advances.filter(({ veer }) => veer)])
    claim(frontOf(choice), choice);
  for (const choice of choices) {
    if (!choice.square) continue;
    const rival = found.get(choice.square);
    // A file may slant there or wind there, and ends in another shape each way.
    if (choice.verb === "column" && rival && ends(rival[0]).sort().join() !== ends(choice).sort().join())
      rival.push(choice);
    claim([choice.square], choice);
  }
  for (const choice of choices) if (choice.verb === "stronghold") claim(site(choice.square ?? ""), choice);
  return found;
}

/** The move that fights this enemy on the best terms, by the shortest way. */
function closingWith(enemy: PieceId, { choices, selection }: ClickContext): Choice | undefined {
  const isIt = (fight: Combat) => fight.b.piece === enemy && fighters(fight).some((one) => selection.includes(one));
  const ways = choices.flatMap((choice) => {
    const fight = choice.verb === "face" ? undefined : choice.fights?.find(isIt);
    const steps = (choice.legs?.[0]?.path.length ?? 0) + (choice.veer ? 0.5 : 0);
    return fight ? [{ choice, edge: fight.a.total - fight.b.total, steps }] : [];
  });
  return ways.sort((one, other) => other.edge - one.edge || one.steps - other.steps)[0]?.choice;
}

/** The facings that cost nothing: after a move, in deployment, or when the element must turn. */
export function freeFacings({ view, selection, choices }: ClickContext): Choice[] {
  const verb = view.step === "turning" ? "turn" : "face";
  return selection.length === 1
    ? choices.filter((choice) => choice.verb === verb && choice.piece === selection[0])
    : [];
}

function inCombat(piece: PieceId, { view, seat, selection, choices, aim }: ClickContext): Click | undefined {
  const offer = (choice: Choice | undefined): Click | undefined => choice && { kind: "offer", choices: [choice] };
  if (view.step === "aiding") {
    const rolls = piece === view.volley?.b.piece;
    return offer(choices.find((choice) => (rolls ? choice.verb === "done" : choice.piece === piece)));
  }
  const verb = { spells: "cast", shooting: "shoot" }[view.step as string];
  const isEnemy = elementOf(view, piece)?.side !== view.side;
  const by = selection.find((one) => elementOf(view, one)?.seat === seat) ?? aim?.piece;
  const involved = choices.filter(({ combat }) => combat?.a.piece === piece || combat?.b.piece === piece);
  if (aim?.combat?.b.piece === piece) return offer(aim);
  const choice = isEnemy
    ? (involved.find((one) => one.piece === by) ?? (verb && selection.includes(by ?? "") ? undefined : involved[0]))
    : involved[(involved.findIndex(({ action }) => action === aim?.action) + 1) % involved.length];
  if (choice) return { kind: "aim", choice };
  return verb && by && isEnemy && elementOf(view, piece)
    ? { kind: "ask", action: `${verb} ${by} ${piece}` }
    : undefined;
}

function unoffered(square: Square, context: ClickContext): Click | undefined {
  const { view, seat, selection, limit } = context;
  const element = elementOf(view, selection[0]);
  if (view.step === "stronghold" && seat) return { kind: "ask", action: `stronghold ${square}` };
  if (element?.seat !== seat || (view.step === "moves" && freeFacings(context).length > 0)) return undefined;
  if (selection.length > 1) {
    const isAhead = squaresOf(view, ...selection).every((from) => depth(from, square, element.facing) > 0);
    return limit && isAhead ? { kind: "refuse", reason: limit } : undefined;
  }
  const verb = { deploy: "place", arrivals: "place", moves: element.square ? "move" : "bring" }[view.step as string];
  return verb ? { kind: "ask", action: `${verb} ${element.id} ${square}` } : undefined;
}

export function clickAt(context: ClickContext, square: Square): Click {
  const { view, selection, choices } = context;
  const offered = destinations(choices).get(square);
  if (offered) return { kind: "offer", choices: offered };

  const piece = pieceAt(view, square);
  const [here] = squaresOf(view, selection[0]);
  const facing = freeFacings(context).find((choice) => here && beside(here, choice.facing ?? "N") === square);
  if (facing && elementAt(view, square)?.side !== view.side) return { kind: "offer", choices: [facing] };
  if (!piece) return unoffered(square, context) ?? { kind: "select", pieces: [] };

  const closing = closingWith(piece, context);
  if (closing) return { kind: "offer", choices: [closing] };
  return inCombat(piece, context) ?? { kind: "select", pieces: selection.join() === piece ? [] : [piece] };
}

/** The group after a drag has reached this element: one longer, or one shorter if the drag has turned back. */
export function sweptTo(group: PieceId[], piece: PieceId): PieceId[] {
  if (group.at(-2) === piece) return group.slice(0, -1);
  return group.includes(piece) ? group : [...group, piece];
}
