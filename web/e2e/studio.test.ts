import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Scenario, View } from "../src/games/campaign/wire";
import { TestEnv } from "./env";
import { Player } from "./player";
import { ORIGIN } from "./server";

let env: TestEnv;
const folder = mkdtempSync(join(tmpdir(), "hexumpire-"));
beforeAll(async () => (env = await TestEnv.open()));
afterAll(async () => {
  await env.close();
  rmSync(folder, { recursive: true });
});

const HOSTILE = 'Zoë’s """ \\ <img src=x> # [[nation]]';

class Designer extends Player<View> {
  turnTo(tab: string): Promise<void> {
    return this.press(this.page.getByRole("navigation").getByRole("link", { name: tab }));
  }

  /** Once the referee has checked the latest change. */
  async verdict(): Promise<string> {
    return (await this.page.locator('.studio[data-checked="true"] .check-summary strong').first().textContent()) ?? "";
  }

  async download(): Promise<{ path: string; files: Record<string, string> }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Download")]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    const files = Object.entries(unzipSync(readFileSync(path))).map(
      ([name, bytes]) => [name, strFromU8(bytes)] as const,
    );
    return { path, files: Object.fromEntries(files) };
  }

  async upload(button: string, path: string): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles(path);
  }
}

test("a club changes a campaign, passes it on as a zip, plays it and simulates it", async () => {
  const designer = await Designer.open(env, "laptop", env.frontPage);
  const { page } = designer;
  const group = (name: string) => page.getByRole("group", { name, exact: true });
  await designer.press(
    page.getByRole("article", { name: "Three Crowns" }).getByRole("link", { name: "your own copy" }),
  );
  await page.getByLabel("Title").fill("Club Crowns");

  await designer.turnTo("Settings");
  await page.getByLabel("Turns in the campaign").fill("0");
  expect(await designer.verdict()).toBe("1 mistake");
  await designer.turnTo("About");
  await designer.press(page.getByRole("button", { name: "1 mistake" }));
  await designer.press(page.getByRole("region", { name: "findings" }).getByRole("link", { name: "Settings" }));
  expect(await page.locator(".settings .finding").textContent()).toContain("whole number from 1 to 100");
  await page.locator(".settings input:focus").fill("1");
  expect(await designer.verdict()).toBe("Ready to play");

  await designer.turnTo("Nations");
  await page.getByLabel("Name of the nation").fill(HOSTILE);
  await designer.press(group("Group 1").getByRole("button", { name: "Troops" }));
  await designer.press(page.getByRole("dialog").getByRole("button", { name: "More Hero" }));
  await designer.press("Done");
  // 12 elements of 2 AP, and now a hero.
  expect(await group("Group 1").locator(".troop-total").first().textContent()).toBe("28 AP 13 elements");
  await designer.press(page.getByLabel("Field only the figures"));
  await group("Figures owned").getByRole("spinbutton", { name: "Axemen" }).fill("4");
  await designer.press("Remove nation");
  await designer.press(page.getByRole("button", { name: "Undo removing" }));
  expect(await designer.accessibilityFaults()).toEqual([]);

  await designer.turnTo("Tables");
  for (const row of [4, 3, 2]) await designer.press(`Remove row ${row}`);
  await designer.press(group("Row 1").getByRole("button", { name: "Fewer Arbalests" }));
  await page.reload();
  expect(await designer.verdict()).toMatch(/^Ready to play/);
  const zip = await designer.download();
  expect(zip.files["club-crowns/scenario.toml"]).toContain('recruits = ["2 blades, 2 spears"]');

  await page.goto(`${ORIGIN}/#/studio`);
  await designer.upload("Upload a zip", zip.path);
  await designer.verdict();
  expect((await designer.download()).files).toEqual(zip.files);

  await designer.press(page.getByRole("link", { name: "Simulate" }));
  await page.getByRole("combobox", { name: "Games" }).selectOption("100");
  await page.getByRole("combobox", { name: "Players" }).selectOption("named");
  await designer.press("Run");
  expect(await page.locator(".answer").textContent()).toContain("Club Crowns");
  await designer.press(page.getByRole("link", { name: "Open it in the studio" }));

  await designer.press("Play");
  await designer.press("Play the computer");
  await page.waitForURL(/#\/game\//);
  const { view, log, seat } = await designer.ready();
  expect((await designer.ask<Scenario>("/scenario")).nations[0]?.name).toBe(HOSTILE);
  expect([view.turns, view.forces[seat ?? ""]?.ap]).toEqual([1, 28 + 8]);
  // All four axemen start on the map. Of the spare foot, spears come first in the troop table, and one is left.
  const swap = `${HOSTILE} had no figures for 2 Axemen (4 AP) at Eyrie, and took 1 Pikes and 1 Arbalests (4 AP) instead.`;
  expect(log.map(({ text }) => text)).toContain(swap);
  await page.locator(".recruits", { hasText: "Free figures" }).getByText(swap).waitFor();
  expect(designer.errors).toEqual([]);
  await designer.close();
});

test("on a phone, without the key at first, a folder's mistakes are placed, and a copy is made and deleted", async () => {
  const designer = await Designer.open(env, "phone", `${ORIGIN}/#/studio/copy/pitched-battle`);
  const { page } = designer;
  await page.getByLabel("you need the key").fill(env.frontPage);
  await designer.press("Go on");
  await designer.turnTo("Troop table");
  await page.getByLabel("Spears: AP").fill("3");
  expect(await designer.verdict()).toMatch(/mistake|spoils/);
  await designer.press("Back to the rule book’s");
  expect(await designer.verdict()).toBe("Ready to play");
  await designer.turnTo("Armies");
  await page.getByLabel("Name of the army").fill("Town Watch");
  expect((await designer.download()).files["my-pitched-battle/armies/town-watch.csv"]).toContain("spears");
  expect(await designer.accessibilityFaults()).toEqual([]);
  await designer.press("Delete");
  await designer.press("Delete it");

  const broken = join(folder, "broken");
  mkdirSync(broken);
  writeFileSync(join(broken, "scenario.toml"), 'format = 1\ngame = "battle"\nname = oops\n');
  await designer.upload("Upload a folder", broken);
  expect(await page.getByRole("dialog").getByRole("list").textContent()).toContain("scenario.toml, line 3, column 8");
  expect(await page.getByRole("region", { name: "My scenarios" }).count()).toBe(0);
  await designer.close();
});
