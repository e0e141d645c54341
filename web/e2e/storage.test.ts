/** Work that is kept in the browser, and the files that carry it elsewhere. */
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Scenario } from "../src/games/campaign/wire";
import type { CreatedGame } from "../src/wire";
import { BLANK_PAGE, Designer } from "./designer";
import { TestEnv, IS_LONG } from "./env";
import { ORIGIN } from "./server";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

test("a locked seat, an army and a photo outlive a tab that closes before the database has them", async () => {
  const game = await env.create({});
  const user = await Designer.open(env, "laptop", env.frontPage);
  await user.beginMap();
  await user.markPhoto(120);
  const resume = await user.stallDatabase();
  await user.press("Use this fit");
  await user.beginArmy("Watch");
  await user.page.goto(game.seats.red?.url ?? "");
  await user.press("Menu");
  await user.press(user.page.getByText("My link", { exact: true }));
  await user.press("Lock my seat");
  // The new token's first use ends the old one, and its reply never comes.
  const used = new Promise((resolve) => {
    void user.page.route(`**/games/${game.id}?*`, async (route) => {
      const token = route.request().headers().authorization?.replace("Bearer ", "") ?? "";
      if (token !== game.seats.red?.token) resolve(await env.ask(`/games/${game.id}`, token));
    });
  });
  await user.press("Yes, lock my seat");
  await used;
  await user.page.close();
  await resume();

  const next = await user.openTab(env, ORIGIN);
  await next.press(next.page.getByRole("region", { name: "My games" }).getByRole("link"));
  await next.page.locator(".table").waitFor();
  expect((await next.picture()).seat).toBe("red");
  await next.go("#/armies/pitched-battle");
  await next.sees("Watch");
  await next.go("#/studio");
  await next.follow("My Campaign");
  await next.showTab("Map");
  await next.seesPhoto(120);
  await next.close();
});

test("everything goes from a laptop to a phone in one file, and a bad file changes nothing", async () => {
  const laptop = await Designer.open(env, "laptop", env.frontPage);
  await laptop.beginArmy("Watch");
  await laptop.beginMap();
  await laptop.tracePhoto(120);
  const game = await env.create({ scenario: "three-crowns" });
  await laptop.page.goto(game.seats.marches?.url ?? "");
  await laptop.page.route("**/team?*", (route) => route.abort());
  await laptop.press("Notes");
  await laptop.field("My notes").last().fill("Older words");
  await laptop.go("#/");
  await laptop.press("Save and restore");
  await laptop.sees("The file holds your secret links.");
  const file = readFileSync(await laptop.download("Save everything"));
  await laptop.close();
  await env.ask(`/games/${game.id}/team`, game.seats.marches?.token ?? "", { notes: "Newer words" });

  const phone = await Designer.open(env, "phone", ORIGIN);
  await phone.beginArmy("Horde");
  await phone.go("#/");
  await phone.press("Save and restore");
  await phone.pickFile("Restore…", file.subarray(0, -20));
  await phone.sees("This file is damaged, or was cut short. Nothing has been changed.");
  await phone.sees("keeps 1 army for");
  await phone.pickFile("Restore…", file);
  await phone.sees("Restored 1 game, 1 army, 1 scenario and 1 photo.");
  await phone.sees("1 game, 2 armies, 1 scenario and 1 photo for");
  expect(await phone.accessibilityFaults()).toEqual([]);
  await phone.pickFile("Restore…", file);
  await phone.sees("Everything in that file is here already.");
  await phone.press("Close");
  await phone.follow(/Three Crowns.*Your turn/);
  await phone.press("Notes");
  await phone.reads("My notes", "Newer words\nOlder words");
  await phone.page.goto(`${ORIGIN}/#/studio`);
  await phone.page.reload();
  await phone.follow("My Campaign");
  await phone.showTab("Map");
  await phone.seesPhoto(120);
  expect(phone.errors).toEqual([]);
  await phone.close();
});

