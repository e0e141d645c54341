/** An evening with no terminal: the program is started with no arguments, and run from its front page. */
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import type { ServerState } from "../src/organiser/wire";
import { launchChromium } from "./browsers";
import { Player, type PlayerEnv } from "./player";

const PATIENCE = { timeout: 120_000 };
const folder = mkdtempSync(join(tmpdir(), "hexumpire-"));
const programs: ChildProcess[] = [];
let env: PlayerEnv, organiser: Player<unknown>, origin: string;

const opened = () => readFileSync(join(folder, "opened"), "utf8").split("\n").slice(0, -1);

/** Gives the address that the program hands to the browser, and its exit status to come. */
async function doubleClick() {
  const PATH = folder + delimiter + (process.env.PATH ?? "");
  const program = spawn(process.env.HEXUMPIRE ?? "", { env: { ...process.env, PATH, XDG_DATA_HOME: folder } });
  const exit = once(program, "exit").then(([status]) => status as number);
  programs.push(program);
  await vi.waitUntil(() => opened().length === programs.length, PATIENCE);
  return { link: opened().at(-1) ?? "", exit };
}

/** The status of a GET with the token of that link, at the link's own address; 0 if nothing answers there. */
async function statusAt(link: string): Promise<number> {
  const url = new URL(link);
  const [, , id = "", token = ""] = url.hash.split("/");
  const headers = { Authorization: `Bearer ${token}`, Connection: "close" };
  const reply = await fetch(`${url.origin}/api/v1/games/${id}`, { headers }).catch(() => null);
  return reply?.status ?? 0;
}

let first: Awaited<ReturnType<typeof doubleClick>>;
beforeAll(async () => {
  writeFileSync(join(folder, "opened"), "");
  for (const opener of ["xdg-open", "open"])
    writeFileSync(join(folder, opener), `#!/bin/sh\necho "$1" >>'${folder}/opened'\n`, { mode: 0o700 });
  mkdirSync(join(folder, "hexumpire"));
  // Below the ports that the system hands out, and apart from other tests'.
  const port = 10_000 + (process.pid % 400) * 25;
  writeFileSync(join(folder, "hexumpire", "games.db-organiser"), JSON.stringify({ port }));
  first = await doubleClick();
  origin = new URL(first.link).origin;
  const unused = () => Promise.reject(new Error("Everything here goes through the page."));
  env = { browser: await launchChromium(new URL(origin)), ask: unused, posting: unused };
  organiser = await Player.open(env, "laptop", first.link);
});
afterAll(async () => {
  await Promise.all(programs.filter((program) => program.kill()).map((program) => once(program, "exit")));
  rmSync(folder, { recursive: true });
  await env.browser.close();
});

/** Gives Red's link as the host's page shows it. */
async function newGame(): Promise<() => Promise<string>> {
  await organiser.page.goto(`${origin}/#/`);
  await organiser.start("Convoy Ambush", "Play with friends");
  await organiser.press("Make the links");
  const shown = () => organiser.page.getByRole("textbox", { name: "Red’s link" }).inputValue();
  await shown();
  return shown;
}

test("only the page that the program opens has the controls, and a second start opens another", async () => {
  await organiser.sees("Other devices cannot join yet.");
  expect(organiser.page.url()).toBe(`${origin}/`);
  expect(await organiser.accessibilityFaults()).toEqual([]);

  const other = await Player.open(env, "laptop", first.link);
  await other.press(other.page.getByText("Are you the organiser?"));
  await other.sees("Start Hexumpire once more");
  expect(await other.page.getByRole("button", { name: "Backups…" }).count()).toBe(0);
  const second = await doubleClick();
  expect(await second.exit).toBe(0);
  await other.page.goto(second.link);
  await other.sees("This computer is the referee.");
  await other.close();
});

test("links that are on the screen reach phones once those are let in, and no longer once they are kept out", async () => {
  const { page } = organiser;
  const redsLink = await newGame();
  const local = await redsLink();
  await organiser.sees("These links work only on this computer.");
  await organiser.press("Let phones join…");
  await organiser.sees("If the firewall asks");
  const key = JSON.parse(await page.evaluate(() => localStorage.getItem("hexumpire.organiser") ?? "")) as string;
  const asked = await fetch(`${origin}/api/v1/server`, { headers: { Authorization: `Bearer ${key}` } });
  const [address] = ((await asked.json()) as ServerState).organiser?.phones.addresses ?? [];
  if (!address) return organiser.sees("This computer is on no network.");

  await organiser.press("Let phones join");
  const frontPage = await page.getByRole("textbox", { name: "The front page, for phones" }).inputValue();
  expect(frontPage).toMatch(`${origin.replace("127.0.0.1", address)}/#key=`);
  expect(frontPage).not.toContain(key);
  expect(await organiser.accessibilityFaults()).toEqual([]);
  const forPhones = local.replace("127.0.0.1", address);
  expect(await page.locator('input[aria-label="Red’s link"]').inputValue()).toBe(forPhones);
  expect(await statusAt(forPhones)).toBe(200);

  await page.goto(`${origin}/#/`);
  await page.reload();
  expect(await (await newGame())()).toContain(address);
  await page.goto(`${origin}/#/`);
  await organiser.press("Phones and QR code");
  await organiser.press("Keep phones out");
  await organiser.press("Yes, keep phones out");
  await page.getByRole("dialog", { name: "Let phones join" }).waitFor();
  expect([await statusAt(forPhones), await statusAt(local)]).toEqual([0, 200]);
  expect(organiser.errors).toEqual([]);
});

test("a backup is saved and put back, and then the server is stopped and started again", async () => {
  const { page } = organiser;
  await page.goto(`${origin}/#/`);
  await page.reload();
  const early = await (await newGame())();
  await page.goto(`${origin}/#/`);
  await organiser.press("Backups…");
  await organiser.sees("It holds every secret");
  const [download] = await Promise.all([page.waitForEvent("download"), organiser.press("Save a backup")]);
  const backup = join(folder, download.suggestedFilename());
  await download.saveAs(backup);
  await organiser.press("Close");
  const late = await (await newGame())();

  await page.goto(`${origin}/#/`);
  await organiser.press("Backups…");
  const picker = page.getByRole("dialog").locator("input[type=file]");
  await picker.setInputFiles(join(folder, "opened"));
  await organiser.sees("That file cannot be restored");
  await picker.setInputFiles(backup);
  await organiser.press("Yes, put it back");
  await organiser.sees(/The backup is in place.*games\.db\.replaced-1/);
  expect([await statusAt(early), await statusAt(late)]).toEqual([200, 404]);
  await Promise.all([page.waitForEvent("load"), organiser.press("Close")]);

  await organiser.press("Stop the server…");
  await organiser.press("Yes, stop the server");
  await organiser.sees("Hexumpire has stopped");
  expect(await first.exit).toBe(0);
  const { link: next } = await doubleClick();
  expect(next).toContain(origin);
  const opened = await page.context().newPage();
  await opened.goto(next);
  await opened.getByText("This computer is the referee.").waitFor();
  await opened.close();
  await organiser.sees("This computer is the referee.");
});
