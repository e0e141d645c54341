/** A study outlives its page and its server, and says when its scenario is no longer what it was. */
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { StudyLink } from "../src/net/links";
import type { StudyStatus, Findings } from "../src/lab/wire";
import { TestEnv } from "./env";
import { CampaignPlayer } from "./campaignPlayer";
import { ORIGIN } from "./server";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

const key = () => env.frontPage.split("=")[1] ?? "";
const rows = ({ page }: CampaignPlayer) => page.locator(".my-studies li");

async function runWeakBots(designer: CampaignPlayer, games: string): Promise<void> {
  await designer.page.getByRole("combobox", { name: "Games" }).selectOption(games);
  await designer.page.getByRole("combobox", { name: "Players" }).selectOption("named");
  await designer.press("Run");
}

test("a study whose server is killed keeps what it had, says so, and needs no new key to be read, watched or removed", async () => {
  const designer = await CampaignPlayer.open(env, "phone", env.frontPage);
  await designer.page.getByRole("article").first().waitFor();
  const { page } = designer;
  await page.goto(`${ORIGIN}/#/lab/convoy-ambush`);
  await page.getByRole("combobox", { name: "Games" }).selectOption("40000");
  await page.reload();
  expect(await page.getByRole("combobox", { name: "Games" }).inputValue()).toBe("40000");
  const [asked] = await Promise.all([page.waitForRequest("**/api/v1/lab"), designer.press("Run")]);
  const { id, token } = (asked.postDataJSON() as { link: StudyLink }).link;
  await page.locator(".fairness").waitFor();
  // By its own clock it is first saved after a second.
  const seconds = async () => (await env.ask<StudyStatus<Findings>>(`/lab/${id}`, token)).findings?.seconds;
  await expect.poll(seconds).toBeGreaterThan(2);

  await env.server.stop("SIGKILL");
  await env.server.start();
  await designer.sees("The server stopped while this study was running. This is what it had found by then.");
  await page.goto(`${ORIGIN}/#/lab`);
  await page.reload();
  await designer.press(
    rows(designer).getByRole("link", { name: /^Convoy Ambush Is it fair\? · .*20\d\d.*Interrupted/ }),
  );
  const games = Number(
    /played ([\d,]+) games/.exec(await page.locator(".report > footer").innerText())?.[1]?.replace(",", ""),
  );
  const [download] = await Promise.all([page.waitForEvent("download"), designer.press("Save the games as CSV")]);
  expect(
    readFileSync(await download.path(), "utf8")
      .trim()
      .split("\n").length,
  ).toBe(games + 1);
  expect([
    await designer.accessibilityFaults(),
    await page.evaluate(() => document.documentElement.scrollWidth),
  ]).toEqual([[], 390]);

  await designer.press("Watch it");
  await page.getByLabel("Point in the game").waitFor();
  await page.reload();
  await designer.press("Report");
  await designer.press(page.getByRole("button", { name: "Remove this study" }));
  await designer.press("Remove it");
  await page.locator(".my-studies, .study-view").first().waitFor({ state: "detached" });
  await expect(env.ask(`/lab/${id}`, token)).rejects.toThrow("unknown_study");
  await designer.close();
});

test("a report is flagged while its draft differs from what was studied, and when the draft is gone", async () => {
  const designer = await CampaignPlayer.open(env, "laptop", env.frontPage);
  await designer.page.getByRole("article").first().waitFor();
  const { page } = designer;
  await page.goto(`${ORIGIN}/#/studio/copy/pitched-battle`);
  await designer.press(page.getByRole("link", { name: "Simulate" }));
  await runWeakBots(designer, "100");
  await page.locator(".answer").waitFor();
  await designer.press("Share");
  const report = await page.getByRole("textbox", { name: "Link to this study" }).inputValue();
  await designer.press("Close");

  const setBounds = async (bounds: string) => {
    await designer.press(page.getByRole("link", { name: "Open it in the studio" }));
    await designer.press(page.getByRole("link", { name: "Settings" }));
    await page.locator('[data-field="bounds"] input').fill(bounds);
    await page.locator('.studio[data-checked="true"]').waitFor();
    await Promise.all([page.waitForResponse("**/check"), designer.press(page.getByRole("link", { name: "About" }))]);
  };
  await setBounds("3");
  await designer.press(rows(designer).getByRole("link", { name: /Scenario changed/ }));
  await designer.sees("The scenario has changed since this study.");
  // Its games are of the scenario that was studied.
  await designer.press("Watch it");
  await page.getByLabel("Point in the game").press("End");
  await designer.sees(/^Bound \d+ of 24$/);
  await designer.press("Report");

  // The file now spells out what was the default.
  await setBounds("24");
  await designer.press(rows(designer).getByRole("link"));
  await page.locator(".answer").waitFor();
  expect(await page.getByText(/Scenario changed|has changed since/).count()).toBe(0);

  await designer.press(page.getByRole("link", { name: "Open it in the studio" }));
  await designer.press("Delete");
  await designer.press("Delete it");
  await page.locator(".studio-home").waitFor();
  await page.goto(report);
  for (const reader of [designer, await CampaignPlayer.open(env, "phone", report)]) {
    await reader.sees("The scenario of this study is not in this browser");
    await reader.page.locator(".answer").waitFor();
    expect([await rows(reader).count(), reader.errors]).toEqual([1, []]);
    await reader.close();
  }
});

test("a study whose reply was lost to a reload is listed, and so is the one link that earlier versions kept", async () => {
  const old = await env.ask<StudyLink>("/lab", key(), { scenario: "three-crowns", games: 1, better_games: 0 });
  await expect.poll(async () => (await env.ask<StudyStatus<null>>(`/lab/${old.id}`, old.token)).state).toBe("done");
  const designer = await CampaignPlayer.open(env, "laptop", "about:blank");
  const { page } = designer;
  await page.goto(`${ORIGIN}/api/v1/scenarios`);
  await page.evaluate(
    (study) => localStorage.setItem("hexumpire.1.study", JSON.stringify({ scenario: "three-crowns", study })),
    old,
  );
  await page.goto(env.frontPage);
  await page.getByRole("article").first().waitFor();
  await page.goto(`${ORIGIN}/#/lab/pitched-battle`);
  await page.route("**/api/v1/lab", () => undefined);
  const [asked] = await Promise.all([page.waitForRequest("**/api/v1/lab"), runWeakBots(designer, "100")]);
  await page.reload();
  await env.ask("/lab", key(), asked.postDataJSON() as object);
  await expect
    .poll(() => rows(designer).allInnerTexts())
    .toEqual([
      expect.stringMatching(/^Pitched Battle.*Un(sure|fair)/s),
      expect.stringMatching(/^Three Crowns.*Unsure/s),
    ]);
  await designer.close();
});
