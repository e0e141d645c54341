/** A club's own campaign in the panels: gold, treaties, its own units on a table, and its umpire. */
import { afterAll, beforeAll, expect, test } from "vitest";
import type { View } from "../src/games/campaign/wire";
import type { CreatedGame, Invitation, Picture } from "../src/wire";
import { CampaignPlayer } from "./campaignPlayer";
import { clubCampaign } from "./clubCampaign";
import { TestEnv } from "./env";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

const pictureOf = ({ id, seats }: CreatedGame, nation: string) =>
  env.ask<Picture<View>>(`/games/${id}`, seats[nation]?.token ?? "");

async function play(game: CreatedGame, nation: string, ...actions: string[]): Promise<void> {
  for (const action of actions) {
    const { revision } = await pictureOf(game, nation);
    await env.ask(`/games/${game.id}/actions`, game.seats[nation]?.token ?? "", { revision, action });
  }
}

const tile = ({ page }: CampaignPlayer, title: string) =>
  page.getByRole("region", { name: "Orders" }).getByRole("button", { name: title }).first();

test("a player buys troops on a phone, is told why not, and makes peace with another", async () => {
  const game = await env.create({ scenario: clubCampaign(), seed: 1 });
  const birch = await CampaignPlayer.open(env, "phone", game.seats.birch?.url ?? "");
  const option = (row: string, name: string) =>
    birch.page.getByRole("dialog").getByRole("group", { name: row }).getByRole("button", { name });

  // 20 gold at the start, and 4 from Birchwick.
  await tile(birch, "Buy troops").getByText("24 gold").waitFor();
  await birch.press(tile(birch, "Buy troops"));
  for (let count = 0; count < 2; count++) await birch.posting(() => birch.press(option("Pike block", "Buy")));
  await birch.posting(() => birch.press(option("Pike block", "Take back")));
  await birch.sees("14 gold left");
  await option("Elite riders", "Buy").press("Enter");
  await birch.page.getByRole("alert").getByText("gold").waitFor();
  expect(birch.posted).toEqual(["buy pikes birchwick", "buy pikes birchwick", "unbuy pikes birchwick"]);
  expect(await birch.accessibilityFaults()).toEqual([]);

  await birch.press(birch.page.getByRole("link", { name: "Rule C46" }).first());
  const book = birch.page.getByRole("dialog", { name: "Rule book" });
  await book.locator(".own-rules .cited").getByText("Purchases.").waitFor();
  await book.getByText("Nobody attacks a <b>lone</b> general.").waitFor();
  await birch.press(book.getByRole("button", { name: "Close" }));
  await birch.press("Close");

  await play(game, "ash", "relation birch peace", "commit");
  await birch.hold();
  await birch.ready();
  await birch.sees("Summer, year 1");
  await tile(birch, "Diplomacy").getByText("Ash").waitFor();
  expect((await birch.picture()).view.forces.birch?.ap).toBe(300 + 100);
  await birch.press(tile(birch, "Diplomacy"));
  await birch.posting(() => birch.press(option("Relation", "peace")));
  await birch.press("Close");
  await play(game, "ash", "commit");
  await birch.hold();
  await birch.ready();
  await birch.press(tile(birch, "Diplomacy"));
  await birch.page.getByRole("dialog").getByRole("status").getByText("At peace with Ash").waitFor();
  expect(birch.errors).toEqual([]);
});

async function meetAtTheMill(game: CreatedGame): Promise<CampaignPlayer> {
  for (const nation of ["ash", "birch"]) await play(game, nation, `move ${nation}-1 the-mill`, "commit");
  const ash = await CampaignPlayer.open(env, "phone", game.seats.ash?.url ?? "");
  await ash.ready();
  await ash.press("Enter the result");
  return ash;
}

async function claimVictory(game: CreatedGame, ash: CampaignPlayer): Promise<View> {
  await ash.press(ash.page.getByRole("radio", { name: /^Victory for Ash/ }));
  await ash.posting(() => ash.press("Send it to be confirmed"));
  await play(game, "birch", "confirm 1");
  return (await ash.ready()).view;
}

test("own units take hits on a table, and keep them", async () => {
  const game = await env.create({ scenario: clubCampaign({ settings: 'mending = "never"' }), seed: 1 });
  const ash = await meetAtTheMill(game);
  await ash.posting(() => ash.page.getByLabel("Hits: Elite riders").selectOption("1"));
  await ash.posting(() => ash.press(ash.page.getByRole("button", { name: "Destroyed: Slingers" }).first()));
  const feats = ash.page.getByRole("group", { name: "Feats of Ash" });
  await ash.posting(() => ash.press(feats.getByRole("checkbox")));
  // One of two hits is half of the riders' 200.
  await ash.sees("Ash lost 100 of 400 points");
  await ash.sees("Birch lost 50 of 300 points");
  expect(await ash.accessibilityFaults()).toEqual([]);
  const { forces } = await claimVictory(game, ash);
  expect(forces.ash?.ap).toBe(300);
  await ash.press(ash.page.locator('[data-group="ash-1"]'));
  await ash.page.getByRole("button", { name: "Elite riders" }).first().getByText("1 of 2 hits").waitFor();
  expect(ash.errors).toEqual([]);
});

test("bare points are lost and split by number", async () => {
  const game = await env.create({ scenario: clubCampaign({ bare: true, settings: "min_group = 50" }), seed: 1 });
  const ash = await meetAtTheMill(game);
  await ash.page.getByLabel("Ash lost").fill("37");
  await ash.posting(() => ash.page.keyboard.press("Tab"));
  await ash.sees("Ash lost 37 of 400 points");
  await claimVictory(game, ash);
  await ash.press(ash.page.locator('[data-group="ash-1"]'));
  await ash.page.getByLabel("Points to split off").fill("120");
  await ash.posting(() => ash.press("Split off"));
  expect((await ash.picture()).view.forces.ash?.groups.map(({ ap }) => ap)).toEqual([243, 120]);
  expect(ash.errors).toEqual([]);
});

test("the umpire gives gold by the forms of the house rules, and brings a nation in", async () => {
  const game = await env.create({ scenario: clubCampaign(), seed: 1 });
  const { url } = await env.ask<Invitation>(`/games/${game.id}/host`, game.host_token, { command: "umpire" });
  const umpire = await CampaignPlayer.open(env, "laptop", url);
  await umpire.press("Umpire’s desk");
  await umpire.press(umpire.page.getByText("Anything else"));
  await umpire.press("Add an effect");
  await umpire.press(umpire.page.getByRole("button", { name: /gold/ }).last());
  const change = umpire.page.getByRole("group", { name: "What changes" });
  await change.locator("input").first().fill("7");
  await change.locator("select").first().selectOption("birch");
  await umpire.confirm("Make this change");
  await umpire.sees("It is done");
  const treasury = (await pictureOf(game, "birch")).view.affairs.find(({ id }) => id === "treasury");
  expect(treasury?.summary).toMatch(/^31 gold/);

  await umpire.page.getByLabel("Bring in").selectOption("join cedar");
  await umpire.posting(() => umpire.confirm("Bring in Cedar"));
  for (const nation of ["ash", "birch"]) await play(game, nation, "commit");
  expect((await pictureOf(game, "cedar")).view.forces.cedar?.ap).toBe(200);
  expect(umpire.errors).toEqual([]);
});
