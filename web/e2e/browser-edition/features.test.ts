/** Each thing that one device can do, once, in a page whose host has gone. The other e2e tests go into each in depth. */
import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import type { Scenario as Battle } from "../../src/games/battle/wire";
import type { Scenario as Campaign } from "../../src/games/campaign/wire";
import { LEVELS } from "../../src/ui/levels";
import type { CreatedGame, Picture, ScenarioList } from "../../src/wire";
import { Designer } from "../designer";
import { Pdf } from "../pdf";
import { ask, EditionEnv, request } from "./env";
import { AMBUSH, Visitor } from "./visitor";

const BATTLE = "Pitched Battle";

let env: EditionEnv;
let player: Visitor;
/** The same person, at the same page. */
let designer: Designer;

beforeAll(async () => {
  env = await EditionEnv.open();
  player = await Visitor.open(env, "laptop", env.host.url);
  designer = new Designer(env, player.page, "laptop");
  await player.hasOfflineCopy();
  await env.host.stop();
  await player.startAmbush();
  await player.skipAnimations();
}, 300_000);
beforeEach(() => designer.go("#/"));
afterEach(() => expect(player.errors.splice(0)).toEqual([]));
afterAll(() => env.close());

const card = (title: string) => player.page.getByRole("article", { name: title });

test("in every scenario, every level of the computer takes its turn", async () => {
  const { scenarios } = await ask<ScenarioList>(player.page, "/scenarios");
  expect(scenarios).toHaveLength(7);
  for (const { title } of scenarios) {
    for (const level of LEVELS) {
      await designer.go("#/");
      await player.press(card(title).getByRole("radio", { name: level.name }));
      await player.start(title, "Play the computer");
      const { players, seat } = await player.ready();
      expect(JSON.stringify(players)).toContain(`bot:${level.id}`);
      // Until the computer is waited for. In a campaign it may have given its orders first, and then the turn ends.
      const { id, token } = await player.link();
      for (let now = await player.ask<Picture<{ turn?: number }>>(""); now.your_turn && (now.view.turn ?? 1) === 1;) {
        const { status, body } = await request(player.page, `/games/${id}/delegate`, token, { revision: now.revision });
        // A post is stale if the computer has acted meanwhile.
        expect([200, 409]).toContain(status);
        now = status === 200 ? (body as typeof now) : await player.ask<typeof now>("");
      }
      await expect.poll(async () => (await player.picture()).your_turn).toBe(true);
      expect((await player.ready()).seat).toBe(seat);
    }
  }
});

test("one device is passed round, behind a cover", async () => {
  const { page } = player;
  await player.start("Uprising", "Pass one device round");
  await player.press("Start the game");
  await player.press("I am Arabia");
  await player.ready();
  expect(await page.content()).toContain("Palace Swords");
  await player.press("Commit");
  await player.posting(() => player.press(page.locator('[data-action="commit"]')));
  await player.press(page.getByRole("button", { name: /^Pass to / }));
  await page.locator(".cover").waitFor();
  expect(await page.locator("[data-piece], .table").count()).toBe(0);
  await player.press(page.getByRole("button", { name: /^I am / }));
  expect((await player.ready()).seat).not.toBe("arabia");
  expect(await page.content()).not.toContain("Palace Swords");
});

test("a sandbox follows the turn from seat to seat", async () => {
  const { page } = player;
  await player.start("Harrow Cross", "Sandbox");
  await player.press("Start the game");
  const played = new Set<string>();
  while (played.size < 2) {
    await page.getByRole("button", { name: "Do it for me" }).waitFor();
    played.add(
      await page.getByRole("navigation", { name: "Sandbox" }).getByRole("button", { pressed: true }).innerText(),
    );
    await player.finishStep();
  }
  expect([...played].sort()).toEqual(["Blue", "Red"]);
});

test("a finished game is replayed, and from a point of it the lab plays on, and so does the player", async () => {
  const { page } = player;
  const { id, seats } = await ask<CreatedGame>(page, "/games", "", {
    ...{ scenario: "convoy-ambush", seed: 7, seats: { red: "bot:quick" } },
    settings: { protector: "blue", rounds: 2 },
  });
  await designer.go(`#/game/${id}/${seats.blue?.token ?? ""}`);
  await player.finishGame();
  await designer.follow("Watch the replay");
  const slider = page.getByRole("slider", { name: "Point in the game" });
  await slider.press("Home");
  expect(await player.counters()).toEqual([]);
  while ((await page.locator('[data-piece^="c"]').count()) === 0) await slider.press("ArrowRight");
  const pieces = await player.counters();
  await player.press("From here");
  await player.press("Simulate 1,000 games from here");
  await page.getByText("Wins in 1,000 games").waitFor();
  await player.press("Play on from here");
  await page.getByRole("button", { name: "Do it for me" }).waitFor();
  expect(await player.counters()).toEqual(pieces);
});

test("the odds calculator gives the chances", async () => {
  await designer.follow("Odds calculator");
  await player.press("Spears");
  await player.press("Hordes");
  // 4 against 2 doubles 9 of the 36, beats 17 and is beaten by 6.
  const fates = player.page.getByRole("list", { name: "The chances of Hordes" }).getByRole("listitem");
  await expect.poll(() => fates.allTextContents()).toEqual(["Wins 17%", "Destroyed 25%", "Recoils 47%"]);
});

