import { afterAll, beforeAll, expect, test } from "vitest";
import type { Invitation } from "../src/wire";
import { TestEnv } from "./env";
import { addTroops, CampaignPlayer } from "./campaignPlayer";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

test("a result against the computer waits for another person's word, and the host hurries a table", async () => {
  const game = await env.create({ scenario: "uprising", seed: 7, settings: { battles: "table", militia: 0 } });
  const command = (order: object) => env.ask<Invitation>(`/games/${game.id}/host`, game.host_token, order);
  const { token } = await command({ command: "umpire" });
  await addTroops(env, game.id, token, ["arabia spears 0403", "barbarians warband 0403"]);
  await addTroops(env, game.id, token, ["arabia spears 0903", "orcs warband 0903"]);
  const { revision } = await env.ask<{ revision: number }>(`/games/${game.id}`, token);
  await env.ask(`/games/${game.id}/actions`, token, { revision, action: "hurry" });
  for (const seat of ["barbarians", "orcs"]) await command({ command: "bot", seat, bot: "quick" });
  const [arabia, lizards, host] = await Promise.all([
    CampaignPlayer.open(env, "laptop", game.seats.arabia?.url ?? ""),
    CampaignPlayer.open(env, "phone", game.seats.lizards?.url ?? ""),
    CampaignPlayer.open(env, "laptop", game.host_url),
  ]);

  await arabia.press(arabia.battle("Stone Circle").getByRole("button", { name: "Enter the result" }));
  await arabia.tick(/^Destroyed: .* a1$/);
  await arabia.press(arabia.page.getByRole("radio", { name: /^Victory for Arabia/ }));
  await arabia.press("Send it to be confirmed");
  await arabia.sees("Lizards, the host or an umpire to vouch for it");
  await arabia.press("Close");
  await lizards.sees("Can you vouch for the result");
  const ownHost = await arabia.page.context().newPage();
  await ownHost.goto(game.host_url);
  await ownHost.getByText("This browser plays that side").waitFor();
  expect(await ownHost.getByText("Vouch for this result").count()).toBe(0);
  await ownHost.close();
  await host.page.getByText("Vouch for this result").waitFor();
  await arabia.choose("Stone Circle", "Show the losses to Lizards");
  await lizards.battle("Stone Circle").getByText("Arabia showed Lizards the losses").waitFor();
  expect(await lizards.accessibilityFaults()).toEqual([]);
  await lizards.confirm("Vouch for this result");
  await arabia.sees("stands on the word of Lizards.");

  await host.press("This turn");
  await host.confirm("Hurry this battle", host.page.getByRole("dialog"));
  await lizards.page.locator(".announcements").getByText("The host hurried").waitFor();
  await arabia.sees("Turn 2 of");
  expect([arabia, lizards, host].flatMap(({ errors }) => errors)).toEqual([]);
});
