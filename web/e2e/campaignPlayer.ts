/** A person at a campaign's page, and a short way to a turn with battles. */
import type { Locator, Page } from "playwright-core";
import type { View } from "../src/games/campaign/wire";
import type { Picture } from "../src/wire";
import type { TestEnv } from "./env";
import { Player } from "./player";

export class CampaignPlayer extends Player<View> {
  battle(place: string) {
    return this.page.getByRole("region", { name: place });
  }

  async hold(): Promise<void> {
    await this.press("Commit");
    await this.posting(() => this.press(this.page.locator('[data-action="commit"]')));
  }

  async choose(place: string, name: string): Promise<void> {
    await this.posting(() => this.press(this.battle(place).getByRole("button", { name })));
  }

  async tick(name: RegExp): Promise<void> {
    await this.posting(() => this.press(this.page.getByRole("button", { name })));
  }

  /** Presses a button that asks again, and says yes. */
  async confirm(name: string, within: Locator | Page = this.page): Promise<void> {
    await this.press(within.getByRole("button", { name }));
    await this.press(within.getByRole("button", { name: `Yes, ${name}` }));
  }
}

/** The umpire adds troops, each levy of "NATION TYPE HEX" three times. Gives a way to read the umpire's picture. */
export async function addTroops(env: TestEnv, id: string, token: string, levies: string[]) {
  const umpirePicture = () => env.ask<Picture<View>>(`/games/${id}?battle=0`, token);
  for (const levy of levies) {
    for (let count = 0; count < 3; count++) {
      const { revision } = await umpirePicture();
      await env.ask(`/games/${id}/actions?battle=0`, token, { revision, action: `add ${levy}` });
    }
  }
  return umpirePicture;
}
