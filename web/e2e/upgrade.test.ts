/** What an earlier version stored in a browser is still there. */
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { HostedGame } from "../src/net/saved";
import { TestEnv } from "./env";
import { DUMP, oldBrowser, oldDatabase, PHOTO_WIDTH, restoreDump } from "./oldBrowser";
import { ORIGIN } from "./server";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open(oldDatabase())));
afterAll(() => env.close());

test("all that it stored is there and can be used, once two tabs have moved it and the old storage is gone", async () => {
  const user = await oldBrowser(env);
  const { page } = user;
  for (const tab of await Promise.all([1, 2].map(() => user.openTab(env, ORIGIN)))) {
    await tab.sees("Eel Marches");
    await tab.page.close();
  }
  await page.evaluate(async () => {
    localStorage.clear();
    await new Promise((resolve) => (indexedDB.deleteDatabase("hexumpire.1.painter").onsuccess = resolve));
  });
  await page.goto(ORIGIN);
  await user.press("Save and restore");
  await user.sees("3 games, 2 armies, 2 scenarios and 1 photo");
  const { values } = JSON.parse(readFileSync(await user.download("Save everything"), "utf8")) as { values: object };
  const stored = Object.entries(DUMP.localStorage).map(([name, text]) => [
    name.replace(/^hexumpire\.(1\.)?/, ""),
    JSON.parse(text) as unknown,
  ]);
  expect(values).toMatchObject(Object.fromEntries(stored) as object);
  await user.press("Close");

  const games = page.getByRole("region", { name: "My games" });
  const open = async (title: string) => {
    await user.go("#/");
    await user.press(games.getByRole("link", { name: title }));
  };
  // Only this browser has the token of this locked seat.
  await open("Harrow Cross");
  await user.press("Menu");
  expect((await user.picture()).seat).toBe("blue");
  expect(await page.getByLabel("Chime when").isChecked()).toBe(false);
  expect(await page.getByLabel("Moves and dice").inputValue()).toBe("instant");
  await open("Pitched Battle");
  await user.sees("Pass the device to");
  await open("Three Crowns");
  await user.press("Notes");
  await user.sees(/^Saved$/);
  expect((await user.picture()).team?.[0]?.notes).toBe("The Greenwood has no horse");
  await user.press("Menu");
  await user.press("Invite and host");
  await user.field("The Greenwood’s link").waitFor();

  await user.go("#/armies/convoy-ambush");
  // A longbowman of 35 points and two ogres of 90.
  for (const text of ["Jörg’s Räuber", "2 × Bridge Ogre", "215 of 500 points"]) await user.sees(text);
  await user.go("#/print/convoy-ambush");
  expect(await page.getByRole("combobox", { name: "Paper" }).inputValue()).toBe("a4");
  expect(await page.getByLabel("Save ink").isChecked()).toBe(true);

  await user.go("#/studio");
  await user.follow("Eel Marches");
  await user.showTab("Map");
  await user.seesPhoto(PHOTO_WIDTH);
  await user.reads("Photo opacity", "60");
  // This server has a key of its own.
  await page.goto(env.frontPage);
  await user.follow("Club Cross");
  await user.press("Play");
  await user.press("Play the computer");
  await page.locator(".table").waitFor();
  expect((await user.picture()).title).toBe("Club Cross");
  await user.close();
});

test("what a tab of that version stores after the upgrade is taken in, beside the new version's changes", async () => {
  const old = await oldBrowser(env);
  const user = await old.openTab(env, ORIGIN);
  await user.beginArmy("New Model");
  await user.go("#/studio");
  await user.follow("Club Cross");
  await user.field("Title").fill("New Cross");

  const renamed = Object.entries(DUMP.localStorage).map(
    ([key, text]) => [key, text.replace("Town Watch", "Night Watch").replace("Club Cross", "Old Cross")] as const,
  );
  await old.page.evaluate(restoreDump, { ...DUMP, localStorage: Object.fromEntries(renamed) });
  await user.sees("Cross (other version)");
  await user.go("#/studio");
  await user.page.reload();
  // Which of them is the other version depends on which reached the database first.
  for (const title of ["New Cross", "Old Cross"]) await user.sees(title);
  await user.go("#/armies/pitched-battle");
  for (const name of ["New Model", "Night Watch"]) await user.sees(name);
  await user.go("#/");
  await user.press("Save and restore");
  await user.sees("3 games, 3 armies, 3 scenarios and 1 photo");
  await user.close();
});

test("a game that is forgotten leaves no token in any storage, and Back does not open it", async () => {
  const user = await oldBrowser(env);
  const { page } = user;
  const everything = () =>
    page.evaluate(async () => {
      const opening = indexedDB.open("hexumpire");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const reading = opening.result.transaction("values").objectStore("values").getAll();
      await new Promise((resolve) => (reading.onsuccess = resolve));
      opening.result.close();
      return JSON.stringify([reading.result, Object.entries(localStorage)]);
    });
  const hosted = JSON.parse(DUMP.localStorage["hexumpire.1.hosted"] ?? "") as Record<string, HostedGame>;
  await page.goto(ORIGIN);
  await user.press(page.getByRole("region", { name: "My games" }).getByRole("link", { name: "Three Crowns" }));
  await page.locator(".table").waitFor();
  const { id } = await user.link();
  const tokensOf = (game?: HostedGame) =>
    [game, ...Object.values(game?.invitations ?? {})].map((each) => each?.token ?? "");
  const held = async () => {
    const text = await everything();
    return Object.values(hosted)
      .flatMap(tokensOf)
      .filter((token) => text.includes(token));
  };
  const before = await held();
  expect(before).toEqual(expect.arrayContaining(tokensOf(hosted[id])));
  await user.go("#/");
  await user.press("Forget Three Crowns");
  await user.press("Forget it");
  await expect.poll(held).toEqual(before.filter((token) => !tokensOf(hosted[id]).includes(token)));
  await page.reload();
  await user.sees("Harrow Cross");
  await page.goBack();
  await user.sees("This address opens only in the browser that it came from");
  await user.close();
});
