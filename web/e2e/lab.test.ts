import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { TestEnv } from "./env";
import { Player } from "./player";

let env: TestEnv;
const folder = mkdtempSync(join(tmpdir(), "hexumpire-"));
beforeAll(async () => (env = await TestEnv.open()));
afterAll(async () => {
  await env.close();
  rmSync(folder, { recursive: true });
});

/** Runs the command with `--report`, and opens that file. */
async function openReport(...words: string[]) {
  const file = join(folder, `${words.join().replace(/\W/g, "").slice(0, 99)}.html`);
  const printed = execFileSync(process.env.HEXUMPIRE ?? "", [...words, "--json", "--report", file], {
    env: { ...process.env, XDG_DATA_HOME: folder },
    stdio: "pipe",
    maxBuffer: 2 ** 26,
  });
  const reader = await Player.open(env, "phone", "about:blank");
  const fetched: string[] = [];
  reader.page.on("request", (request) => request.url().startsWith("data:") || fetched.push(request.url()));
  await reader.page.goto(pathToFileURL(file).href);
  return { reader, fetched, answer: (JSON.parse(printed.toString()) as { answer: string }).answer };
}

const headings = (reader: Player<unknown>) => reader.page.locator(".report :is(h2, h3)").allTextContents();

test("an organiser changes a setting, watches the interval narrow, reads the report and watches a game", async () => {
  const player = await Player.open(env, "laptop", env.frontPage);
  const { page } = player;
  await player.press(page.getByRole("article", { name: "Convoy Ambush" }).getByRole("link", { name: "balance lab" }));
  await player.press(page.getByText("Settings and armies"));
  await page.getByLabel("Rounds in a game").fill("0");
  await player.press("Run");
  expect(await page.getByRole("alert").textContent()).toContain("rounds must be a whole number from 1 to 200");
  await page.getByLabel("Rounds in a game").fill("6");
  await page.getByRole("combobox", { name: "Games" }).selectOption("40000");
  await player.press("Run");

  const reach = async () => {
    const [, low = "", high = ""] = /\(([\d.]+) to ([\d.]+)\)/.exec(await page.locator(".fairness").innerText()) ?? [];
    return Number(high) - Number(low);
  };
  const first = await reach();
  await expect.poll(reach).toBeLessThan(Math.min(20, 0.8 * first));
  await player.press(page.getByRole("radio", { name: "Uprising" }));
  await page.reload();
  await player.press(page.getByRole("link", { name: /^Convoy Ambush.*Running/ }));
  await player.press("Stop and report");
  expect(await page.locator(".answer").textContent()).toMatch(
    /^Convoy Ambush is not fair: with quick bots, the Destroyer won/,
  );
  expect(await player.accessibilityFaults()).toEqual([]);

  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Save the games as CSV")]);
  const [, row = ""] = readFileSync(await download.path(), "utf8").split("\n");
  await player.press("Watch it");
  const slider = page.getByLabel("Point in the game");
  await player.press("Play");
  await page.locator('.table[data-revision="2"]').waitFor();
  await slider.press("End");
  expect(await page.locator(".result h2").textContent()).toMatch(new RegExp(`^${row.split(",")[1] ?? "?"} wins`, "i"));
  expect(await player.counters()).not.toEqual([]);
  await slider.press("Home");
  await page.locator(".result").waitFor({ state: "detached" });
  await player.press("Report");

  await player.press(page.getByRole("listitem").filter({ hasText: "Help the Protector" }).getByRole("button"));
  await page.getByRole("heading", { name: "What rounds does" }).waitFor();
  await player.press("Stop and report");
  await page.getByRole("heading", { name: "Every variant" }).waitFor();
  expect(player.errors).toEqual([expect.stringContaining("422")]);
  await player.close();
});

