import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BROWSERS, EditionEnv } from "./env";
import { Visitor } from "./visitor";

/** The exit status of the native program's `verify`. */
function verify(record: string): number | null {
  const folder = mkdtempSync(join(tmpdir(), "hexumpire-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "game.json"), record);
  const { status, error } = spawnSync(process.env.HEXUMPIRE ?? "", ["verify", join(folder, "game.json")]);
  if (error) throw error;
  return status;
}

test.each(BROWSERS)("in %s a game is begun, finished with the host gone, saved and verified", async (name) => {
  const env = await EditionEnv.open(name);
  onTestFinished(() => env.close());
  const player = await Visitor.open(env, "laptop", env.host.url);
  const { page } = player;
  await player.hasOfflineCopy();
  await player.startAmbush();
  await player.skipAnimations();
  await player.move();
  expect(player.errors).toEqual([]);

  await env.host.stop();
  await expect(fetch(env.host.url)).rejects.toThrow();
  // The page has not needed the rule book before.
  await player.press(page.getByRole("link", { name: "Rules" }));
  await page.getByRole("dialog", { name: "Rule book" }).getByRole("heading").nth(1).waitFor();
  await player.press("Close");
  await player.move();

  const [{ revision }, counters] = [await player.ready(), await player.counters()];
  await player.reload();
  expect((await player.ready()).revision).toBe(revision);
  expect(await player.counters()).toEqual(counters);
  await player.move();
  await player.finishGame();

  const save = page.getByRole("button", { name: "Save the record" }).first();
  const record = (await env.download(page, () => player.press(save))).toString();
  const { seed = "" } = await player.picture();
  expect(verify(record)).toBe(0);
  expect(record).toContain(seed);
  expect(verify(record.replace(seed, seed.replace(/^./, seed.startsWith("1") ? "2" : "1")))).not.toBe(0);
});
