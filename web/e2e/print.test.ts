import { afterAll, beforeAll, expect, test } from "vitest";
import { TestEnv, longTest } from "./env";
import { Pdf, type Sheet } from "./pdf";
import { Player } from "./player";
import { ORIGIN } from "./server";
import { edited } from "./upload";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

const BUNDLED = ["convoy-ambush", "harrow-cross", "uprising", "three-crowns", "pitched-battle"];

class KitUser extends Player<unknown> {
  /** Prints, and checks that the pages are as many as were promised, of that size, and each with its ruler. */
  async print(width: number, height: number): Promise<Pdf> {
    const promised = parseInt(await this.page.locator(".kit-total").getByRole("status").innerText());
    const pdf = await Pdf.of(this.page);
    expect(pdf.sheets).toHaveLength(promised);
    for (const sheet of pdf.sheets) {
      expect(Math.abs(sheet.width - width) + Math.abs(sheet.height - height)).toBeLessThan(1);
      const ruler = sheet.words.filter(({ y }) => y > height - 22);
      const [first, last] = [ruler.find(({ text }) => text === "0"), ruler.find(({ text }) => text === "10")];
      expect((last?.x ?? 0) - (first?.x ?? 0)).toBeCloseTo(100, 0);
    }
    return pdf;
  }

  async keepOnly(...names: string[]): Promise<void> {
    for (const part of await this.page.locator(".kit-parts label").all()) {
      const [box, name] = [part.getByRole("checkbox"), await part.locator("b").innerText()];
      if ((await box.isChecked()) !== names.includes(name)) await this.press(box);
    }
  }
}

/** From the number of each hex to that of the next one down, which is a hex's width across the flats. */
function hexWidths({ words }: Sheet): number[] {
  const numbers = new Map(words.filter(({ text }) => /^\d{4}$/.test(text)).map((word) => [Number(word.text), word]));
  return [...numbers].flatMap(([number, { x, y }]) => {
    const below = numbers.get(number + 1);
    return below ? [Math.hypot(below.x - x, below.y - y)] : [];
  });
}

/** `count` is the map's hexes. A pair that a page's edge parts is not measured. */
function expectHexesOf(size: number, count: number, { sheets }: Pdf): void {
  const widths = sheets.filter(({ text }) => /Map [A-Z]\d/.test(text)).flatMap(hexWidths);
  expect(widths.length).toBeGreaterThan(count / 2);
  for (const width of widths) expect(Math.abs(width - size)).toBeLessThan(0.1);
}

test("the ambush's kit prints as lines on A4, with hexes of the size that was typed", async () => {
  const organiser = await KitUser.open(env, "laptop", `${ORIGIN}/`);
  const { page } = organiser;
  await page.getByRole("article", { name: "Convoy Ambush" }).getByRole("link", { name: "Print kit" }).click();
  await page.getByLabel("Paper").selectOption("a4");
  await page.getByLabel("millimetres").fill("9");
  await page.getByRole("alert").getByText("A hex can be from 10 mm").waitFor();
  expect(await page.getByRole("button", { name: "Print" }).isDisabled()).toBe(true);
  await page.getByLabel("millimetres").fill("17.5");

  const pdf = await organiser.print(210, 297);
  expectHexesOf(17.5, 24 * 20, pdf);
  expect(pdf.bitmaps).toBe(0);
  // With the whole map behind each of its pages, it would be over 6 MB even at this size.
  expect(pdf.bytes.length).toBeLessThan(5e6);
  // The map is 24 hexes by 20, and none is lost between two pages.
  const tiles = pdf.sheets.filter(({ text }) => /Map [A-Z]\d/.test(text));
  expect(new Set(tiles.flatMap(({ text }) => text.match(/\b\d{4}\b/g) ?? [])).size).toBe(24 * 20);

  await organiser.keepOnly("Summary", "Hidden groups");
  await page.getByLabel("Copies of Summary").fill("2");
  await page.getByLabel("Tables, each with a kit").fill("3");
  const { sheets } = await organiser.print(210, 297);
  expect(sheets.map(({ text }) => /Table (\d)/.exec(text)?.[1]).join("")).toBe("111112222233333");
  expect(await organiser.accessibilityFaults()).toEqual([]);
  expect(organiser.errors).toEqual([]);
});

