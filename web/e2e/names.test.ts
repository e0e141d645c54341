/** A campaign's battle names its nations, and no name pushes a game's number off a phone's status line. */
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Invitation, Picture } from "../src/wire";
import { TestEnv } from "./env";
import { addTroops, CampaignPlayer } from "./campaignPlayer";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

const NAMES = {
  "The Highlands": "The Free Cantons of the High Country",
  "The Marches": "The Margraviate of the Eastern Marches",
  "The Greenwood": "The Outlaw Brotherhood of Greenwood",
};

/** At each width, all of the number is on the screen, with nothing over it. */
async function expectWholeNumber({ page }: CampaignPlayer, number: RegExp): Promise<void> {
  const shown = page.locator(".status .round > strong").filter({ hasText: number });
  for (const width of [390, 360]) {
    await page.setViewportSize({ width, height: 844 });
    const isWhole = await shown.evaluate((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      const { left, right, top, height } = range.getBoundingClientRect();
      const tolls = document.querySelector(".tolls, .clock, .scoreboard")?.getBoundingClientRect();
      const isClear = !tolls || tolls.left >= right || tolls.top >= top + height;
      return (
        top >= -1 &&
        isClear &&
        [left + 1, right - 1].every((x) => document.elementFromPoint(x, top + height / 2) === element)
      );
    });
    const menu = await page.getByRole("button", { name: "Menu" }).boundingBox();
    expect([width, isWhole, (menu?.x ?? 0) + (menu?.width ?? 0) <= width]).toEqual([width, true, true]);
  }
}

interface Progress {
  round?: number;
  bound?: number;
  step?: string;
}

/** Has the computer play for those links until the view is as wanted. */
async function playUntil(id: string, tokens: string[], isThere: (view: Progress) => boolean, battle = 0) {
  for (let turn = 0; ; turn++) {
    const token = tokens[turn % tokens.length] ?? "";
    const picture = await env.ask<Picture<Progress>>(`/games/${id}?battle=${battle}`, token);
    if (isThere(picture.view)) return;
    if (picture.your_turn)
      await env.ask(`/games/${id}/delegate?battle=${battle}`, token, { revision: picture.revision });
  }
}

test.each([
  ["convoy-ambush", { rounds: 100, minutes: 600 }, /^Round 1 of 100$/],
  ["harrow-cross", { rounds: 100, minutes: 600 }, /^Round 1 of 100$/],
  ["pitched-battle", { bounds: 100 }, /^Bound 1 of 100$/],
])("the status line of %s keeps its number on a narrow phone", async (scenario, settings, number) => {
  const game = await env.create({ scenario, settings });
  const tokens = Object.values(game.seats).map(({ token }) => token);
  await playUntil(game.id, tokens, ({ round = 0, bound = 0 }) => round + bound > 0);
  const player = await CampaignPlayer.open(env, "phone", game.seats.blue?.url ?? "");
  await expectWholeNumber(player, number);
  await player.close();
});

test("allies with long names are named all through their battle, which keeps its number in sight", async () => {
  const toml = Object.entries(NAMES).reduce(
    (text, [name, longer]) => text.replace(`"${name}"`, `"${longer}"`),
    readFileSync("../scenarios/three-crowns/scenario.toml", "utf8"),
  );
  const settings = { battles: "screen", turns: 100, order_minutes: 9000 };
  const game = await env.create({ scenario: { files: { "scenario.toml": toml } }, settings, seed: 7 });
  const ask = <Reply>(token: string, route = "", body?: object) =>
    env.ask<Reply>(`/games/${game.id}${route}`, token, body);
  const umpire = await ask<Invitation>(game.host_token, "/host", { command: "umpire" });
  await addTroops(env, game.id, umpire.token, [
    "highlands blades 0303",
    "marches knights 0303",
    "greenwood warband 0303",
  ]);
  const player = await CampaignPlayer.open(env, "phone", game.seats.greenwood?.url ?? "");
  const { page } = player;
  await expectWholeNumber(player, /^Turn 1 of 100$/);

  const tokens = Object.values(game.seats).map(({ token }) => token);
  while (!(await ask<Picture>(umpire.token)).battles?.length) {
    for (const token of tokens) {
      const { revision, actions } = await ask<{ revision: number; actions: string[] }>(token, "/actions?battle=0");
      const action = actions.find((each) => /^(commit|fight|side)/.test(each));
      if (action) await ask(token, "/actions?battle=0", { revision, action });
    }
  }
  await playUntil(game.id, tokens, ({ bound = 0 }) => bound > 1, 1);
  await page.goto(`${game.seats.greenwood?.url ?? ""}/battle/1`);
  await expectWholeNumber(player, /^Bound 2 of 24$/);
  await page.getByRole("status", { name: "Announcements" }).getByText("The umpire corrected").first().waitFor();

  const words = () =>
    page.evaluate(() => {
      const labels = [...document.querySelectorAll("[aria-label], [title]")];
      return [
        document.body.textContent,
        ...labels.flatMap((each) => [each.ariaLabel, each.getAttribute("title")]),
      ].join(" ");
    });
  for (const tab of ["Log", "Fights", "Forces", "Key"]) {
    await player.press(tab);
    expect(await words()).not.toMatch(/Blue|Red\b|\b(blue|red)\b(?! hatching)/);
  }
  expect(await words()).toMatch(/The [\w ]+ and The [\w ]+ has lost 0 AP/);
  await playUntil(game.id, tokens, ({ step }) => step === "over", 1);
  await page.reload();
  await page.locator(".result").waitFor();
  expect(await words()).not.toMatch(/Blue|Red\b|\b(blue|red)\b(?! hatching)/);
  expect(player.errors).toEqual([]);
  await player.close();
});