function workbook(rows: string[][]): Buffer {
  const cells = (row: string[]) => row.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("");
  const parts = {
    "xl/workbook.xml": '<workbook><sheets><sheet name="Army" r:id="r1"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels":
      '<Relationships><Relationship Id="r1" Type="a/worksheet" Target="sheet.xml"/></Relationships>',
    "xl/sheet.xml": `<worksheet><sheetData>${rows.map((row) => `<row>${cells(row)}</row>`).join("")}</sheetData></worksheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}

test("an army is loaded from a code page, from UTF-16 and from a workbook, and meets the computer", async () => {
  const { page } = player;
  const holds = async (name: string, points: number) => {
    await page.locator('.builder[data-checked="true"]').getByText(`${points} of 24 AP`).waitFor();
    await page.locator(".unit").getByText(name).first().waitFor();
  };
  await player.press(card(BATTLE).getByRole("link", { name: "Build an army" }));
  await designer.field("Army’s name").fill("Fen Folk");
  // In Windows-1250 these bytes are Łódź.
  await designer.pickFile(
    "Load a list…",
    Buffer.from("name,type,count\r\n\xA3\xF3d\x9F,spears,5\r\n", "latin1"),
    "a.csv",
  );
  await player.press(page.getByRole("radio", { name: "Łódź" }));
  await player.press("Read it like this");
  await holds("Łódź", 10);
  const unicodeText = Buffer.from("\uFEFFname\ttype\tcount\r\n𠮷田 Дружина\tspears\t3\r\n", "utf16le");
  await designer.pickFile("Load a list…", unicodeText, "b.txt");
  await holds("𠮷田 Дружина", 6);
  const rows = ["name,type,count,general", "Jörg,blades,1,yes", "Fyrd,spears,11,no"].map((row) => row.split(","));
  await designer.pickFile("Load a list…", workbook(rows), "c.xlsx");
  await holds("Jörg", 24);

  await designer.go("#/");
  await card(BATTLE).getByLabel("My army").selectOption("Mine: Fen Folk");
  await player.start(BATTLE, "Play the computer");
  const army = (await player.ask<Battle>("/scenario")).armies.find(({ name }) => name === "Fen Folk");
  expect(army?.elements.map(({ name }) => name)).toEqual(["Jörg", ...Array<string>(11).fill("Fyrd")]);
});

/** Three hexes by two of marsh, with a town whose name is those bytes. */
const tiledMap = (encoding: string, name: string) =>
  Buffer.from(
    `<?xml version="1.0" encoding="${encoding}"?>
    <map orientation="hexagonal" staggeraxis="x" staggerindex="odd" width="3" height="2" tilewidth="32" tileheight="28" hexsidelength="16">
      <tileset firstgid="1" name="ground"><tile id="0" type="marsh"/></tileset>
      <layer name="Ground" width="3" height="2"><data encoding="csv">1,1,1,1,1,1</data></layer>
      <objectgroup><object type="site" name="${name}" x="16" y="14"/></objectgroup>
    </map>`,
    "latin1",
  );

test("a Tiled map is read in the code page that it declares", async () => {
  await designer.beginMap();
  await player.press("Map");
  for (const [encoding, bytes, name] of [
    ["windows-1252", "J\xF6rg\x92s", "Jörg’s"],
    ["windows-1251", "\xCA\xE8\xE5\xE2", "Киев"],
    ["Shift_JIS", "\x8B\x9E\x93\x73", "京都"],
  ] as const) {
    await designer.pickFile("Load a map…", tiledMap(encoding, bytes), "fen.tmx");
    await player.page.locator(".painter").getByText(name).first().waitFor();
    await player.sees("3 columns by 2 rows");
  }
});

test("a map is traced from a photo, goes round as a zip, is studied and is played", async () => {
  const { page } = player;
  await designer.beginMap();
  await designer.tracePhoto(200);
  await designer.showTab("About");
  await designer.field("Title").fill("Eel Fen");
  const zip = readFileSync(await designer.download("Download"));
  expect(Object.keys(unzipSync(zip))).toEqual(expect.arrayContaining(["eel-fen/scenario.toml", "eel-fen/photo.jpg"]));
  await designer.go("#/studio");
  await designer.pickFile("Upload a zip", zip, "fen.zip");
  await designer.showTab("Map");
  await designer.seesPhoto(200);

  await designer.follow("Simulate");
  await player.press(page.getByRole("radio", { name: "What evens it?" }));
  await page.getByRole("combobox", { name: "Vary" }).selectOption("turns");
  await designer.field("From").fill("1");
  await designer.field("To").fill("2");
  await page.getByRole("combobox", { name: "Games" }).selectOption("100");
  await page.getByRole("combobox", { name: "Players" }).selectOption("named");
  await player.press("Run");
  // Each holds one site, and neither can reach the third in two turns.
  expect(await page.locator(".answer").textContent()).toContain("Nobody won any game of Eel Fen");
  const variants = await page.getByRole("region", { name: "Every variant" }).locator("tbody tr").allTextContents();
  expect(variants.filter((row) => !row.includes("on fresh games"))).toEqual([
    expect.stringMatching(/^1.*100 drawn/),
    expect.stringMatching(/^2.*100 drawn/),
  ]);

  await designer.follow("Open it in the studio");
  await player.press("Play");
  await player.press("Play the computer");
  await player.ready();
  expect((await player.ask<Campaign>("/scenario")).title).toBe("Eel Fen");
});

test("the print kit has every hex of the map", async () => {
  const { page } = player;
  await player.press(card(AMBUSH).getByRole("link", { name: "Print kit" }));
  await page.getByLabel("Paper").selectOption("a4");
  await page.getByLabel("millimetres").fill("10");
  const promised = parseInt(await page.locator(".kit-total").getByRole("status").innerText());
  const { sheets } = await Pdf.of(page);
  expect(sheets).toHaveLength(promised);
  const tiles = sheets.filter(({ text }) => /Map [A-Z]\d/.test(text));
  expect(new Set(tiles.flatMap(({ text }) => text.match(/\b\d{4}\b/g) ?? [])).size).toBe(24 * 20);
});