test("a campaign's kit prints on Letter, and each seat's card scans back to that seat", async () => {
  const organiser = await KitUser.open(env, "laptop", env.frontPage);
  const { page } = organiser;
  await organiser.start("Three Crowns", "Play with friends");
  await organiser.press("Make the links");
  await organiser.press(page.getByRole("link", { name: /Print/ }).first());
  await page.getByLabel("Paper").selectOption("letter");
  await organiser.press("1¼ in");
  await page.locator('[data-part="cards"]').waitFor();

  const pdf = await organiser.print(215.9, 279.4);
  expectHexesOf(31.75, 9 * 7, pdf);
  const seats = [];
  for (const [x, y] of [
    [8, 15],
    [108, 15],
    [8, 98],
  ] as const) {
    const link = pdf.scan(0, { x, y, width: 100, height: 85 }) ?? "";
    const [, id = "", token = ""] = /^http:\/\/hall\.test\/#\/\w+\/([\w-]+)\/([\w-]+)$/.exec(link) ?? [];
    seats.push((await env.ask<{ seat: string }>(`/games/${id}`, token)).seat);
  }
  expect(seats).toEqual(["highlands", "marches", "greenwood"]);
  expect(organiser.errors).toEqual([]);
});

longTest(
  "a page of the map, which holds only the strokes that reach it, looks just as the whole drawing does there",
  async () => {
    const organiser = await KitUser.open(env, "laptop", `${ORIGIN}/#/print/harrow-cross`);
    const { page } = organiser;
    await page.getByLabel("Save ink").check();
    await organiser.keepOnly("Map");
    const cropped = await Pdf.of(page);
    await page.locator(".drawing svg").evaluateAll((tiles) => {
      for (const tile of tiles) tile.innerHTML = '<use href="#kit-Map" />';
    });
    const whole = await Pdf.of(page);
    expect(cropped.bytes.length).toBeLessThan(whole.bytes.length / 2);
    const [one, other] = [cropped.greys, whole.greys];
    expect(one.length).toBe(other.length);
    expect(one.filter((grey, at) => Math.abs(grey - (other[at] ?? 0)) > 40).length).toBe(0);
    await organiser.close();
  },
);

test("a kit has the time limit, whether it is the scenario's or that of a game against the computer", async () => {
  const { id, seats } = await env.create({ seats: { red: "bot:quick" } });
  const scenario = edited("convoy-ambush", "scenario.toml", (text) => text.replace("minutes = 50", "minutes = 35"));
  const uploaded = await env.create({ scenario, seats: { red: "bot:quick" } });
  const untimed = await env.create({ settings: { minutes: 0 }, seats: { red: "bot:quick" } });
  await env.server.stop();
  await env.server.start();
  const organiser = await KitUser.open(env, "laptop", `${ORIGIN}/#/print/convoy-ambush`);
  const { page } = organiser;
  // A15: the time limit, and the Destroyer's share of it.
  await page.getByText("The game lasts 10 rounds or 50 minutes").waitFor();
  await page.getByText("at most 50% of that time, which is 25 minutes").waitFor();
  await page.goto(`${ORIGIN}/#/print/${id}/${seats.blue?.token ?? ""}`);
  await page.getByRole("link", { name: "Back to the game" }).waitFor();
  await page.getByText("The game lasts 10 rounds or 50 minutes").waitFor();
  await page.goto(`${ORIGIN}/#/print/${uploaded.id}/${uploaded.host_token}`);
  await page.getByText("The game lasts 10 rounds or 35 minutes").waitFor();
  await page.goto(`${ORIGIN}/#/print/${untimed.id}/${untimed.host_token}`);
  await page.getByText("The game lasts 10 rounds and has no time limit").waitFor();
  await organiser.close();
});

