import { afterAll, beforeAll, expect, test } from "vitest";
import type { Invitation } from "../src/wire";
import { TestEnv } from "./env";
import type { SCREENS } from "./player";
import { addTroops, CampaignPlayer } from "./campaignPlayer";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

async function arrive(screen: keyof typeof SCREENS, url = ""): Promise<CampaignPlayer> {
  const ruler = await CampaignPlayer.open(env, screen, url);
  await ruler.skipAnimations();
  return ruler;
}

/** Gives the game an umpire, who puts 6 AP of each nation where holding brings two battles. */
async function setBattles(id: string, hostToken: string) {
  const { token } = await env.ask<Invitation>(`/games/${id}/host`, hostToken, { command: "umpire" });
  const levies = ["arabia spears 0403", "barbarians warband 0403", "lizards blades 0903", "orcs blades 0903"];
  return addTroops(env, id, token, levies);
}

test("four nations play a turn with a table battle and an automatic one, across a restart", async () => {
  const game = await env.create({ scenario: "uprising", seed: 7, settings: { battles: "ask", militia: 0 } });
  const spectator = await env.ask<Invitation>(`/games/${game.id}/host`, game.host_token, { command: "spectator" });
  const umpirePicture = await setBattles(game.id, game.host_token);

  const arabia = await arrive("laptop", game.seats.arabia?.url);
  const barbarians = await arrive("phone", game.seats.barbarians?.url);
  const lizards = await arrive("laptop", game.seats.lizards?.url);
  const orcs = await arrive("laptop", game.seats.orcs?.url);
  const rulers = [arabia, barbarians, lizards, orcs];
  for (const ruler of rulers) await ruler.hold();

  await arabia.battle("Stone Circle").waitFor();
  expect(await arabia.battle("Red Oasis").getByRole("button").count()).toBe(0);
  expect(await arabia.accessibilityFaults()).toEqual([]);
  for (const ruler of [arabia, barbarians]) await ruler.choose("Stone Circle", "On the table");
  for (const ruler of [lizards, orcs]) await ruler.choose("Red Oasis", "Automatically");

  await barbarians.press("Briefing");
  await barbarians.page.getByRole("img", { name: "The suggested terrain" }).waitFor();
  expect(await barbarians.accessibilityFaults()).toEqual([]);
  await barbarians.press("Result");
  const { combatants = [] } = (await umpirePicture()).view.battles.find(({ hex }) => hex === "0403")?.briefing ?? {};
  const [fallen, fled] = combatants.filter(({ nation }) => nation === "arabia").map(({ id }) => id);
  await barbarians.tick(new RegExp(`^Destroyed: .* ${fallen ?? ""}$`));
  await barbarians.press("Close");
  await barbarians.press("Notes");

  await env.server.stop();
  await barbarians.page.getByLabel("My notes").fill("Arabia has <b>no</b> horse here");
  await barbarians.sees("Kept on this device");
  await env.server.start();
  await barbarians.sees(/^Saved$/);
  expect((await barbarians.picture()).team?.[0]?.notes).toBe("Arabia has <b>no</b> horse here");
  await barbarians.press("Notes");

  // Arabia finds the other side's tick on the form, and adds its own.
  await arabia.page.getByText("The connection has dropped").waitFor({ state: "hidden" });
  await arabia.press("Enter the result");
  await arabia.sees("Arabia lost 2 of 6 AP");
  await arabia.tick(new RegExp(`^Left field: .* ${fled ?? ""}$`));
  // B30: 4 of 6 AP is more than a quarter, and more than the enemy's none.
  await arabia.press(arabia.page.getByRole("radio", { name: /Time was called.*Victory for Barbarians/ }));
  expect(await arabia.accessibilityFaults()).toEqual([]);
  await arabia.posting(() => arabia.press("Send it to be confirmed"));

  const room = await CampaignPlayer.open(env, "laptop", spectator.url);
  await room.sees("Result entered; Barbarians to confirm");
  expect(await room.accessibilityFaults()).toEqual([]);

  await lizards.press(lizards.battle("Red Oasis").getByRole("link", { name: "Watch it" }));
  await lizards.page.locator(".result").getByText("Orcs lost").waitFor();
  await lizards.press(lizards.page.locator(".result").getByRole("link", { name: "Back to the campaign" }));
  await lizards.battle("Red Oasis").waitFor();

  await barbarians.press("Check the result");
  await barbarians.posting(() => barbarians.press("Confirm"));
  await room.page
    .getByRole("listitem")
    .filter({ hasText: "Stone Circle" })
    .getByText("Victory for Barbarians")
    .waitFor();
  await orcs.sees("Turn 2 of 8");

  // C20: of Arabia's two losses, the one that only left the field is back. C3: the winner holds the hex.
  const { view } = await umpirePicture();
  expect(view.forces.arabia?.books.fallen).toBe(2);
  expect(view.forces.barbarians?.books.fallen).toBe(0);
  expect(view.control["0403"]).toBe("barbarians");
  expect(view.battles.map(({ way, over }) => `${way} ${String(over)}`).sort()).toEqual(["auto true", "table true"]);
  // The browser reports each connection that failed while the server was down.
  const faults = [...rulers, room].flatMap(({ errors }) => errors);
  expect(faults.filter((fault) => !/WebSocket|net::ERR_/.test(fault))).toEqual([]);
  await Promise.all([...rulers, room].map((ruler) => ruler.close()));
});

