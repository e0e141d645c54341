import { afterAll, beforeAll, expect, test } from "vitest";
import type { CreatedGame, Invitation } from "../src/wire";
import { TestEnv } from "./env";
import { Player } from "./player";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

function command(game: CreatedGame, order: object): Promise<Invitation> {
  return env.ask(`/games/${game.id}/host`, game.host_token, order);
}

test("a locked seat's holder is alarmed by a new link, until they end it, and is told when ousted", async () => {
  const game = await env.create({});
  const { url } = await env.ask<Invitation>(`/games/${game.id}/lock`, game.seats.red?.token ?? "", {});
  const holder = await Player.open(env, "phone", url);
  await holder.page.locator(".table").waitFor();
  const spy = await command(game, { command: "invite", seat: "red", name: "<b>Ann</b>" });
  const alarm = holder.page.getByRole("dialog", { name: "Another link opens your seat" });
  await alarm.getByText("<b>Ann</b>").waitFor();
  expect(await holder.page.title()).toContain("Check your seat");
  expect(await holder.accessibilityFaults()).toEqual([]);
  await holder.press("Close");
  await holder.press("See which");
  await holder.press("Close");

  await holder.page.goto(url.replace(/#.*/, "#/"));
  await holder.press(holder.page.getByRole("link", { name: /Check your seat/ }));
  await holder.press("End that link");
  await alarm.waitFor({ state: "hidden" });
  await expect(env.ask(`/games/${game.id}`, spy.token)).rejects.toThrow("wrong_token");
  // A later announcement does not hide an earlier one.
  await holder.page.locator(".announcements").getByText("The host has made one more link for Red.").waitFor();

  await command(game, { command: "reissue", seat: "red" });
  await holder.page.getByText("The host has replaced your link for Red.").waitFor();
});

test("a lock whose reply is lost is finished after a reload and a restart, and the seat resigns in a pause", async () => {
  const game = await env.create({});
  const player = await Player.open(env, "laptop", game.seats.red?.url ?? "");
  await player.page.route("**/lock?*", (route) => route.abort());
  await player.press("Menu");
  await player.press(player.page.getByText("My link", { exact: true }));
  await player.press("Lock my seat");
  await player.press("Yes, lock my seat");
  await player.page.getByText("Your seat is not lost").waitFor();
  await player.ask("/lock", {});
  await env.server.stop();
  await env.server.start();
  await player.page.reload();
  await player.page.unrouteAll();
  await player.page.locator(".table").waitFor();
  expect((await player.picture()).seat).toBe("red");

  await command(game, { command: "pause" });
  const paused = player.page.locator("p.toast", { hasText: "The host has paused the game." });
  await paused.waitFor();
  await player.press("Menu");
  await player.press("Resign");
  await player.press("Yes, resign");
  await player.page.getByRole("heading", { name: "Blue wins" }).waitFor();
  expect(await paused.count()).toBe(0);
});
