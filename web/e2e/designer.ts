/** Somebody who keeps work in the browser: armies, scenarios and photos. */
import type { Locator } from "playwright-core";
import { type TestEnv } from "./env";
import { Player } from "./player";
import { ORIGIN } from "./server";

/** One of this address's pages on which the client does not run. */
export const BLANK_PAGE = `${ORIGIN}/api/v1/scenarios`;

export class Designer extends Player<unknown> {
  async openTab(env: TestEnv, url = this.page.url()): Promise<Designer> {
    const tab = new Designer(env, await this.page.context().newPage(), this.screen);
    await tab.page.goto(url);
    return tab;
  }

  async go(hash: string): Promise<void> {
    await this.page.evaluate((to) => (location.hash = to), hash);
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  async reads(label: string, value: string): Promise<void> {
    const field = await this.field(label).filter({ visible: true }).elementHandle();
    await this.page.waitForFunction(([input, text]) => (input as HTMLInputElement).value === text, [field, value]);
  }

  follow(link: string | RegExp): Promise<void> {
    return this.press(this.page.getByRole("link", { name: link }).first());
  }

  showTab(tab: string): Promise<void> {
    return this.press(this.page.getByRole("navigation").getByRole("link", { name: tab }));
  }

  async beginArmy(name: string): Promise<void> {
    await this.go("#/armies/pitched-battle");
    await this.follow("New army");
    await this.field("Army’s name").fill(name);
  }

  async beginMap(): Promise<void> {
    await this.go("#/studio");
    await this.press(this.page.getByRole("button", { name: "Blank campaign map" }));
    await this.press("Start painting");
    await this.page.locator(".painter").waitFor();
  }

  async pickFile(button: string, buffer: Buffer, name = "file"): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles({ name, buffer, mimeType: "application/octet-stream" });
  }

  /** The path of what that button saves. */
  async download(button: string): Promise<string> {
    const [saved] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return saved.path();
  }

  /** A photo of random dots, which packs as badly as any can. Tests tell photos apart by their widths. */
  async markPhoto(width: number, height = 90): Promise<void> {
    const base64 = await this.page.evaluate(
      (size) => {
        const canvas = Object.assign(document.createElement("canvas"), size);
        const dots = new ImageData(size.width, size.height);
        dots.data.forEach((_, index) => (dots.data[index] = index % 4 === 3 || Math.random() < 0.5 ? 255 : 0));
        canvas.getContext("2d")?.putImageData(dots, 0, 0);
        return canvas.toDataURL("image/jpeg", 0.95).split(",")[1] ?? "";
      },
      { width, height },
    );
    await this.press("Photo");
    const button = await this.page.getByRole("button", { name: /photo…$/ }).innerText();
    await this.pickFile(button, Buffer.from(base64, "base64"), "table.jpg");
    for (let mark = 0; mark < 4; mark++) await this.page.locator(".aligning .viewport").press("Space");
  }

  async tracePhoto(width: number, height?: number): Promise<void> {
    await this.markPhoto(width, height);
    await this.press("Use this fit");
  }

  /** Waits until the map has the photo of that width. */
  async seesPhoto(width: number): Promise<void> {
    await this.page.waitForFunction(
      (wanted) => document.querySelector<HTMLImageElement>(".painter-photo")?.naturalWidth === wanted,
      width,
    );
  }

  /** Keeps every tab from the database, as a slow disk would, until the function that it gives is called. */
  async stallDatabase(): Promise<() => Promise<void>> {
    const page = await this.page.context().newPage();
    await page.goto(BLANK_PAGE);
    // The tabs give way to an upgrade, and queue behind it. It waits for this connection, and is then called off.
    const held = await page.evaluateHandle(async () => {
      const opening = indexedDB.open("hexumpire");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const upgrade = indexedDB.open("hexumpire", opening.result.version + 1);
      upgrade.onupgradeneeded = () => upgrade.transaction?.abort();
      await new Promise((resolve) => (upgrade.onblocked = resolve));
      return { connection: opening.result, upgrade };
    });
    return async () => {
      await held.evaluate(async ({ connection, upgrade }) => {
        connection.close();
        await new Promise((resolve) => (upgrade.onerror = resolve));
      });
      await page.close();
    };
  }
}
