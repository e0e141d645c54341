import { afterAll, beforeAll, expect, test } from "vitest";
import { secretHash } from "../src/net/links";
import type { Invitation } from "../src/wire";
import { TestEnv } from "./env";
import { addTroops, CampaignPlayer } from "./campaignPlayer";
import { ORIGIN } from "./server";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

test("an umpire corrects and acts for a nation, a team picks its spotter, and the host rules and ends links", async () => {
  const game = await env.create({ scenario: "uprising", seed: 7, settings: { battles: "table", militia: 0 } });
  const invite = (order: object) => env.ask<Invitation>(`/games/${game.id}/host`, game.host_token, order);
  const [key, mate] = [await invite({ command: "umpire" }), await invite({ command: "invite", seat: "arabia" })];
  await addTroops(env, game.id, key.token, ["arabia spears 0403", "barbarians warband 0403"]);
  const play = async (nation: string, action: string) => {
    const ask = <Reply>(route: string, body?: object) =>
      env.ask<Reply>(`/games/${game.id}${route}`, game.seats[nation]?.token ?? "", body);
    await ask("/actions", { action, revision: (await ask<{ revision: number }>("")).revision });
  };
  const [umpire, ann] = await Promise.all([
    CampaignPlayer.open(env, "laptop", key.url),
    CampaignPlayer.open(env, "phone", mate.url),
  ]);

  await ann.press("Notes");
  await ann.press(ann.page.getByText("Our team"));
  await ann.page.getByLabel("My name").fill("Ann");
  await ann.press("Rename");
  await ann.sees("Our team: Player 1, Ann");
  const look = ann.page.locator('[data-action="spot"]').or(ann.page.getByText("Do it for me"));
  expect(await look.count()).toBe(2);
  await ann.page.getByLabel("Our spotter").selectOption("Player 1");
  await ann.sees("Player 1 is the spotter");
  expect(await look.count()).toBe(0);

  const desk = umpire.page.getByRole("dialog");
  await umpire.press("Umpire’s desk");
  for (const fold of ["Troops", "Control of sites", "Scores"])
    await umpire.press(desk.getByText(fold, { exact: true }));
  await desk.getByLabel("Troop type").selectOption("blades");
  await desk.getByLabel("Hex").fill("0403");
  await umpire.press("Add one");
  await desk.getByText("at Stone Circle, 8 AP").waitFor();
  const group = desk.getByRole("group").filter({ hasText: /^Group \d+ at Stone Circle/ });
  await umpire.press(group.getByRole("button", { name: "Remove City Guard" }).first());
  await desk.getByText("at Stone Circle, 6 AP").waitFor();
  await umpire.posting(() => desk.getByLabel("Red Oasis").selectOption("orcs"));
  await desk.getByRole("spinbutton", { name: "Lizards" }).fill("9");
  await umpire.posting(() => umpire.page.keyboard.press("Enter"));
  await ann.page.getByRole("img", { name: "Lizards: 9 points" }).waitFor();
  expect((await ann.picture()).view.control["0903"]).toBe("orcs");

  await umpire.press(desk.getByRole("link", { name: "Orcs" }));
  await umpire.hold();
  await ann.page.getByRole("img", { name: /Orcs: .*has committed/ }).waitFor();
  for (const nation of ["arabia", "barbarians", "lizards"]) await play(nation, "commit");
  await play("barbarians", "result 1 draw");
  await play("arabia", "dispute 1");

  const host = await CampaignPlayer.open(
    env,
    "phone",
    `${ORIGIN}/${secretHash({ id: game.id, token: game.host_token })}`,
  );
  const pages = host.page.getByRole("dialog", { name: "Invite and host" });
  await host.confirm("End Ann’s link");
  await ann.sees("This link does not open a game");
  await host.press("Projector and umpire");
  await host.confirm("Dismiss the umpire");
  await umpire.sees("This link does not open a game");

  await host.press("This turn");
  await pages.getByLabel("Turns in all").fill("3");
  await host.posting(() => host.press("Set"));
  await host.confirm("Open this battle to rule on it", pages);
  await host.press(host.page.getByRole("radio", { name: /^Victory for Barbarians/ }));
  await host.confirm("Give this ruling");
  await pages.getByRole("heading", { name: "Turn 2 of 3" }).waitFor();
  // C3: the winner holds the hex.
  expect((await host.picture()).view.control["0403"]).toBe("barbarians");
  // The browser reports the requests that an ended link still made.
  expect([host, umpire, ann].flatMap(({ errors }) => errors).filter((fault) => !fault.includes("401"))).toEqual([]);
});
