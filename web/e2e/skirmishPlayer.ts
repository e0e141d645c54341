/** A player of the skirmish. */
import { hexesOf, kindOf } from "../src/games/skirmish/pieces";
import type { View } from "../src/games/skirmish/wire";
import { centre } from "../src/hex/geometry";
import { Player } from "./player";

export class SkirmishPlayer extends Player<View> {
  pressHex(hex: string): Promise<void> {
    return this.pressAt(centre(hex));
  }

  /** Lets the computer do the present step, or confirms what it has done. */
  async finishStep(): Promise<void> {
    const [helper, done] = [
      this.page.getByRole("button", { name: "Do it for me" }),
      this.page.locator('[data-action="done"]'),
    ];
    await ((await helper.isEnabled()) ? this.delegate() : this.posting(() => this.press(done)));
  }

  /** What the tokens on the board show, in order of size. */
  async tokens(): Promise<string> {
    const texts = await this.page.locator('[data-piece^="t"]').allTextContents();
    return texts
      .map((text) => text.replace(/t\d$/, ""))
      .sort()
      .join("");
  }

  async pickUp(view: View, piece: string): Promise<void> {
    const card = this.page.locator(`[data-selected="${piece}"]`);
    if (await card.isVisible()) return;
    const [hex] = hexesOf(view, piece);
    if (hex && (await this.page.locator("[data-selected]").isVisible())) await this.press("Let go");
    await (hex
      ? this.pressHex(hex)
      : this.press(this.page.locator(".panel").getByRole("button", { name: new RegExp(` ${piece}$`) })));
    await card.waitFor();
  }

  /** Carries out one action, given in the referee's notation. */
  async perform(view: View, action: string): Promise<void> {
    const [verb, piece = "", ...rest] = action.split(" ");
    const [object = ""] = rest;
    const button = this.page.locator(`[data-action="${action}"]`);
    const revision = (await this.page.locator(".table").getAttribute("data-revision")) ?? "";
    const pinned = this.page.locator(".pinned");
    await this.posting(async () => {
      if (verb === "group") {
        await this.press(this.page.locator(".loose").getByRole("button", { name: new RegExp(` ${piece}$`) }));
        await this.press(this.page.locator(`[data-group="${object}"]`));
      } else if (verb === "move" || verb === "place") {
        await this.pickUp(view, piece);
        await this.page.locator(`[data-reach="${object}"]`).waitFor();
        if (rest.includes("sneak")) await this.page.locator(".piece select").selectOption("wherever it can");
        await this.pressHex(object);
      } else if (verb === "shoot") {
        const [hex = ""] = hexesOf(view, object);
        await this.pickUp(view, piece);
        await this.page.locator(`[data-target="${hex}"]`).waitFor({ state: "attached" });
        await this.pressHex(hex);
      } else {
        if (verb === "put") await this.press(this.page.locator(`[data-die="${piece}"]`));
        else if (!(await button.isVisible()) && kindOf(piece) !== "die" && hexesOf(view, piece).length > 0)
          await this.pickUp(view, piece);
        else if (!(await button.isVisible())) await this.page.locator(".viewport").press("Escape");
        await this.press(button);
      }
      // A choice that is open, final or easily made by mistake waits to be confirmed.
      await pinned
        .or(this.page.locator(`.table:not([data-revision="${revision}"])`))
        .first()
        .waitFor();
      if (await pinned.isVisible())
        await this.press(
          (await pinned.locator(button).isVisible()) ? pinned.locator(button) : pinned.locator("[data-action]"),
        );
    });
  }
}
