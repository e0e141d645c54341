/** A club's own campaign, made in the studio with no text editor. */
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { parse } from "smol-toml";
import { afterAll, beforeAll, expect, test } from "vitest";
import { geometryOf } from "../src/games/campaign/geometry";
import type { PlaceMap, Scenario, View } from "../src/games/campaign/wire";
import type { Vocabulary } from "../src/rules/wire";
import { Designer } from "./designer";
import { TestEnv } from "./env";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

class Organiser extends Designer {
  /** Once the referee has checked the latest change. */
  async verdict(): Promise<string> {
    return (await this.page.locator('.studio[data-checked="true"] .check-summary strong').first().textContent()) ?? "";
  }

  choose(name: string | RegExp): Promise<void> {
    return this.press(this.page.getByRole("button", { name }));
  }

  async rename(name: string, field = this.field("Name")): Promise<void> {
    await field.fill(name);
    await field.press("Enter");
  }

  /** Twelve megapixels, as a phone takes them. */
  async photograph(): Promise<Buffer> {
    const base64 = await this.page.evaluate(() => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
      canvas.getContext("2d", { alpha: false })?.clearRect(0, 0, 1, 1);
      return canvas.toDataURL("image/jpeg").split(",")[1] ?? "";
    });
    return Buffer.from(base64, "base64");
  }

  /** The bytes of the zip that it downloads, and its files by their names. */
  async files(): Promise<{ zip: Buffer; files: Record<string, Uint8Array> }> {
    const zip = readFileSync(await this.download("Download"));
    const entries = Object.entries(unzipSync(zip)).map(([path, bytes]) => [path.replace(/.*\//, ""), bytes] as const);
    return { zip, files: Object.fromEntries(entries) };
  }
}

/** On a sheet of 1200 by 900. */
const [ASHBY, BIRCHWICK, FORD, MILL] = [
  { x: 420, y: 300 },
  { x: 1020, y: 240 },
  { x: 720, y: 540 },
  { x: 180, y: 660 },
] as const;

test("a phone makes a campaign on a photo, with its own units, income and a rule of its own, and plays it", async () => {
  const organiser = await Organiser.open(env, "phone", env.frontPage);
  const { page } = organiser;
  await organiser.go("#/studio");
  await organiser.choose("Campaign of places and links");
  await organiser.pickFile("Pick a picture…", await organiser.photograph(), "table.jpg");
  await page.locator(".ground image").waitFor({ state: "attached" });
  for (const [name, place] of Object.entries({ Ashby: ASHBY, Birchwick: BIRCHWICK, Ford: FORD, Mill: MILL })) {
    await organiser.pressAt(place);
    await organiser.rename(name);
  }
  await organiser.dragThrough([ASHBY, FORD]);
  await organiser.dragThrough([ASHBY, MILL]);
  await organiser.press("Rough");
  await organiser.dragThrough([BIRCHWICK, FORD]);
  expect(await organiser.verdict()).toBe("Ready to play");
  expect(await organiser.accessibilityFaults()).toEqual([]);

  await organiser.showTab("Troops");
  await organiser.choose("Our own units");
  const unit = (name: string) => page.getByRole("listitem", { name, exact: true });
  await organiser.rename("Town pikes", unit("Spears").getByLabel("Name"));
  await unit("Town pikes").getByLabel("Cost in points").fill("3");

  await organiser.showTab("Mechanics");
  await organiser.press(page.getByRole("checkbox", { name: /^Income/ }));
  await page.getByLabel("The same from a nation").fill("7");

  await organiser.showTab("House rules");
  await organiser.press("Add a rule");
  await organiser.rename("The hoard");
  await organiser.field("When").selectOption("enters");
  await organiser.press("Add a condition");
  await organiser.press(page.locator('[data-word="place"]'));
  await page.getByRole("group", { name: "If" }).getByRole("combobox").selectOption("Mill");
  await organiser.press("Add an effect");
  await organiser.press(page.locator('[data-word="gold"]'));
  await page.getByRole("group", { name: "Do" }).getByRole("textbox").fill("100");
  await page.locator(".sentence", { hasText: /Mill.*100 gold/ }).waitFor();
  expect(await organiser.accessibilityFaults()).toEqual([]);

  await organiser.showTab("Map");
  await organiser.pressAt(MILL);
  await organiser.rename("Old Mill");
  await organiser.press("Move");
  await organiser.dragThrough([MILL, { x: 120, y: 480 }]);
  expect(await organiser.verdict()).toBe("Ready to play");

  // It is played from its download, so all of it must be there.
  const { zip } = await organiser.files();
  await organiser.go("#/studio");
  await organiser.pickFile("Upload a zip", zip, "my-campaign.zip");
  await organiser.press("Play");
  await organiser.press("Play the computer");
  await page.waitForURL(/#\/game\//);
  const before = (await organiser.ready()).view as View;
  const scenario = await organiser.ask<Scenario>("/scenario");
  const map = scenario.map as PlaceMap;
  expect(map.picture).toMatchObject({ width: 2000, height: 1500 });
  expect(map.links.map(({ between, kind }) => [...between, kind].join(" "))).toEqual([
    "ashby ford road",
    "ashby old-mill road",
    "birchwick ford rough",
  ]);
  expect(map.sites[3]?.at.map((pixels) => Math.round(pixels / 50))).toEqual([4, 16]);
  expect(scenario.units.find(({ name }) => name === "Town pikes")).toMatchObject({ id: "town-pikes", ap: 3 });
  expect(scenario.nations[0]?.army[0]?.troops.filter((type) => type === "town-pikes")).toHaveLength(4);
  // C44: its capital has yielded once.
  expect(before.forces["blue-realm"]).toMatchObject({ gold: 7 });

  await organiser.press(page.locator('[data-group="blue-realm-1"]'));
  await organiser.posting(() => organiser.pressAt(geometryOf(map).centre("old-mill")));
  await organiser.posting(() => organiser.press("Commit"));
  const { view, log } = await organiser.ready();
  expect(log.map(({ text }) => text)).toContain("The hoard: Blue Realm gained 100 gold, making 107.");
  // The hoard, two turns of its capital, and one of the mill.
  expect((view as View).forces["blue-realm"]).toMatchObject({ gold: 100 + 2 * 7 + 2 });
  await organiser.sees(/116 gold/);
  expect(organiser.errors).toEqual([]);
  await organiser.close();
});

const FILE = `format = 1
game = "campaign"
name = "fens"
season = ["Thaw", "Winter"]
unit = [{ id = "elite riders", cost = 210, mounted = true }]
site = [
  { name = "Ashby", at = [80, 120], points = 1, control = "ash", area = [[20, 60], [140, 60], [80, 200]] },
  { name = "Birchwick", at = [520, 140], points = 1, control = "birch" },
  { name = "Eel Fen", at = [300, 300], points = 2 },
]
map.links = [{ between = ["Ashby", "Birchwick"], kind = "road" }]
nation = [
  { id = "ash", centres = ["Ashby"], army = [{ at = "Ashby", troops = "2 elite-riders" }] },
  { id = "birch", centres = ["Birchwick"], army = [{ at = "Birchwick", troops = "2 elite-riders" }] },
]
`;

test("a club's file opens, its finding leads to the place, keys mend it, every example fits it, and nothing is lost", async () => {
  const organiser = await Organiser.open(env, "laptop", env.frontPage);
  const { page } = organiser;
  await organiser.go("#/studio");
  await organiser.pickFile("Upload a zip", Buffer.from(FILE), "fens.toml");
  await organiser.press("Open it in the studio");
  await organiser.choose("1 thing that spoils play");
  await organiser.press(page.getByRole("region", { name: "findings" }).getByRole("link", { name: "Map" }));
  await organiser.reads("Name", "Eel Fen");
  await page.getByRole("region", { name: "The place" }).getByText("cannot be reached").waitFor();
  // From the last place, the next is the first.
  for (const key of ["n", "l"]) await page.locator(".viewport").press(key);
  expect(await organiser.verdict()).toBe("Ready to play");

  await organiser.showTab("House rules");
  const { examples } = await env.ask<Vocabulary>("/vocabulary/campaign", "");
  expect(examples.length).toBeGreaterThan(2);
  for (const { label } of examples) {
    await organiser.press("Start from an example");
    await organiser.press(page.getByRole("dialog").getByRole("button", { name: label }));
  }
  expect(await organiser.verdict()).toBe("Ready to play");

  const saved = parse(strFromU8((await organiser.files()).files["scenario.toml"] ?? new Uint8Array()));
  const links = [
    ["Ashby", "Birchwick"],
    ["Eel Fen", "Ashby"],
  ].map((between) => ({ between, kind: "road" }));
  expect(saved).toEqual({ ...parse(FILE), map: { links }, rule: examples.map(({ rule }) => rule) });
  expect(organiser.errors).toEqual([]);
  await organiser.close();
});
