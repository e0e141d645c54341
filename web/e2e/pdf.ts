/** What Chromium prints, read back with Poppler. Every length is in millimetres. */
import { execFileSync } from "node:child_process";
import jsQR from "jsqr";
import type { Page } from "playwright-core";

const POINT = 25.4 / 72;
const DOTS_TO_AN_INCH = 130;

export interface Sheet {
  width: number;
  height: number;
  text: string;
  /** Each with its middle. */
  words: { text: string; x: number; y: number }[];
}

export class Pdf {
  readonly sheets: Sheet[];

  private constructor(readonly bytes: Buffer) {
    const lengthsIn = (tag: string) => [...tag.matchAll(/="(-?[\d.]+)"/g)].map(([, each]) => Number(each) * POINT);
    const pages = this.run("pdftotext", "-bbox", "-", "-").toString().split("<page ").slice(1);
    this.sheets = pages.map((page) => {
      const [width = 0, height = 0] = lengthsIn(page);
      const words = [...page.matchAll(/<word ([^>]*)>([^<]*)/g)].map(([, tag = "", text = ""]) => {
        const [left = 0, top = 0, right = 0, bottom = 0] = lengthsIn(tag);
        return { text, x: (left + right) / 2, y: (top + bottom) / 2 };
      });
      return { width, height, words, text: words.map(({ text }) => text).join(" ") };
    });
  }

  /** On the paper that the page itself asks for. */
  static async of(page: Page, options: Parameters<Page["pdf"]>[0] = {}): Promise<Pdf> {
    await page.evaluate(() => document.fonts.ready);
    return new Pdf(await page.pdf({ preferCSSPageSize: true, ...options }));
  }

  private run(program: string, ...options: string[]): Buffer {
    return execFileSync(program, options, { input: this.bytes, maxBuffer: 2 ** 28 });
  }

  /** Every page, coarsely, with a byte to a dot. */
  get greys(): Buffer {
    return this.run("pdftoppm", "-gray", "-r", "40", "-");
  }

  /** Where its links lead. */
  get links(): string {
    return this.run("pdfinfo", "-url", "-").toString();
  }

  /** How many of its pictures are made of dots, and not of lines. */
  get bitmaps(): number {
    return this.run("pdfimages", "-list", "-").toString().trim().split("\n").length - 2;
  }

  /** The text of a QR code within a part of a page, which is counted from 0. */
  scan(sheet: number, box: { x: number; y: number; width: number; height: number }): string | undefined {
    const dots = (length: number) => Math.round((length * DOTS_TO_AN_INCH) / 25.4);
    const [width, height] = [dots(box.width), dots(box.height)];
    const crop = {
      f: sheet + 1,
      l: sheet + 1,
      r: DOTS_TO_AN_INCH,
      x: dots(box.x),
      y: dots(box.y),
      W: width,
      H: height,
    };
    const options = Object.entries(crop).flatMap(([name, value]) => [`-${name}`, String(value)]);
    const greys = this.run("pdftoppm", "-gray", ...options, "-").subarray(-width * height);
    const colours = Uint8ClampedArray.from({ length: 4 * greys.length }, (_, at) => greys[at >> 2] ?? 0);
    return jsQR(colours, width, height)?.data;
  }
}
