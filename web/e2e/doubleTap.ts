/** Real double clicks and double taps. Each event carries its time, so that a busy machine cannot stretch the gap. */
import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Locator, Page } from "playwright-core";
import { expect } from "vitest";
import type { Point } from "../src/art/plane";
import type { Player } from "./player";

/** From the first tap's lift to the second's landing, in milliseconds. */
export const GAPS = [30, 120, 250, 400];

const devices = new WeakMap<Page, CDPSession>();

/** A tap that lands at `time`, by `Date.now()`. */
export async function tapAt({ page, screen }: Player<unknown>, { x, y }: Point, time: number, clickCount = 1) {
  const device = devices.get(page) ?? (await page.context().newCDPSession(page));
  devices.set(page, device);
  const timestamp = time / 1000;
  if (screen === "laptop") {
    const mouse = { x, y, timestamp, clickCount, button: "left" } as const;
    await Promise.all([
      device.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y, timestamp }),
      device.send("Input.dispatchMouseEvent", { type: "mousePressed", ...mouse }),
      device.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...mouse }),
    ]);
  } else {
    await Promise.all([
      device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp }),
      device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp }),
    ]);
  }
}

/** A tap whose finger stays down until `meanwhile` is over. Its times are those of a quick one. */
export async function tapDuring({ page, screen }: Player<unknown>, at: Point, meanwhile: () => Promise<unknown>) {
  const [device, timestamp] = [await page.context().newCDPSession(page), Date.now() / 1000];
  const mouse = { ...at, timestamp, clickCount: 1, button: "left" } as const;
  if (screen === "laptop") await device.send("Input.dispatchMouseEvent", { type: "mousePressed", ...mouse });
  else await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at], timestamp });
  await meanwhile();
  if (screen === "laptop") await device.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...mouse });
  else await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
}

/** The middle of a control, once it is enabled, at rest and in sight. */
export async function middleOf(control: Locator): Promise<Point> {
  for (;;) {
    const spot = await control.evaluate(async (element) => {
      const middle = () => {
        const { left, top, width, height } = element.getBoundingClientRect();
        return { x: left + width / 2, y: top + height / 2 };
      };
      const isInSight = ({ x, y }: Point) => element.contains(document.elementFromPoint(x, y));
      if (!isInSight(middle())) element.scrollIntoView({ block: "center" });
      const before = middle();
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const { x, y } = middle();
      return !element.matches(":disabled") && x === before.x && y === before.y && isInSight(before) && before;
    });
    if (spot) return spot;
  }
}

/** A finger's second tap lands a little off. `between` can hold it back until the page has changed. */
export async function tapTwice(player: Player<unknown>, at: Point, gap: number, between?: () => Promise<unknown>) {
  const time = Date.now();
  await tapAt(player, at, time);
  await Promise.all([sleep(Math.max(0, time + gap - Date.now())), between?.()]);
  await tapAt(player, player.screen === "phone" ? { x: at.x + 5, y: at.y - 4 } : at, time + gap, 2);
}

export async function doubleTap(
  player: Player<unknown>,
  control: Locator,
  gap: number,
  between?: () => Promise<unknown>,
) {
  await player.pause();
  await tapTwice(player, await middleOf(control), gap, between);
  await player.pause();
}

/** From now on every tap of this player is a double one, and must reach the page as one click. Gives their number. */
export async function doubleEveryTap(player: Player<unknown>): Promise<() => number> {
  const { page } = player;
  // Like any control, this hears only what the window has let through. A label passes its click on to its field.
  const clicks = await page.evaluateHandle(() => {
    const heard = new Set<number>();
    document.addEventListener("click", (event) => heard.add(event.timeStamp), true);
    return heard;
  });
  let count = 0;
  const twice = async (find: () => Promise<Point>, what: string) => {
    const gap = GAPS[count++ % GAPS.length] ?? 0;
    await player.pause();
    await tapTwice(player, await find(), gap);
    await player.pause();
    expect(await clicks.evaluate((heard) => heard.size), `${what}, ${gap} ms apart`).toBe(count);
  };
  player.press = async (control) => {
    const target = typeof control === "string" ? page.getByRole("button", { name: control, exact: true }) : control;
    await twice(() => middleOf(target), String(target));
  };
  player.pressAt = async (place) => {
    // Finding it may take a tap of its own.
    await player.find(place);
    await twice(() => player.find(place), JSON.stringify(place));
  };
  return () => count;
}
