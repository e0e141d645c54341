/** A person at a screen: everything here is done by real clicks, taps and keys. */
import axe from "axe-core";
import type { Browser, Locator, Page } from "playwright-core";
import type { Point } from "../src/art/plane";
import type { Picture } from "../src/wire";

/** A browser, and the way to the referee that its pages use. */
export interface PlayerEnv {
  browser: Browser;
  ask<Reply>(path: string, token: string, body: object | undefined, page: Page): Promise<Reply>;
  /** Does something that has the page post, and waits for the reply. */
  posting(page: Page, gesture: () => Promise<unknown>): Promise<void>;
}

export const SCREENS = {
  laptop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

/** Runs in the page. It is about that spot, or else the element's middle, which could be scrolled anywhere if it is hidden. */
function mayBeSecondHalf(element: Element, spot: Point | null): boolean {
  const [lastX, lastY] = document.documentElement.dataset.tapped?.split(" ").map(Number) ?? [];
  if (lastX === undefined || lastY === undefined) return false;
  const { left, top, width, height } = element.getBoundingClientRect();
  const { x, y } = spot ?? { x: left + width / 2, y: top + height / 2 };
  return Math.hypot(x - lastX, y - lastY) < 80 || !element.contains(document.elementFromPoint(x, y));
}

export class Player<View> {
  /** Console errors, which include breaches of the content security policy. */
  readonly errors: string[] = [];
  /** Each action that the page has posted. */
  readonly posted: string[] = [];

  constructor(
    private readonly env: PlayerEnv,
    readonly page: Page,
    readonly screen: keyof typeof SCREENS,
  ) {
    // The lab and the bots give way to all else, so on a busy machine they take many times as long.
    page.context().setDefaultTimeout(120_000);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(message.text());
    });
    page.on("request", (request) => {
      // Firefox does not tell what a request holds.
      if (new URL(request.url()).pathname.endsWith("/actions") && request.postData())
        this.posted.push((request.postDataJSON() as { action: string }).action);
    });
  }

  static async open<Kind extends Player<unknown>>(
    this: new (env: PlayerEnv, page: Page, screen: keyof typeof SCREENS) => Kind,
    env: PlayerEnv,
    screen: keyof typeof SCREENS,
    url: string,
  ): Promise<Kind> {
    const context = await env.browser.newContext({ ...SCREENS[screen], reducedMotion: "reduce" });
    const player = new this(env, await context.newPage(), screen);
    await player.page.goto(url);
    return player;
  }

  /** The address has only an alias of the token, which is in the history entry. */
  async link(): Promise<{ id: string; token: string }> {
    const found = await this.page.waitForFunction(() => {
      const token = (history.state as { token?: string } | null)?.token;
      return token && { id: location.hash.split("/")[2], token };
    });
    return (await found.jsonValue()) as { id: string; token: string };
  }

  /** Reads or posts with this seat's token, behind the page's back. */
  async ask<Reply>(route: string, body?: object): Promise<Reply> {
    const { id, token } = await this.link();
    return this.env.ask(`/games/${id}${route}`, token, body, this.page);
  }

  picture(): Promise<Picture<View>> {
    return this.ask("");
  }

  async hint(): Promise<string> {
    return (await this.ask<{ action: string }>("/hint")).action;
  }

  /** Waits until it is this seat's turn, or the end, and the page has shown all that led there. */
  async ready(): Promise<Picture<View>> {
    for (;;) {
      await this.page.locator('.table[data-busy="false"]').waitFor();
      const picture = await this.picture();
      const later = !picture.your_turn && !picture.over;
      const shown = await this.page.waitForFunction(
        (least) => {
          const revision = Number(document.querySelector<HTMLElement>(".table")?.dataset.revision);
          return revision >= least && { revision, playing: document.querySelector(".skip") !== null };
        },
        picture.revision + Number(later),
      );
      const { revision, playing } = (await shown.jsonValue()) as { revision: number; playing: boolean };
      if (playing) await this.page.locator(".viewport").press("Escape");
      if (!later && revision === picture.revision) return picture;
    }
  }

  async press(control: Locator | string): Promise<void> {
    const target =
      typeof control === "string" ? this.page.getByRole("button", { name: control, exact: true }) : control;
    if (await target.evaluate(mayBeSecondHalf, null)) await this.pause();
    await (this.screen === "phone" ? target.tap() : target.click());
  }

  /** A tap where the last one fell would be the second half of a double tap, so a person takes a moment first. */
  async pause(): Promise<void> {
    await this.page.waitForFunction(() => !document.documentElement.dataset.tapped, null, { polling: 25 });
  }

  sees(text: string | RegExp): Promise<void> {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Presses a button on a scenario's card on the front page. */
  start(title: string, name: string): Promise<void> {
    return this.press(this.page.getByRole("article", { name: title }).getByRole("button", { name }));
  }

  /** Does something that posts, and waits for the reply. */
  async posting(gesture: () => Promise<unknown>): Promise<void> {
    await this.env.posting(this.page, gesture);
    await this.page.locator('.table[data-busy="false"]').waitFor();
  }

  async delegate(): Promise<void> {
    await this.posting(() => this.press("Do it for me"));
  }

  async skipAnimations(): Promise<void> {
    await this.press("Menu");
    await this.page.getByLabel("Moves and dice play out").selectOption("instant");
    await this.press("Close");
  }

  /** Where a place on the board is on the screen, once the layout has settled; the map is fitted if it is out of sight. */
  async find(place: Point): Promise<{ x: number; y: number }> {
    const look = () =>
      this.page.evaluate(async (at) => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        const board = document.querySelector<SVGGElement>(".pieces > g");
        const { x, y } = new DOMPoint(at.x, at.y).matrixTransform(board?.getScreenCTM() ?? undefined);
        // A tap close to a button would be drawn to it.
        const clear = [
          [0, 0],
          [16, 0],
          [0, 16],
          [0, -16],
        ].every(([dx = 0, dy = 0]) => document.elementFromPoint(x + dx, y + dy)?.matches(".viewport"));
        return { x, y, clear };
      }, place);
    const spot = await look();
    if (spot.clear) return spot;
    await this.press("Fit the map to the screen");
    return look();
  }

  async pressAt(at: Point): Promise<void> {
    let { x, y } = await this.find(at);
    if (await this.page.locator("html").evaluate(mayBeSecondHalf, { x, y })) {
      await this.pause();
      ({ x, y } = await this.find(at));
    }
    await (this.screen === "phone" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Through those places on the board, by finger or by mouse. */
  async dragThrough(places: Point[]): Promise<void> {
    const spots: Point[] = [];
    await this.pause();
    for (const place of places) spots.push(await this.find(place));
    if (this.screen === "phone") {
      const finger = await this.page.context().newCDPSession(this.page);
      for (const [index, { x, y }] of spots.entries())
        await finger.send("Input.dispatchTouchEvent", {
          type: index ? "touchMove" : "touchStart",
          touchPoints: [{ x, y }],
        });
      await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      return;
    }
    for (const [index, { x, y }] of spots.entries()) {
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** Each piece on the board, and where it stands. */
  counters(): Promise<string[]> {
    return this.page
      .locator("[data-piece]")
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.piece ?? ""} ${dataset.at ?? ""}`));
  }

  /** What axe-core finds serious or worse. */
  async accessibilityFaults(): Promise<string[]> {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
