import { afterAll, beforeAll, expect, test } from "vitest";
import { Hall, longTest, ORIGIN } from "./hall";
import { Pdf, type Sheet } from "./pdf";
import { Player } from "./player";

let hall: Hall;
beforeAll(async () => (hall = await Hall.open()));
afterAll(() => hall.close());

class Organiser extends Player<unknown> {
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
  const organiser = await Organiser.arrive(hall, "laptop", `${ORIGIN}/`);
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
  // The map is 24 hexes by 20, and none is lost between two pages.
  const tiles = pdf.sheets.filter(({ text }) => /Map [A-Z]\d/.test(text));
  expect(new Set(tiles.flatMap(({ text }) => text.match(/\b\d{4}\b/g) ?? [])).size).toBe(24 * 20);

  await organiser.keepOnly("Summary", "Hidden groups");
  await page.getByLabel("Copies of Summary").fill("2");
  await page.getByLabel("Tables, each with a kit").fill("3");
  const { sheets } = await organiser.print(210, 297);
  expect(sheets.map(({ text }) => /Table (\d)/.exec(text)?.[1]).join("")).toBe("111222333");
  expect(await organiser.barriers()).toEqual([]);
  expect(organiser.errors).toEqual([]);
});

test("a campaign's kit prints on Letter, and each seat's card scans back to that seat", async () => {
  const organiser = await Organiser.arrive(hall, "laptop", hall.door);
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
    seats.push((await hall.ask<{ seat: string }>(`/games/${id}`, token)).seat);
  }
  expect(seats).toEqual(["highlands", "marches", "greenwood"]);
  expect(organiser.errors).toEqual([]);
});

longTest("every bundled scenario's kit prints whole, with nothing cut off", async () => {
  for (const name of ["convoy-ambush", "harrow-cross", "uprising", "three-crowns", "pitched-battle"]) {
    const organiser = await Organiser.arrive(hall, "laptop", `${ORIGIN}/#/print/${name}`);
    await organiser.page.getByLabel("Paper").selectOption("letter");
    await organiser.print(215.9, 279.4);
    const spills = await organiser.page
      .locator(".leaf-body")
      .evaluateAll((all) => all.filter((body) => body.scrollHeight > body.clientHeight + 1).length);
    expect(spills).toBe(0);
    expect(organiser.errors).toEqual([]);
    await organiser.leave();
  }
});