test("a full browser says so, and what it could not keep can still be saved to a file", async () => {
  const user = await Designer.open(env, "phone", "about:blank");
  const devtools = await user.page.context().newCDPSession(user.page);
  await user.page.goto(BLANK_PAGE);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: ORIGIN, quotaSize: 1 });
  await user.page.goto(env.frontPage);
  await user.beginArmy("Watch");
  await user.page.reload();
  await user.reads("Army’s name", "Watch");
  await user.page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await user.field("Army’s name").fill("Watch of the Northern Marches");
  await user.sees("Your latest changes last only while this page is open.");
  expect(await user.accessibilityFaults()).toEqual([]);
  expect(await user.page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(false);
  await user.press("Save to a file…");
  expect(readFileSync(await user.download("Save everything"), "utf8")).toContain("Watch of the Northern Marches");
  await user.close();
});

test("a browser that can be asked to keep its storage is asked once there is work, and not at every visit", async () => {
  const user = await Designer.open(env, "laptop", "about:blank");
  await user.page.addInitScript(`StorageManager.prototype.persist = async () => {
    sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
    return false;
  }`);
  await user.page.goto(env.server.address);
  await user.sees("Convoy Ambush");
  expect(await user.page.evaluate("sessionStorage.asked")).toBeUndefined();
  await user.beginArmy("Watch");
  await user.page.waitForFunction(() => sessionStorage.getItem("asked"));
  await user.page.reload();
  await user.beginArmy("Horde");
  await user.go("#/");
  await user.press("Save and restore");
  await user.press("Ask the browser to keep it");
  await user.sees("would not promise");
  expect(await user.page.evaluate("sessionStorage.asked")).toBe("2");
  await user.close();
});

test("a host copies the host's link over plain http, and hosts with it from another browser", async () => {
  const host = await Designer.open(env, "phone", env.frontPage);
  await host.start("Convoy Ambush", "Play with friends");
  await host.press("Make the links");
  const folded = host.page.locator("details", { hasText: "The host’s link" });
  await folded.waitFor();
  expect(await host.field("The host’s link").count()).toBe(0);
  await host.press(folded.locator("summary"));
  await host.press(folded.getByRole("button", { name: "Copy" }));
  await host.press("Close");
  await host.go("#/");
  await host.page.getByLabel("Paste it here").press("ControlOrMeta+v");
  const elsewhere = await Designer.open(env, "laptop", await host.page.getByLabel("Paste it here").inputValue());
  await elsewhere.page.getByRole("button", { name: "Pause the game" }).waitFor();
  expect((await elsewhere.picture()).role).toBe("host");
  await Promise.all([host.close(), elsewhere.close()]);
});

test("a scenario's zip carries its photo to another browser, and the referee still takes it", async () => {
  const user = await Designer.open(env, "laptop", env.frontPage);
  await user.beginMap();
  // No larger photo is kept.
  const side = IS_LONG ? 2400 : 200;
  await user.tracePhoto(side, side);
  await user.field("Photo opacity").fill("35");
  const path = await user.download("Download");
  const zip = readFileSync(path);
  expect(zip.length).toBeGreaterThan((side * side) / 2);
  copyFileSync(path, `${path}.zip`);
  expect(execFileSync(process.env.HEXUMPIRE ?? "", ["check", `${path}.zip`, "--json"]).toString()).toMatch(
    /"ok": ?true/,
  );
  const game: CreatedGame = await env.create({
    scenario: { files: { "mine.zip": { base64: zip.toString("base64") } } },
  });
  expect((await env.ask<Scenario>(`/games/${game.id}/scenario`, game.host_token)).title).toBe("My Campaign");
  await user.close();

  const friend = await Designer.open(env, "laptop", env.frontPage);
  await friend.go("#/studio");
  await friend.pickFile("Upload a zip", zip, "mine.zip");
  await friend.showTab("Map");
  await friend.seesPhoto(side);
  await friend.reads("Photo opacity", "35");
  const [sent, returned] = [unzipSync(zip), unzipSync(readFileSync(await friend.download("Download")))];
  for (const name of ["my-campaign/photo.jpg", "my-campaign/photo.json"])
    expect(Buffer.from(returned[name] ?? "").equals(sent[name] ?? Buffer.from("none")), name).toBe(true);

  await friend.go("#/studio");
  await friend.pickFile(
    "Upload a zip",
    Buffer.from(zipSync({ ...sent, "my-campaign/photo.jpg": Buffer.from("?") })),
    "bad.zip",
  );
  await friend.sees(/the map opens without its photo/);
  await friend.press("Open it in the studio");
  await friend.field("Title").waitFor();
  expect(friend.errors).toEqual([]);
  await friend.close();
});
