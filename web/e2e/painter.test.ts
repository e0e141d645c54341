import type { Locator } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Point } from "../src/art/plane";
import type { HexMap } from "../src/games/campaign/wire";
import type { Scenario } from "../src/games/skirmish/wire";
import { centre, corners, sideEnds } from "../src/hex/geometry";
import { hexesBetween } from "../src/painter/editableMap";
import { TestEnv } from "./env";
import { SkirmishPlayer } from "./skirmishPlayer";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

const through = (hexes: string) => hexes.split(" ").map(centre);

class Designer extends SkirmishPlayer {
  get findings(): Locator {
    return this.page.locator(".painter-findings");
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  async begin(game: string, columns: number, rows: number): Promise<void> {
    await this.page.evaluate(() => (location.hash = "#/studio"));
    await this.press(this.page.getByRole("button", { name: `Blank ${game} map` }));
    await this.field("Columns").fill(String(columns));
    await this.field("Rows").fill(String(rows));
    await this.press("Start painting");
    await this.checked();
  }

  checked(): Promise<void> {
    return this.page.locator('.studio[data-checked="true"]').waitFor();
  }

  async take(...buttons: string[]): Promise<void> {
    for (const name of buttons) await this.press(name);
  }

  async pickFile(button: string, name: string, buffer: Buffer): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles({ name, buffer, mimeType: "application/octet-stream" });
  }

  async playComputer(): Promise<void> {
    await this.checked();
    await this.take("Play", "Play the computer");
    await this.page.locator(".table").waitFor();
  }
}

const OGRE = { Points: "90", Move: "4", Attacks: "5", Toughness: "6", Wounds: "3", AP: "2" };

test("a map is painted from blank, an army is typed in, and the computer is played on them", async () => {
  const player = await Designer.open(env, "laptop", env.frontPage);
  const { page, findings } = player;
  await player.begin("skirmish", 12, 9);
  await player.take("Map", "Add a row at the bottom");

  // A river from edge to edge parts the zones, until a road bridges it.
  await player.take("Terrain", "Water");
  await player.dragThrough(through("0901 0910"));
  const parted = findings.getByRole("button", { name: /No figure can walk from/ });
  await player.press(parted);
  expect(await page.locator(".painter .spotlight").getAttribute("d")).not.toBe("");
  expect(await page.locator(".painter-flag").count()).toBeGreaterThan(0);
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.take("Roads");
  await player.dragThrough(through("0805 0905 1005"));
  await findings.getByText("All good").waitFor();
  expect(await page.locator(".painter-flag").count()).toBe(0);

  await player.take("Terrain", "Rocks", "Large");
  await player.dragThrough(through("0403 0407"));
  await page.keyboard.press("Control+z");
  await player.take("Heights", "2");
  await player.pressHex("0508");
  await player.take("Lines", "Wall");
  await player.dragThrough([...sideEnds("0503", "NE"), ...sideEnds("0503", "SE")]);
  await player.take("Sites", "Labels");
  await player.pressHex("0902");
  await page.keyboard.type("The Eel <b>\n");

  await player.press(page.getByRole("navigation").getByRole("link", { name: "Armies" }));
  const rows = page.getByRole("region", { name: "The list" }).getByRole("listitem");
  await rows.first().waitFor();
  while ((await rows.count()) > 0) await player.press(rows.first().getByRole("button", { name: /^Remove/ }));
  await player.press("Add a figure of my own");
  await player.field("Name").fill("Bridge Ogre");
  for (const [label, value] of Object.entries(OGRE)) await player.field(label).fill(value);
  await player.field("Number of Bridge Ogre").fill("2");
  await player.playComputer();

  const { map, profiles } = await player.ask<Scenario>("/scenario");
  const of = (terrain: string) => map.hexes.filter((hex) => hex.terrain === terrain).map(({ hex }) => hex);
  expect(of("water").sort()).toEqual(hexesBetween("0901", "0910").filter((hex) => hex !== "0905"));
  expect(of("road").sort()).toEqual(["0805", "0905", "1005"]);
  expect(of("clear")).toHaveLength(12 * 10 - 9 - 3);
  expect(map.hexes.filter(({ height }) => height > 0)).toMatchObject([{ hex: "0508", height: 2 }]);
  expect(map.lines.map(({ kind, hex, side }) => `${kind} ${hex} ${side}`).sort()).toEqual([
    "wall 0503 NE",
    "wall 0503 SE",
  ]);
  await page.locator(".ground").getByText("The Eel <b>").waitFor();
  const ogre = profiles.findIndex(({ name }) => name === "Bridge Ogre");
  expect(profiles[ogre]).toMatchObject({ points: 90, move: 4, attacks: 5, toughness: 6, wounds: 3, action_points: 2 });

  // The ogres are set up on the page, and the hints play out the rest.
  await player.skipAnimations();
  let now = await player.ready();
  while ((await player.counters()).filter((counter) => /^b\d \d/.test(counter)).length < 2) {
    await player.perform(now.view, await player.hint());
    now = await player.ready();
  }
  expect(now.view.figures.filter(({ seat }) => seat === "blue").map(({ profile }) => profile)).toEqual([ogre, ogre]);
  for (; !now.over; now = await player.picture())
    if (now.your_turn) await player.ask("/actions", { revision: now.revision, action: await player.hint() });
  await player.ready();
  expect(player.errors).toEqual([]);
  await player.close();
});