test("by default the page goes on to better players, shows their progress, and does not call the ambush fair", async () => {
  const player = await Player.open(env, "phone", env.frontPage);
  const { page } = player;
  await player.press(page.getByRole("article", { name: "Convoy Ambush" }).getByRole("link", { name: "balance lab" }));
  await page.getByRole("combobox", { name: "Games" }).selectOption("400");
  await player.press("Run");
  await page.getByText(/^Level 2 of 2, strong:30 bots: \d+ of at most 400 games/).waitFor();
  await player.press("Stop and report");
  expect(await page.locator(".answer").textContent()).toMatch(/with quick bots, .*; with strong:30 bots, /);
  expect(await page.locator(".answer").textContent()).not.toContain("is fair");
  expect(await page.locator(".fairness .level > p > b").allTextContents()).toEqual(["Beginners", "Better players"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect([await player.accessibilityFaults(), player.errors]).toEqual([[], []]);
  await player.close();
});

test("a sweep is set up on a phone, and its report has a curve for each setting", async () => {
  const player = await Player.open(env, "phone", env.frontPage);
  const { page } = player;
  await player.press(page.getByRole("article", { name: "Pitched Battle" }).getByRole("link", { name: "balance lab" }));
  await player.press(page.getByRole("radio", { name: "What if?" }));
  await page.getByRole("combobox", { name: "Vary" }).selectOption("blue.spears");
  await page.getByLabel("From", { exact: true }).fill("8");
  await page.getByRole("combobox", { name: "And also" }).selectOption("defender");
  await player.press(page.getByRole("checkbox", { name: "roll" }));
  await page.getByRole("combobox", { name: "Games" }).selectOption("100");
  await page.getByRole("combobox", { name: "Players" }).selectOption("named");
  await page.getByText("never that it is fair").waitFor();
  await player.press("Run");
  await page.locator(".answer").waitFor();
  expect(await headings(player)).toEqual(
    expect.arrayContaining(["What blue.spears does", "What defender does", "What each troop type earns"]),
  );
  expect(await page.getByRole("region", { name: "Every variant" }).locator("tbody tr").count()).toBe(4);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(player.errors).toEqual([]);
  await player.close();
});

test("a report is one file that begins with the answer, and keeps an army list's words as text", async () => {
  const name = "</script><img src=x onerror=alert(1)>";
  const list = join(folder, "army.csv");
  writeFileSync(
    list,
    `name,count,points,move,attacks,toughness,wounds,action_points,abilities\n${name},20,30,6,2,3,2,1,Flying (1)\n`,
  );
  const { reader, fetched, answer } = await openReport(
    "simulate",
    "convoy-ambush",
    "--games",
    "40",
    "--better-games",
    "2",
    "--army",
    `red=${list}`,
  );
  const { page } = reader;
  await page.locator(".rulings .rule").first().waitFor();
  expect((await page.locator("#app").textContent())?.slice(0, answer.length)).toBe(answer);
  expect(await headings(reader)).toEqual(
    expect.arrayContaining([
      "Wins by seat and role",
      "If the clock runs out early",
      "Where carts die",
      "Which token sites win",
    ]),
  );
  expect(await page.getByRole("region", { name: "If the clock" }).locator("tbody th").allTextContents()).toEqual([
    "5",
    "6",
    "7",
    "8",
    "9",
    "10",
  ]);
  expect(await page.locator(".suggestions").textContent()).toContain("minutes, under [settings] in scenario.toml");
  expect(await page.getByRole("region", { name: "What each profile earns" }).textContent()).toContain(name);
  expect(await page.getByRole("region", { name: "What this rests on" }).locator(".note").first().textContent()).toMatch(
    /does nothing.*Flying/,
  );
  await reader.press(page.locator(".rulings").getByRole("link", { name: "Rule K13" }));
  await page.locator("#rule-K13.cited").waitFor();
  expect([fetched.length, reader.errors]).toEqual([1, []]);
  await reader.close();
});

test("a campaign's report shows its scores and battles, and a replay opens each battle", async () => {
  const campaign = ["simulate", "uprising", "--set", "turns=3"];
  const { reader } = await openReport(...campaign, "--games", "6", "--better-games", "0");
  expect(await headings(reader)).toEqual(expect.arrayContaining(["Scores, turn by turn", "Where battles fall"]));
  expect(await reader.page.getByRole("img", { name: "Mean score" }).locator("circle").count()).toBe(4 * 3);
  const { reader: watcher } = await openReport(...campaign, "--watch", "2");
  await watcher.page.getByLabel("Table").selectOption({ index: 1 });
  await watcher.page.getByLabel("Point in the game").press("End");
  await watcher.page.locator(".result").waitFor();
  expect(await watcher.page.locator(".table").textContent()).not.toMatch(/Blue|Red\b(?! Oasis)/);
  expect([...reader.errors, ...watcher.errors]).toEqual([]);
  await Promise.all([reader.close(), watcher.close()]);
});
