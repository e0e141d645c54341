import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeEach, expect, test } from "vitest";
import type { Findings, StudyStatus } from "../../src/lab/wire";
import type { StudyLink } from "../../src/net/links";
import { Player } from "../player";
import { ask, EditionEnv } from "./env";
import { PATH } from "./staticHost";
import { AMBUSH, Visitor } from "./visitor";

let env: EditionEnv;
const folder = mkdtempSync(join(tmpdir(), "hexumpire-"));
beforeEach(async () => (env = await EditionEnv.open()));
afterEach(() => env.close());
afterAll(() => rmSync(folder, { recursive: true }));

const WORKER = /labWorker-.*\.js$/;

/** What the native program finds, with its notes, on one thread. */
function nativeStudy(...words: string[]) {
  const [csv, report] = [join(folder, `${words[0] ?? ""}.csv`), join(folder, `${words[0] ?? ""}.html`)];
  const options = ["--threads", "1", "--csv", csv, "--report", report];
  execFileSync(process.env.HEXUMPIRE ?? "", [...words, ...options], {
    env: { ...process.env, XDG_DATA_HOME: folder },
    stdio: "pipe",
  });
  return { findings: findingsIn(readFileSync(report, "utf8")), csv: readFileSync(csv, "utf8") };
}

function findingsIn(report: string): Findings {
  return JSON.parse(
    /<script id="findings" type="application\/json">([^<]*)<\/script>\s*<\/body>/.exec(report)?.[1] ?? "",
  ) as Findings;
}

/** All but how it was asked for, and how long it took. */
function figuresOf(findings: Findings | null) {
  const { answer, digest, games, levels, points } = findings ?? {};
  expect(digest).toMatch(/^\w{8,}$/);
  return { answer, digest, games, levels, points };
}

class LabUser extends Visitor {
  readonly workers = { started: 0, running: 0 };

  static async arrive(url: string, cores: number): Promise<LabUser> {
    const user = await LabUser.open(env, "laptop", "about:blank");
    const { page, workers } = user;
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
    page.on("worker", (worker) => {
      if (!WORKER.test(worker.url())) return;
      workers.started++;
      workers.running++;
      worker.on("close", () => workers.running--);
    });
    await page.goto(url);
    await user.loaded();
    return user;
  }

  async openLab(): Promise<void> {
    await this.press(this.page.getByRole("article", { name: AMBUSH }).getByRole("link", { name: "balance lab" }));
    await this.page.getByRole("combobox", { name: "Players" }).selectOption("named");
  }

  hasWorkers(started: number, running: number): Promise<void> {
    return expect.poll(() => this.workers).toEqual({ started, running });
  }

  status({ id, token }: StudyLink): Promise<StudyStatus<Findings>> {
    return ask(this.page, `/lab/${id}`, token);
  }
}

