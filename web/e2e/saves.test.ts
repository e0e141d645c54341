/** Saving and loading games on a server. */
import type { Route } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { CreatedGame } from "../src/wire";
import { TestEnv } from "./env";
import { Player } from "./player";
import { loadGame, pickWith, playedIn, saveWith } from "./savedGames";
import { ORIGIN } from "./server";

let env: TestEnv;
beforeAll(async () => void (env = await TestEnv.open()));
afterAll(() => env.close());

const blueOf = ({ seats }: CreatedGame) => seats.blue?.url ?? "";

test("the organiser finds a game, hosts, saves and deletes it; a player with the key loads it", async () => {
  const game = await env.create({ seed: 1 });
  const player = await Player.open(env, "phone", blueOf(game));
  await player.press("Menu");
  await player.press(player.page.getByText("Saving this game"));
  await player.sees("only the organiser can save one");
  expect(await player.page.getByRole("button", { name: "Save this game" }).count()).toBe(0);
  await player.press("Close");

  const organiser = await Player.open(env, "laptop", env.server.organiser.link);
  await organiser.press(organiser.page.getByText("All games on this server"));
  await organiser.press("Host it here");
  expect(await organiser.accessibilityFaults()).toEqual([]);
  await organiser.press("Yes, host it here");
  await organiser.sees("has a link that this browser does not hold");
  await organiser.press("Close");
  await organiser.press("Menu");
  await organiser.press("Save this game");
  const file = await saveWith(organiser, "Yes, save this game");
  await player.sees("This game has been saved to a file.");
  await organiser.press(organiser.page.getByRole("dialog").getByRole("link", { name: "Front page" }));
  await organiser.press(organiser.page.getByText("All games on this server"));
  await organiser.press("Delete Convoy Ambush");
  const held = new Promise<Route>((resolve) => void organiser.page.route("**/export", resolve));
  await organiser.press("Save it to a file first");
  const saving = saveWith(organiser, "Yes, save it to a file first");
  const request = await held;
  await organiser.page.getByRole("button", { name: "Delete it", disabled: true }).waitFor();
  await request.continue();
  expect(playedIn(await saving)).toEqual(playedIn(file));
  await organiser.press("Delete it");
  await organiser.sees("There are none yet.");
  await player.sees("There is no such game");
  expect(organiser.errors).toEqual([]);

  // So long that it is refused unread, until there is a key.
  const noise = Array.from({ length: 50_000 }, () => Math.random());
  const long = Buffer.from(JSON.stringify({ ...(JSON.parse(file.toString()) as object), noise }));
  await player.page.goto(ORIGIN);
  await loadGame(player, long);
  await player.page.getByLabel("you need the server’s key").fill(env.server.key);
  await pickWith(player, "Choose another file…", file.subarray(0, -100));
  await player.sees(/game\.json cannot be loaded: .*cut short/);
  await pickWith(player, "Choose another file…", long);
  await player.sees("Convoy Ambush is loaded");
  expect(await player.accessibilityFaults()).toEqual([]);
  await pickWith(player, "Choose another file…", file);
  await player.sees("is here already, so nothing has been changed");
  await player.press("Load the file as a second game");
  await player.press("Invite the players");
  for (const name of ["Blue’s link", "Red’s link"]) await player.page.getByRole("img", { name }).waitFor();

  const { id } = await player.link();
  expect(id).not.toBe(game.id);
  const again = await env.server.fetch(`/games/${id}/export`, env.server.organiser.key, {});
  expect(playedIn(Buffer.from(await again.text()))).toEqual(playedIn(file));
});
