/** A player of a battle. */
import type { Point } from "../src/art/plane";
import type { Square, View } from "../src/games/battle/wire";
import { Lattice } from "../src/square/lattice";
import { Player } from "./player";

function centre({ field, side }: View, square: Square): Point {
  return new Lattice(field[0]?.length ?? 0, field.length, side === "red").centre(square);
}

export class BattlePlayer extends Player<View> {
  pressSquare(view: View, square: Square): Promise<void> {
    return this.pressAt(centre(view, square));
  }

  /** With the mouse held down or one finger, in a straight line and in only two strides. */
  async drag(view: View, from: Square, to: Square): Promise<void> {
    // Finding one end may fit the map, and so move the other.
    await this.pause();
    await this.find(centre(view, to));
    const [start, end] = [await this.find(centre(view, from)), await this.find(centre(view, to))];
    if (this.screen === "laptop") {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
      await this.page.mouse.move(end.x, end.y, { steps: 2 });
      await this.page.mouse.up();
      return;
    }
    const device = await this.page.context().newCDPSession(this.page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }) => ({ x, y })) });
    await touch("touchStart", start);
    await touch("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
    await touch("touchMove", end);
    await touch("touchEnd");
    await device.detach();
  }

  /** Does something that posts, going ahead if it is asked whether it is sure. */
  async confirming(gesture: () => Promise<void>): Promise<void> {
    const revision = (await this.page.locator(".table").getAttribute("data-revision")) ?? "";
    const sure = this.page.locator(".pinned [data-action]").first();
    await this.posting(async () => {
      await gesture();
      await sure
        .or(this.page.locator(`.table:not([data-revision="${revision}"])`))
        .first()
        .waitFor();
      if (await sure.isVisible()) await this.press(sure);
    });
  }

  async pressLit(view: View, square: Square): Promise<void> {
    await this.page.locator(`[data-reach="${square}"]`).waitFor();
    await this.confirming(() => this.pressSquare(view, square));
  }

  finish(): Promise<void> {
    return this.confirming(() => this.press(this.page.locator('.buttons [data-action="done"]')));
  }

  /** Waits until the prompt shows the die, with this many of its PIPs left. */
  async seesPips(left: number, die: number): Promise<void> {
    const pips = this.page.getByRole("img", { name: `${left} of ${die} PIP` });
    await pips.waitFor();
    const tokens = await pips.locator(".tokens i:not(.spent)").count();
    if (tokens !== left) throw new Error(`${tokens} tokens are shown for ${left} PIPs.`);
  }
}