test("offline, a worker for each core finds just what the native program does, and the report is saved", async () => {
  const user = await LabUser.arrive(env.host.url, 3);
  const { page } = user;
  await user.hasOfflineCopy();
  await env.host.stop();
  await user.openLab();
  await page.getByRole("combobox", { name: "Games" }).selectOption("400");
  await user.hasWorkers(0, 0);
  await user.press("Run");
  await page.locator(".answer").waitFor();
  await user.hasWorkers(3, 0);

  const native = nativeStudy(
    "simulate",
    "convoy-ambush",
    "--games",
    "400",
    "--bot",
    "blue=quick",
    "--bot",
    "red=quick",
  );
  const csv = await env.download(page, () => user.press("Save the games as CSV"));
  expect(csv.toString()).toBe(native.csv);
  const report = await env.download(page, () => user.press("Save this report"));
  expect(figuresOf(findingsIn(report.toString()))).toEqual(figuresOf(native.findings));
  expect(report.toString().match(/data:font\/woff2;base64,d09GMg|font:\/\//g)).toEqual(
    Array(4).fill("data:font/woff2;base64,d09GMg"),
  );
  writeFileSync(join(folder, "saved.html"), report);
  const reader = await Player.open(env, "phone", pathToFileURL(join(folder, "saved.html")).href);
  expect(await reader.page.locator(".answer").textContent()).toBe(native.findings.answer);
  await reader.sees("Where carts die");

  await user.press("Watch it");
  await page.getByLabel("Point in the game").press("End");
  const [, winner = "?"] = native.csv.split("\n")[1]?.split(",") ?? [];
  expect(await page.locator(".result h2").textContent()).toMatch(new RegExp(`^${winner} wins`, "i"));
  expect([...user.errors, ...reader.errors]).toEqual([]);
});

test("workers that die with games in hand lose none, and a report that cannot be fetched says so", async () => {
  const site = env.host.sites.get(PATH) ?? new Map<string, Buffer>();
  const [name = "", script = ""] = [...site].find(([each]) => WORKER.test(each)) ?? [];
  // Its first three messages ask for games, ask for the scenarios, and carry one result.
  const dying = `{ const post = postMessage; let left = 3;
    self.postMessage = (text) => { if (left-- > 0) post(text); else throw new RangeError("Out of memory"); }; }`;
  site.set(name, Buffer.from(dying + script.toString()));
  const user = await LabUser.arrive(env.host.plainUrl, 2);
  const { page } = user;
  const warnings: string[] = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  const link = await ask<StudyLink>(page, "/lab", "", {
    ...{ command: "sweep", scenario: "pitched-battle", games: 15, better_games: 0 },
    vary: { "blue.spears": "5,6" },
  });
  await expect.poll(async () => (await user.status(link)).state).toBe("done");
  const native = nativeStudy(
    "sweep",
    "pitched-battle",
    "--games",
    "15",
    "--better-games",
    "0",
    "--vary",
    "blue.spears=5,6",
  );
  expect(figuresOf((await user.status(link)).findings)).toEqual(figuresOf(native.findings));
  await expect.poll(() => warnings.filter((text) => /was lost: .*Out of memory/.test(text))).toHaveLength(2);

  await page.goto(`${env.host.plainUrl}#/lab/pitched-battle/${link.id}/${link.token}`);
  await page.locator(".answer").waitFor();
  expect(env.host.sent.filter((file) => file.name.includes("report"))).toEqual([]);
  await env.host.stop();
  await user.press("Save this report");
  await user.sees("The page for reports could not be fetched.");
  await env.host.start();
  const report = await env.download(page, () => user.press("Save this report"));
  expect(findingsIn(report.toString()).answer).toBe(native.findings.answer);
});

test("a game is played during a study, Stop ends even an endless game, and a closed tab interrupts", async () => {
  const user = await LabUser.arrive(env.host.plainUrl, 1);
  const { page } = user;
  // One such game takes many minutes.
  const link = await ask<StudyLink>(page, "/lab", "", { scenario: "pitched-battle", bots: { red: "strong:20000" } });
  await user.hasWorkers(1, 1);
  await user.startAmbush();
  await user.move();
  await page.goto(`${env.host.plainUrl}#/lab/pitched-battle/${link.id}/${link.token}`);
  await user.sees("keep this tab open");
  await user.press("Stop and report");
  await expect.poll(() => user.status(link)).toMatchObject({ state: "stopped", findings: { games: 0 } });
  await user.hasWorkers(1, 0);

  await page.goto(`${env.host.plainUrl}#/`);
  await user.openLab();
  await page.getByRole("combobox", { name: "Games" }).selectOption("40000");
  await user.press("Run");
  await page.getByText(/^[\d,]+ of 40,000 games/).waitFor();
  expect(user.errors).toEqual([]);
  const later = await user.openTab(env, "about:blank");
  await page.close();
  await later.page.goto(`${env.host.plainUrl}#/lab`);
  await later.loaded();
  await later.press(later.page.getByRole("link", { name: /^Convoy Ambush.*Interrupted/ }));
  await later.sees("Hexumpire was closed or reloaded while this study was running.");
  await later.page.getByRole("button", { name: "Run it again" }).waitFor();
});
