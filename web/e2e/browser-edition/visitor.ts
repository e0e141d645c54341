/** A player who comes to the browser edition, and plays the ambush against the computer. */
import type { Page } from "playwright-core";
import type { Picture } from "../../src/wire";
import { SkirmishPlayer } from "../skirmishPlayer";
import { request, type EditionEnv, type EditionWindow } from "./env";

export const AMBUSH = "Convoy Ambush";

/** Runs in the page. */
async function delegateToTheEnd({ id, token }: { id: string; token: string }): Promise<void> {
  const { hexumpire } = window as unknown as EditionWindow;
  for (;;) {
    const { status, body } = await hexumpire.request({ path: `/games/${id}`, token });
    if (status !== 200) throw new Error(JSON.stringify(body));
    const { over, your_turn, revision } = body as Picture;
    if (over) return;
    if (your_turn) await hexumpire.request({ path: `/games/${id}/delegate`, token, body: { revision } });
  }
}

export class Visitor extends SkirmishPlayer {
  /** In the same profile. */
  async openTab(env: EditionEnv, url: string): Promise<Visitor> {
    const tab = new Visitor(env, await this.page.context().newPage(), this.screen);
    await tab.page.goto(url);
    return tab;
  }

  /** Loading compiles the engine, which takes long on a busy machine. */
  async loaded(): Promise<Page> {
    await this.page.locator("#app > *").first().waitFor();
    return this.page;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.loaded();
  }

  async hasOfflineCopy(): Promise<void> {
    await (await this.loaded()).getByText("It works offline now.").waitFor();
  }

  async startAmbush(): Promise<void> {
    await this.loaded();
    await this.start(AMBUSH, "Play the computer");
    await this.ready();
  }

  /** One step by a click, which must move the game on. */
  async move(): Promise<void> {
    const before = await this.ready();
    await this.finishStep();
    const after = await this.ready();
    if (after.revision <= before.revision) throw new Error("The game has not moved on.");
  }

  /** As "Do it for me" would, but without the clicks. */
  async finishGame(): Promise<void> {
    await this.page.evaluate(delegateToTheEnd, await this.link());
    await this.page.locator(".result").waitFor();
  }

  async goToFrontPage(): Promise<void> {
    await this.press("Menu");
    await this.press(this.page.getByRole("dialog").getByRole("link", { name: "Front page" }));
    await this.page.getByRole("article", { name: AMBUSH }).waitFor();
  }

  async canOpen({ id, token }: { id: string; token: string }): Promise<boolean> {
    return (await request(this.page, `/games/${id}`, token)).status === 200;
  }
}
