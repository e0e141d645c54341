/** What the host and the umpire do reaches a player whose phone has no log in sight. */
import { afterAll, beforeAll, expect, test } from "vitest";
import type { CreatedGame, Invitation } from "../src/wire";
import { TestEnv } from "./env";
import { CampaignPlayer } from "./campaignPlayer";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

const command = (game: CreatedGame, order: object) =>
  env.ask<Invitation>(`/games/${game.id}/host`, game.host_token, order);

const strip = ({ page }: CampaignPlayer) => page.getByRole("status", { name: "Announcements" });

/** It is on top, and covers none of the board. */
async function isShown(player: CampaignPlayer, text: string): Promise<boolean> {
  const line = strip(player).getByText(text);
  await line.scrollIntoViewIfNeeded();
  return line.evaluate((element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    const board = document.querySelector(".board")?.getBoundingClientRect().top ?? 0;
    return document.elementFromPoint(left + 4, top + 8) === element && bottom <= board;
  });
}

test.each(["convoy-ambush", "pitched-battle", "uprising"])(
  "in %s a phone shows each announcement, those that came while it was away too, until it is dismissed",
  async (scenario) => {
    const game = await env.create({ scenario, seed: 7 });
    const [url, other] = [Object.values(game.seats)[0]?.url ?? "", Object.keys(game.seats)[1]];
    const player = await CampaignPlayer.open(env, "phone", url);
    expect(await isShown(player, "This is a practice game")).toBe(true);
    await player.press(player.page.locator(".announcements").getByRole("button", { name: "Dismiss" }));
    await strip(player).waitFor({ state: "detached" });

    await command(game, { command: "invite", seat: other });
    expect(await isShown(player, "The host has made one more link")).toBe(true);
    await player.page.goto("about:blank");
    for (const order of ["umpire", "dismiss", "pause", "resume"]) await command(game, { command: order });
    await player.page.goto(url);
    await strip(player).waitFor();
    expect(await strip(player).locator("p").allTextContents()).toEqual([
      expect.stringContaining("a link for an umpire"),
      expect.stringContaining("resumed"),
      expect.stringContaining("paused"),
      expect.stringContaining("dismissed the umpire"),
      expect.stringContaining("one more link"),
    ]);
    expect(await isShown(player, "The host has dismissed the umpire")).toBe(true);
    expect([await player.accessibilityFaults(), player.errors]).toEqual([[], []]);
    await player.close();
  },
);

test("an umpire's correction is announced, and is on the score chart of a player and of the projector", async () => {
  const game = await env.create({ scenario: "three-crowns", settings: { battles: "auto" } });
  const [umpire, projector] = [
    await command(game, { command: "umpire" }),
    await command(game, { command: "spectator" }),
  ];
  const act = async (token: string, action: string) => {
    const { revision } = await env.ask<{ revision: number }>(`/games/${game.id}`, token);
    await env.ask(`/games/${game.id}/actions`, token, { revision, action });
  };
  const player = await CampaignPlayer.open(env, "phone", game.seats.highlands?.url ?? "");
  const wall = await CampaignPlayer.open(env, "laptop", projector.url);
  await act(umpire.token, "score marches 40");
  expect(await isShown(player, "The umpire corrected the score of The Marches to 40.")).toBe(true);
  await player.press("Scores");
  const chart = ({ page }: CampaignPlayer, name: RegExp) => page.getByRole("img", { name }).first().waitFor();
  for (const viewer of [player, wall]) await chart(viewer, /The Marches corrected to 40;/);
  // Nobody moves, so the turn ends with no battle.
  for (const { token } of Object.values(game.seats)) await act(token, "commit");
  for (const viewer of [player, wall]) await chart(viewer, /The Marches corrected to 40, 4\d;/);
  await Promise.all([player.close(), wall.close()]);
});