/** A camera that looks at the table from the south, and sees the far edge smaller. */
function seen({ x, y }: Point): Point {
  const depth = 1.5 - y / 700;
  return { x: 400 + (1.8 * (x - 165)) / depth, y: 330 + (1.5 * (y - 140)) / depth };
}

const WOODS = ["0201", "0301", "0302", "0605"];
const hexagon = (hex: string) =>
  `<polygon points="${corners(hex)
    .map(seen)
    .map(({ x, y }) => `${x},${y}`)
    .join(" ")}" fill="${WOODS.includes(hex) ? "#487a3c" : "#e0d8b0"}" stroke="#333"/>`;
const PHOTO = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600"><rect width="800" height="600" fill="#754"/>${hexesBetween("0101", "0705").map(hexagon).join("")}</svg>`;

const TILED = {
  ...{ type: "map", orientation: "hexagonal", staggeraxis: "x", staggerindex: "odd" },
  ...{ width: 3, height: 2, tilewidth: 32, tileheight: 28, hexsidelength: 16 },
  tilesets: [{ firstgid: 1, name: "ground", tiles: [{ id: 0, type: "marsh" }] }],
  layers: [{ type: "tilelayer", name: "Ground", width: 3, height: 2, data: [1, 1, 1, 1, 1, 1] }],
};

test("a phone traces a campaign's map from a slanted photo, which stays in the browser", async () => {
  const player = await Designer.open(env, "phone", env.frontPage);
  const { page } = player;
  const sent: number[] = [];
  page.on("request", (request) => sent.push(request.postDataBuffer()?.length ?? 0));
  const camera = await page.context().newPage();
  await camera.setContent(PHOTO);
  const photo = await camera.locator("svg").screenshot({ type: "jpeg" });
  await camera.close();
  await player.begin("campaign", 7, 4);

  await player.take("Photo");
  await player.pickFile("Pick a photo…", "table.jpg", photo);
  await player.field("Rows").fill("5");
  for (const corner of through("0101 0701 0705 0105")) await player.pressAt(seen(corner));
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.take("Use this fit", "Roads");
  await player.dragThrough(through("0102 0202 0303 0402"));
  await player.take("Sites");
  await player.pressHex("0404");
  await player.field("Name").fill("Eel Ford");
  await player.press(page.getByText("Points for one nation"));
  await player.field("The West").fill("4");
  await page.keyboard.press("Enter");
  await page.getByRole("combobox", { name: "Held at the start by" }).selectOption({ label: "The East" });
  await player.checked();

  await page.reload();
  await page.locator(".painter-photo").waitFor({ state: "attached" });
  await player.take("Forest", "Alike");
  await player.pressHex("0301");
  await player.take("Map");
  await player.pickFile("Load a map…", "fen.json", Buffer.from(JSON.stringify(TILED)));
  await page.getByText("3 columns by 2 rows").waitFor();
  await player.take("Undo");
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.playComputer();

  const { map } = await player.ask<{ map: HexMap }>("/scenario");
  expect(map.terrain).toEqual([".ff....", "..f....", ".......", ".......", ".....f."]);
  expect(map.roads.map((ends) => ends.sort().join(" ")).sort()).toEqual(["0102 0202", "0202 0303", "0303 0402"]);
  expect(map.sites.at(-1)).toMatchObject({
    name: "Eel Ford",
    hex: "0404",
    control: "east",
    points: { west: 4, east: 1 },
  });
  expect(Math.max(...sent)).toBeLessThan(photo.length / 4);
  expect(player.errors).toEqual([]);
  await player.close();
});
