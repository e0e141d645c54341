import { readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Scenario as Battle } from "../src/games/battle/wire";
import type { Scenario, View } from "../src/games/skirmish/wire";
import { secretHash } from "../src/net/links";
import { TestEnv } from "./env";
import { Player } from "./player";
import { ORIGIN } from "./server";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

class ArmyBuilderUser extends Player<View> {
  override sees(text: string | RegExp, within = "body"): Promise<void> {
    return this.page.locator(within).getByText(text).first().waitFor();
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  /** Waits for the referee's word on the list as it stands. */
  async reckons(points: string, ruling: "Allowed" | "Not allowed"): Promise<void> {
    await this.page.locator('.builder[data-checked="true"]').getByText(points).waitFor();
    expect((await this.page.locator(".builder .points-summary .tag").innerText()).trim()).toBe(ruling);
  }

  async load(name: string, buffer: Buffer): Promise<void> {
    const button = this.page.getByRole("button", { name: "Load a list…" }).last();
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles({ name, buffer, mimeType: "text/csv" });
  }

  async save(): Promise<Buffer> {
    const [saved] = await Promise.all([this.page.waitForEvent("download"), this.press("Save as CSV")]);
    return readFileSync(await saved.path());
  }
}

const FIGURE = `=1,"<img class=planted src=x>`;
const BAND = `</h3><b class=planted>Ogres`;

// 10 × 35 + 4 × 45 points, as a German Excel saves them. The byte 0x92 is Windows-1252's apostrophe.
const SPREADSHEET = Buffer.from(
  [
    "Jörg\x92s list, spring;;;;;;;;",
    ";;;;;;;;",
    "Unit;QTY;Pts;Move;Attacks;Toughness;Wounds;AP;Painted",
    "Road Warden;10;;;;;;;yes",
    "Jörg\x92s Räuber;4;45,00;6;3;3;2;1;no",
    "Total;14;530;;;;;;",
  ].join("\r\n"),
  "latin1",
);

test("two phones each bring an army, which stays secret until both have", async () => {
  const game = await env.create({ seed: 3, lobby: true, settings: { minutes: 0, protector: "blue" } });
  const [blue, red, host] = await Promise.all([
    ArmyBuilderUser.open(env, "phone", game.seats.blue?.url ?? ""),
    ArmyBuilderUser.open(env, "phone", game.seats.red?.url ?? ""),
    ArmyBuilderUser.open(env, "laptop", `${ORIGIN}/${secretHash({ id: game.id, token: game.host_token })}`),
  ]);
  await host.press("Close");

  await blue.press("Build an army");
  await blue.field("Army’s name").fill(BAND);
  await blue.press("Add Longbowman");
  await blue.press("Add a figure of my own");
  await blue.field("Name").fill(FIGURE);
  await blue.field("Points").fill("60");
  await blue.field("Toughness").fill("9");
  await blue.sees(/Toughness must be a whole number from 1 to 7/, ".unit.open");
  await blue.field("Toughness").fill("6");
  await blue.field("Add an ability").selectOption("Stalwart");
  await blue.field("Cost in AP").fill("2");
  await blue.field("Add an ability").selectOption("One that is not listed");
  await blue.field("Ability").last().pressSequentially("Eats carts");
  await blue.press(blue.field("Club"));
  await blue.field(`Number of ${FIGURE}`).fill("12");
  // 35 + 12 × 60 points, where A1 allows 750.
  await blue.reckons("755 of 750 points", "Not allowed");
  await blue.page.locator(".builder-foot").getByRole("link", { name: "Rule A1" }).waitFor();
  expect(await blue.page.getByRole("button", { name: "Bring this army" }).isDisabled()).toBe(true);
  expect(await blue.accessibilityFaults()).toEqual([]);
  await blue.press(`One fewer ${FIGURE}`);
  await blue.field("Number of Longbowman").fill("2");
  await blue.reckons("730 of 750 points", "Allowed");

  const saved = await blue.save();
  expect(saved.toString().split("\r\n")).toEqual([
    "\uFEFFname,count,points,move,attacks,toughness,wounds,action_points,ranged_dice,range,abilities,icon",
    "Longbowman,2,35,5,1,3,2,2,3,8,,bow",
    `"'=1,""<img class=planted src=x>",11,60,5,2,6,2,1,,,Stalwart (2) + Eats carts (0),club`,
    "",
  ]);
  await blue.press("Bring this army");
  await blue.press("Forces");
  await blue.sees("Blue: your own army");

  await red.load("Räuber.csv", SPREADSHEET);
  await red.press(red.page.getByRole("radio", { name: "(windows-1252)" }));
  await red.press("Read it like this");
  await red.sees(/Row 3: the column .Painted. is ignored/);
  await red.reckons("530 of 750 points", "Allowed");
  await red.load("blue.csv", saved);
  await red.reckons("730 of 750 points", "Allowed");
  expect(await red.save()).toEqual(saved);
  await red.press("Undo that");
  await red.load("notes.txt", Buffer.from("Buy more glue"));
  await red.sees("Nothing could be loaded from notes.txt");
  await red.reckons("530 of 750 points", "Allowed");

  for (const other of [red, host]) {
    const known = [await other.picture(), await other.ask("/scenario"), await other.page.content()];
    expect(JSON.stringify(known)).not.toContain("planted");
  }
  expect(JSON.stringify([await blue.picture(), await blue.ask("/scenario")])).not.toContain("Räuber");

  // What was loaded outlasts the page.
  await red.page.reload();
  await red.sees("4 × Jörg’s Räuber");
  await red.sees(/^ ?Allowed/);
  expect(await red.accessibilityFaults()).toEqual([]);
  await red.press("Bring this army");
  for (const player of [red, host]) await player.press("Forces");
  for (const player of [blue, red, host]) {
    await player.sees(`Blue: ${BAND}`, ".drawer");
    await player.sees("Red: Räuber", ".drawer");
    const counters = (name: string) => player.page.locator(".force").getByRole("button", { name }).count();
    await expect.poll(() => Promise.all([counters(FIGURE), counters("Jörg’s Räuber")])).toEqual([11, 4]);
    expect(await player.page.locator(".planted").count()).toBe(0);
    expect(player.errors).toEqual([]);
  }
  expect((await red.ask<Scenario>("/scenario")).profiles.find(({ name }) => name === FIGURE)).toMatchObject({
    ...{ points: 60, toughness: 6, icon: "club" },
    abilities: [
      { name: "Stalwart", cost: 2 },
      { name: "Eats carts", rule: "" },
    ],
  });
  await Promise.all([blue, red, host].map((player) => player.close()));
});

test("a battle army is pasted, mended and copied, meets the computer, and is cut to fit a lobby", async () => {
  const player = await ArmyBuilderUser.open(env, "laptop", env.frontPage);
  const card = player.page.getByRole("article", { name: "Pitched Battle" });
  await player.press(card.getByRole("link", { name: "Build an army" }));
  await player.field("Army’s name").fill("Hill Folk");
  await player.press("Paste a list");
  await player.page.getByLabel("paste it here").fill("Name\tType\tQty\nThane\tBd\t5\nTrolls\tbehemuth\t3\n");
  await player.press("Use this list");
  await player.sees(/behemuth/, ".unit");
  await player.press("A row needs mending: show me");
  await player.page.getByLabel("Type").first().selectOption("behemoth");
  await player.press("Done");
  await player.press("Edit Thane");
  await player.press(player.field("The first is a general"));
  await player.press("One fewer Thane");
  await player.press("One more Trolls");
  // B1: 4 × 4 AP of behemoths are more than half of the army.
  await player.reckons("24 of 24 AP", "Not allowed");
  await player.page.locator(".builder-foot").getByRole("link", { name: "Rule B1" }).waitFor();
  await player.press("One fewer Trolls");
  await player.press("Add Riders");
  await player.press("Add Riders");
  await player.reckons("24 of 24 AP", "Allowed");
  expect(await player.accessibilityFaults()).toEqual([]);

  await player.press(player.page.getByRole("link", { name: "My armies" }));
  await player.press("Copy");
  const copy = player.page.getByRole("region", { name: "Hill Folk (copy)" });
  await player.press(copy.getByRole("button", { name: "Delete" }));
  await player.press("Yes, delete");
  await player.press(player.page.getByRole("link", { name: "Back to the front page" }));
  await card.getByRole("link", { name: "My armies (1)" }).waitFor();
  await card.getByLabel("My army").selectOption("Mine: Hill Folk");
  await player.start("Pitched Battle", "Play the computer");
  await player.press("Forces");
  await player.sees(/: Hill Folk/, ".drawer");
  const army = (await player.ask<Battle>("/scenario")).armies.find(({ name }) => name === "Hill Folk");
  expect(army?.elements.map(({ name, type, general }) => `${name} ${type}${general ? " general" : ""}`)).toEqual([
    "Thane blades general",
    ...Array<string>(3).fill("Thane blades"),
    ...Array<string>(3).fill("Trolls behemoth"),
    ...Array<string>(2).fill("Riders riders"),
  ]);

  // A lobby goes by its own game's limit.
  const settings = { points: 22, half_small: "no" };
  const { seats } = await env.create({
    scenario: "pitched-battle",
    lobby: true,
    seats: { blue: "bot:quick" },
    settings,
  });
  await player.page.goto(seats.red?.url ?? "");
  await player.sees("24 of 22 AP");
  await player.press("Edit");
  await player.press("One fewer Riders");
  await player.reckons("22 of 22 AP", "Allowed");
  await player.press("Bring this army");
  await player.press("Forces");
  await player.sees(/: Hill Folk/, ".force.red");
  expect(player.errors).toEqual([]);
  await player.close();
});

test.each(["laptop", "phone"] as const)(
  "on a %s a list is typed, and a file's encoding is picked by eye",
  async (screen) => {
    const player = await ArmyBuilderUser.open(env, screen, env.frontPage);
    await player.press(player.page.getByRole("article", { name: "Pitched Battle" }).getByText("Build an army"));
    await player.press("Paste a list");
    await player.page.getByLabel("paste it here").fill("The Fen Host\nHero general (Ulf) @ 4AP\n4 Bd, 6 x Archers");
    await player.press("Use this list");
    await player.reckons("24 of 24 AP", "Allowed");
    expect((await player.save()).toString()).toBe(
      "\uFEFFname,type,count,general\r\nUlf,hero,1,yes\r\n,blades,4,\r\n,shooters,6,\r\n",
    );

    // In Windows-1250 these bytes are Łódź, and in Windows-1252 £ódŸ.
    const polish = Buffer.from("name,type,count\r\n\xA3\xF3d\x9F,spears,5\r\n", "latin1");
    await player.load("a.csv", polish);
    await player.press("Close");
    await player.sees("a.csv cannot be read until you pick an encoding.");
    await player.reckons("24 of 24 AP", "Allowed");
    await player.load("a.csv", polish);
    await player.sees("£ódŸ", "dialog");
    expect(await player.page.getByRole("button", { name: "Read it like this" }).isDisabled()).toBe(true);
    await player.press(player.page.getByRole("radio", { name: "Łódź" }));
    expect(await player.field("Preview").innerText()).toBe("Łódź,spears,5");
    expect(await player.accessibilityFaults()).toEqual([]);
    await player.press("Read it like this");
    await player.reckons("10 of 24 AP", "Allowed");
    await player.sees("Łódź", ".unit");
    expect(player.errors).toEqual([]);
    await player.close();
  },
);
