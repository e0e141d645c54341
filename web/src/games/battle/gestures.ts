/** Clicks, taps, drags and keys on the board. */
import { distance, type Point } from "../../art/plane";
import { isOnHandle } from "../../board/Marks";
import { ARROWS, type Grip } from "../../board/Viewport";
import { SIZE, squareName } from "../../square/lattice";
import { destinations, sweptTo } from "./intent";
import type { Orders } from "./orders";
import { elementAt, elementOf, squaresOf } from "./pieces";
import type { Choice, PieceId, Square } from "./wire";

const sure = () => false;

export class Gestures {
  constructor(private readonly orders: Orders) {}

  point(at: Point | null): void {
    const handle = at && this.handleAt(at);
    this.orders.weighed.value = handle ?? null;
    this.orders.pointed.value = at && !handle ? this.orders.lattice.squareAt(at) : null;
  }

  async pick(at: Point, byTouch: boolean, shift: boolean): Promise<void> {
    const { orders } = this;
    const square = orders.lattice.squareAt(at);
    // A handle is too small for a finger, which taps the square beyond it instead.
    const handle = byTouch ? undefined : this.handleAt(at);
    const fellow = shift ? this.fellowAt(square) : undefined;
    // A finger cannot point first, so it is shown the odds, or its mark on a tiny map, and asked again.
    const unsure = ({ fights, verb }: Choice) =>
      fights !== undefined || (orders.camera.tiny && !["place", "face"].includes(verb));
    if (orders.playback.playing.peek()) orders.playback.skip();
    else if (fellow) this.toggle(fellow);
    else if (handle) await orders.choose(handle);
    else if (square) await orders.pickSquare(square, byTouch ? unsure : sure);
    else orders.select([]);
  }

  /** A drag from one's own element gathers those that it passes over, or else carries that one to a square. */
  grip(from: Point): Grip | undefined {
    const { orders } = this;
    const { lattice, view } = orders;
    const first = elementAt(view, lattice.squareAt(from))?.id;
    if (!first || !orders.due.peek() || !view.ready.includes(first)) return undefined;
    let [group, last] = [[first], from];
    return {
      drag: (to) => {
        // A quick hand skips squares between two events.
        const steps = Math.ceil((4 * distance(last, to)) / SIZE);
        for (let step = 1; step <= steps; step++) {
          const at = { x: last.x + ((to.x - last.x) * step) / steps, y: last.y + ((to.y - last.y) * step) / steps };
          const square = lattice.squareAt(at);
          const fellow = square && distance(at, lattice.centre(square)) < SIZE / 2 ? this.fellowAt(square) : undefined;
          if (fellow) group = sweptTo(group, fellow);
        }
        last = to;
        orders.dragging.value = true;
        orders.pointed.value = group.length === 1 ? lattice.squareAt(to) : null;
        if (orders.hand.peek().join() !== group.join()) orders.select(group);
      },
      drop: (at, byTouch) => {
        orders.dragging.value = false;
        if (byTouch) orders.pointed.value = null;
        if (at && group.length === 1) void this.carry(lattice.squareAt(at), byTouch);
      },
    };
  }

  /** Says whether the key means anything on the board. */
  press(key: string, shift: boolean): boolean {
    const { orders } = this;
    const pointed = orders.pointed.peek();
    const arrow = ARROWS[key];
    if (arrow) this.moveCursor(...arrow, shift);
    else if ((key === "Enter" || key === " ") && pointed) void this.pick(orders.lattice.centre(pointed), false, shift);
    else if (key === "u") void orders.undo();
    else if (key === "g") void this.takeGroup();
    else if (key === "n") {
      orders.selectNext();
      const piece = orders.aim.peek()?.combat?.b.piece ?? orders.hand.peek()[0];
      orders.pointed.value = squaresOf(orders.view, piece)[0] ?? null;
    } else if (key === "Escape") {
      orders.playback.skip();
      orders.session.refusal.value = null;
      orders.select([]);
    } else return false;
    return true;
  }

  /** A finger may only have meant to pan, so its move waits for a tap. */
  private async carry(square: Square | null, byTouch: boolean): Promise<void> {
    const choices = (await this.orders.settled())?.choices ?? [];
    if (square && destinations(choices).has(square))
      await this.orders.pickSquare(square, ({ verb }) => byTouch && verb !== "place");
  }

  /** An element of mine that has yet to move, in my moves. The referee says whether they make a group. */
  private fellowAt(square: Square | null): PieceId | undefined {
    const { view, seat, due } = this.orders;
    const element = elementAt(view, square);
    return due.peek() && view.step === "moves" && element?.seat === seat && !element.moved ? element.id : undefined;
  }

  private fellowsInHand(): PieceId[] {
    const { hand, view } = this.orders;
    return hand.peek().filter((piece) => this.fellowAt(elementOf(view, piece)?.square ?? null));
  }

  private toggle(piece: PieceId): void {
    const group = this.fellowsInHand();
    this.orders.select(group.includes(piece) ? group.filter((other) => other !== piece) : [...group, piece]);
  }

  private async takeGroup(): Promise<void> {
    const [group] = (await this.orders.settled())?.groups ?? [];
    if (group) this.orders.select(group.pieces);
  }

  private moveCursor(right: number, down: number, gathering: boolean): void {
    const { orders } = this;
    const { lattice, view } = orders;
    const pointed = orders.pointed.peek();
    const [start = squareName(lattice.columns >> 1, lattice.rows >> 1)] = [
      ...squaresOf(view, ...orders.hand.peek()),
      ...destinations(orders.choices.peek()).keys(),
    ];
    const { x, y } = lattice.centre(pointed ?? start);
    const square = pointed ? (lattice.squareAt({ x: x + right * SIZE, y: y + down * SIZE }) ?? pointed) : start;
    const swept = gathering ? [pointed, square].flatMap((one) => this.fellowAt(one) ?? []) : [];
    if (swept.length > 0) orders.select(swept.reduce(sweptTo, this.fellowsInHand()));
    orders.pointed.value = square;
    orders.follow([square]);
  }

  private handleAt(at: Point): Choice | undefined {
    const { facings, view, lattice } = this.orders;
    return facings.peek().find(({ piece, facing }) => {
      const [square] = squaresOf(view, piece);
      return square && facing && isOnHandle(at, lattice.centre(square), lattice.bearing(facing));
    });
  }
}