test("a host who plays invites a team-mate, hurries the orders, and hands a battle to the computer", async () => {
  const host = await CampaignPlayer.open(env, "laptop", env.frontPage);
  await host.start("Uprising", "Play with friends");
  const form = host.page.getByRole("dialog");
  await host.press(form.getByRole("radio", { name: "Club night" }));
  await form.getByRole("combobox", { name: "Battles" }).selectOption("screen");
  await form.getByRole("group", { name: "Deadline for orders" }).getByLabel("days").fill("2");
  expect(await host.accessibilityFaults()).toEqual([]);
  await host.press("Make the links");
  const card = host.page.getByRole("region", { name: "Orcs" });
  await host.press(card.getByText("Change who plays"));
  await card.getByLabel("Team-mate’s name").fill("Ann");
  await host.press(card.getByRole("button", { name: "Make one more link" }));
  await card.getByRole("button", { name: "Ann", pressed: true }).waitFor();
  const { id, token } = await host.link();
  await host.confirm("Play as Orcs here", card);
  await host.page.getByRole("img", { name: "Orcs (you)" }).waitFor();
  const umpirePicture = await setBattles(id, token);

  // An announcement outlasts the page on which it arrived.
  await host.sees("The host has made a link for an umpire");
  await host.page.reload();
  await host.press("Dismiss");
  await host.skipAnimations();
  expect((await host.picture()).member).toBe("Ann");
  await host.press("Menu");
  await host.press("Invite and host");
  await host.press("This turn");
  expect(await host.page.getByLabel("Message").inputValue()).toMatch(/Deadline: .*, in 1 day 23 h\./);
  await host.press("Hurry this phase");
  await host.sees("groups without one hold. Every player is told.");
  expect(await host.accessibilityFaults()).toEqual([]);
  await host.press("Yes, hurry this phase");
  await host.press("Close");

  await host.press(host.battle("Red Oasis").getByRole("link", { name: "Go to the field" }));
  await host.sees("You are Orcs");
  await host.press("Let the computer fight for me");
  await host.press("Yes, let the computer fight for me");
  await host.sees("Fight it myself after all");
  expect((await umpirePicture()).view.battles.find(({ hex }) => hex === "0903")?.automatic).toEqual(["orcs"]);
  expect(host.errors).toEqual([]);
});