test.each([
  [
    "convoy-ambush",
    "name,count,points,move,attacks,toughness,wounds,action_points,abilities\nMoss Trooper,14,50,6,2,4,2,1,Stalwart (0)",
    /14 × Moss Trooper 50 6 2 4 2 1 – – Stalwart \(1\)/,
  ],
  [
    "pitched-battle",
    "name,type,count,general\nMoss Trooper,riders,12,yes",
    /Moss Trooper Riders, general 2 \+3 \+3 5 5 2/,
  ],
])(
  "in %s, a player's own army prints from My armies, and from a game once it is no secret",
  async (name, list, row) => {
    const organiser = await KitUser.open(env, "laptop", `${ORIGIN}/#/armies/${name}/new1`);
    const { page } = organiser;
    const sheets = async () => (await page.locator('[data-part="armies"]').innerText()).replace(/\s+/g, " ");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "Reivers.csv", mimeType: "text/csv", buffer: Buffer.from(list) });
    await page.getByText("Moss Trooper").first().waitFor();
    await page.goto(`${ORIGIN}/#/print/${name}`);
    await page.getByLabel("Red’s army").selectOption({ label: "Mine: Reivers" });
    await expect.poll(sheets).toMatch(row);
    await page.getByRole("img", { name: /^Red: Reivers: 1\d$/ }).waitFor();
    expect(await page.getByRole("button", { name: "Print" }).isEnabled()).toBe(true);
    expect(organiser.errors).toEqual([]);
    await organiser.close();

    const { id, seats } = await env.create({ scenario: name, lobby: true });
    const [blue, red] = [seats.blue?.token ?? "", seats.red?.token ?? ""];
    const { revision } = await env.ask<{ revision: number }>(`/games/${id}`, red);
    await env.ask(`/games/${id}/army`, red, { revision, list, name: "Reivers" });
    const opponent = await KitUser.open(env, "laptop", `${ORIGIN}/#/print/${id}/${blue}`);
    await opponent.page.getByText("The players are still choosing their armies").waitFor();
    expect(await opponent.page.content()).not.toMatch(/Reivers|Moss Trooper/);
    await env.followHints(id, [blue]);
    await opponent.page.reload();
    await opponent.page.getByRole("heading", { name: "Red: Reivers" }).first().waitFor();
    expect((await opponent.page.locator('[data-part="armies"]').innerText()).replace(/\s+/g, " ")).toMatch(row);
    await opponent.close();
  },
);

test("a seat's kit has its own forces only when asked, and no other's, nor any card, even in the host's browser", async () => {
  const organiser = await KitUser.open(env, "laptop", env.frontPage);
  const { page } = organiser;
  await organiser.start("Three Crowns", "Play with friends");
  await organiser.press("Make the links");
  const invitation = await page.getByRole("textbox", { name: /Marches’s link/ }).inputValue();
  await page.goto(invitation.replace("/game/", "/print/"));
  await page.getByRole("link", { name: "the host’s kit" }).waitFor();
  expect(await page.locator('.qr, [data-part="forces"]').count()).toBe(0);
  await organiser.keepOnly("Forces as they stand");
  expect(await page.locator(".printed-head h2").allInnerTexts()).toEqual([
    expect.stringMatching(/^Forces: .*Marches$/),
  ]);
  await organiser.press(page.getByRole("link", { name: "the host’s kit" }));
  await page.locator('[data-part="cards"]').waitFor();
  expect(await page.getByText("Forces as they stand").count()).toBe(0);
  await organiser.close();
});

for (const name of BUNDLED) {
  longTest(`the kit of ${name} is under 10 MB at the largest size on offer, with every part`, async () => {
    const organiser = await KitUser.open(env, "laptop", `${ORIGIN}/#/print/${name}`);
    await organiser.page.getByLabel("Paper").selectOption("a4");
    await organiser.press("60 mm");
    for (const box of await organiser.page.locator(".kit-parts").getByRole("checkbox").all()) await box.check();
    expect((await organiser.print(210, 297)).bytes.length).toBeLessThan(10e6);
    await organiser.close();
  });
}

longTest("every bundled scenario's kit prints whole, with nothing cut off", async () => {
  for (const name of BUNDLED) {
    const organiser = await KitUser.open(env, "laptop", `${ORIGIN}/#/print/${name}`);
    await organiser.page.getByLabel("Paper").selectOption("letter");
    await organiser.print(215.9, 279.4);
    const spills = await organiser.page
      .locator(".printed-body")
      .evaluateAll((all) => all.filter((body) => body.scrollHeight > body.clientHeight + 1).length);
    expect(spills).toBe(0);
    expect(organiser.errors).toEqual([]);
    await organiser.close();
  }
});
