import { afterAll, beforeAll, expect, test } from "vitest";
import { figureOf } from "../src/games/skirmish/pieces";
import type { Preview, Scenario, View } from "../src/games/skirmish/wire";
import { capital } from "../src/words";
import { TestEnv } from "./env";
import { SkirmishPlayer } from "./skirmishPlayer";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

/** Each verb is played by hand this often by each seat; "Do it for me" plays the rest. */
const BY_HAND = 3;

/** A cart's other end, and the roadblock's lie, are left to the page. */
const gist = (action = "") => action.replace(/^((?:move|place) c\d+ \d+).*/, "$1");

/** If the hinted figure can close with an enemy unharmed, picks that enemy: it must end in the figure's kill zone. */
async function charge(player: SkirmishPlayer, view: View, hint: string): Promise<boolean> {
  const [verb, piece = ""] = hint.split(" ");
  if (view.step !== "action" || verb !== "move") return false;
  const { profiles } = await player.ask<Scenario>("/scenario");
  if (profiles[figureOf(view, piece)?.profile ?? -1]?.ranged_dice !== 0) return false;
  const { choices } = await player.ask<Preview>(`/preview?piece=${piece}`);
  const foe = figureOf(view, choices.find(({ faces }) => faces)?.faces?.[0]);
  const hex = foe?.hex;
  if (!hex || choices.some(({ free_attack, sneak }) => free_attack ?? sneak)) return false;
  await player.pickUp(view, piece);
  await player.page.locator("[data-reach]").first().waitFor();
  await player.posting(async () => {
    await player.pressHex(hex);
    if (player.screen === "phone") await player.press(player.page.locator(".pinned [data-action]"));
  });
  expect(figureOf((await player.picture()).view, piece)?.zone).toContain(hex);
  return true;
}

test("a laptop and a phone play a whole game by clicks and taps, with a reload midway", async () => {
  const { seats } = await env.create({ seed: 3, lobby: true, settings: { minutes: 0 } });
  const laptop = await SkirmishPlayer.open(env, "laptop", seats.blue?.url ?? "");
  const phone = await SkirmishPlayer.open(env, "phone", seats.red?.url ?? "");
  const players = [laptop, phone];
  expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);
  for (const player of players) await player.skipAnimations();

  const played = new Map<string, number>();
  const audited = new Set<string>();
  const charged = new Set<SkirmishPlayer>();
  let reloaded = false;
  for (let now = await laptop.picture(); !now.over; now = await laptop.picture()) {
    const player = now.your_turn ? laptop : phone;
    const { view } = await player.ready();

    if (!reloaded && view.round >= 2 && player === phone) {
      const before = await phone.counters();
      await phone.page.reload();
      await phone.ready();
      expect(before.length).toBeGreaterThan(10);
      expect(await phone.counters()).toEqual(before);
      reloaded = true;
    }
    if (!audited.has(view.step)) {
      audited.add(view.step);
      expect(await player.accessibilityFaults()).toEqual([]);
    }

    const hint = await player.hint();
    if (!charged.has(player) && (await charge(player, view, hint))) {
      charged.add(player);
      continue;
    }
    const kind = `${player.screen} ${view.step} ${hint.split(" ")[0] ?? ""}`;
    played.set(kind, (played.get(kind) ?? 0) + 1);
    if (hint === "done" || (played.get(kind) ?? 0) <= BY_HAND) {
      await player.perform(view, hint);
      expect(gist(player.posted.at(-1))).toBe(gist(hint));
    } else await player.delegate();
  }

  expect(reloaded).toBe(true);
  expect(charged.size).toBeGreaterThan(0);
  const { winners } = await laptop.picture();
  expect(winners).toHaveLength(1);
  for (const player of players) {
    await player.page.getByRole("heading", { name: `${capital(winners[0] ?? "")} wins` }).waitFor();
    expect(player.posted.filter((action) => action.startsWith("move")).length).toBeGreaterThanOrEqual(BY_HAND);
    expect(await player.accessibilityFaults()).toEqual([]);
    expect(player.errors).toEqual([]);
  }
});
