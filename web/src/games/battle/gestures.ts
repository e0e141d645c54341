/** Clicks, taps, drags and keys on the board. */
import { distance, type Point } from "../../art/plane";
import { isOnHandle } from "../../board/Marks";
import { ARROWS, type DragHandler } from "../../board/Viewport";
import { SIZE, squareName } from "../../square/lattice";
import { destinations, sweptTo } from "./clicks";
import type { UiController } from "./controller";
import { elementAt, elementOf, squaresOf } from "./pieces";
import type { Choice, PieceId, Square } from "./wire";

const never = () => false;

export class Gestures {
  constructor(private readonly ui: UiController) {}

  point(at: Point | null): void {
    const handle = at && this.handleAt(at);
    this.ui.hoveredChoice.value = handle ?? null;
    this.ui.pointed.value = at && !handle ? this.ui.lattice.squareAt(at) : null;
  }

  async pick(at: Point, byTouch: boolean, shift: boolean): Promise<void> {
    const { ui } = this;
    const square = ui.lattice.squareAt(at);
    // A handle is too small for a finger, which taps the square beyond it instead.
    const handle = byTouch ? undefined : this.handleAt(at);
    const member = shift ? this.movableAt(square) : undefined;
    // A finger cannot point first, so it is shown the odds, or its mark on a tiny map, and asked again.
    const needsConfirming = ({ fights, verb }: Choice) =>
      fights !== undefined || (ui.camera.isTiny && !["place", "face"].includes(verb));
    if (ui.playback.playing.peek()) ui.playback.skip();
    else if (member) this.toggle(member);
    else if (handle) await ui.choose(handle);
    else if (square) await ui.pickSquare(square, byTouch ? needsConfirming : never);
    else ui.select([]);
  }

  /** A drag from one's own element gathers those that it passes over, or else carries that one to a square. */
  dragFrom(from: Point): DragHandler | undefined {
    const { ui } = this;
    const { lattice, view } = ui;
    const first = elementAt(view, lattice.squareAt(from))?.id;
    if (!first || !ui.isMyTurn.peek() || !view.ready.includes(first)) return undefined;
    let [group, last] = [[first], from];
    return {
      drag: (to) => {
        // A quick drag skips squares between two events.
        const steps = Math.ceil((4 * distance(last, to)) / SIZE);
        for (let step = 1; step <= steps; step++) {
          const at = { x: last.x + ((to.x - last.x) * step) / steps, y: last.y + ((to.y - last.y) * step) / steps };
          const square = lattice.squareAt(at);
          const member = square && distance(at, lattice.centre(square)) < SIZE / 2 ? this.movableAt(square) : undefined;
          if (member) group = sweptTo(group, member);
        }
        last = to;
        ui.dragging.value = true;
        ui.pointed.value = group.length === 1 ? lattice.squareAt(to) : null;
        if (ui.selection.peek().join() !== group.join()) ui.select(group);
      },
      drop: (at, byTouch) => {
        ui.dragging.value = false;
        if (byTouch) ui.pointed.value = null;
        if (at && group.length === 1) void this.dropOn(lattice.squareAt(at), byTouch);
      },
    };
  }

  press(key: string, shift: boolean): boolean {
    const { ui } = this;
    const pointed = ui.pointed.peek();
    const arrow = ARROWS[key];
    if (arrow) this.moveCursor(...arrow, shift);
    else if ((key === "Enter" || key === " ") && pointed) void this.pick(ui.lattice.centre(pointed), false, shift);
    else if (key === "u") void ui.undo();
    else if (key === "g") void this.takeGroup();
    else if (key === "n") {
      ui.selectNext();
      const piece = ui.aim.peek()?.combat?.b.piece ?? ui.selection.peek()[0];
      ui.pointed.value = squaresOf(ui.view, piece)[0] ?? null;
    } else if (key === "Escape") {
      ui.playback.skip();
      ui.session.refusal.value = null;
      ui.select([]);
    } else return false;
    return true;
  }

  /** A finger may only have meant to pan, so its move waits for a tap. */
  private async dropOn(square: Square | null, byTouch: boolean): Promise<void> {
    const choices = (await this.ui.settled())?.choices ?? [];
    if (square && destinations(choices).has(square))
      await this.ui.pickSquare(square, ({ verb }) => byTouch && verb !== "place");
  }

  /** An element of mine that has yet to move, in my moves. The referee says whether they make a group. */
  private movableAt(square: Square | null): PieceId | undefined {
    const { view, seat, isMyTurn } = this.ui;
    const element = elementAt(view, square);
    return isMyTurn.peek() && view.step === "moves" && element?.seat === seat && !element.moved
      ? element.id
      : undefined;
  }

  private selectedMovable(): PieceId[] {
    const { selection, view } = this.ui;
    return selection.peek().filter((piece) => this.movableAt(elementOf(view, piece)?.square ?? null));
  }

  private toggle(piece: PieceId): void {
    const group = this.selectedMovable();
    this.ui.select(group.includes(piece) ? group.filter((other) => other !== piece) : [...group, piece]);
  }

  private async takeGroup(): Promise<void> {
    const [group] = (await this.ui.settled())?.groups ?? [];
    if (group) this.ui.select(group.pieces);
  }

  private moveCursor(right: number, down: number, gathering: boolean): void {
    const { ui } = this;
    const { lattice, view } = ui;
    const pointed = ui.pointed.peek();
    const [start = squareName(lattice.columns >> 1, lattice.rows >> 1)] = [
      ...squaresOf(view, ...ui.selection.peek()),
      ...destinations(ui.choices.peek()).keys(),
    ];
    const { x, y } = lattice.centre(pointed ?? start);
    const square = pointed ? (lattice.squareAt({ x: x + right * SIZE, y: y + down * SIZE }) ?? pointed) : start;
    const swept = gathering ? [pointed, square].flatMap((one) => this.movableAt(one) ?? []) : [];
    if (swept.length > 0) ui.select(swept.reduce(sweptTo, this.selectedMovable()));
    ui.pointed.value = square;
    ui.follow([square]);
  }

  private handleAt(at: Point): Choice | undefined {
    const { facings, view, lattice } = this.ui;
    return facings.peek().find(({ piece, facing }) => {
      const [square] = squaresOf(view, piece);
      return square && facing && isOnHandle(at, lattice.centre(square), lattice.bearing(facing));
    });
  }
}
