import { afterAll, beforeAll, expect, test } from "vitest";
import { capital } from "../src/words";
import { Hall } from "./hall";
import { Player } from "./player";

let hall: Hall;
beforeAll(async () => (hall = await Hall.open()));
afterAll(() => hall.close());

/** Each verb is played by hand this often by each seat; "Do it for me" plays the rest. */
const BY_HAND = 3;

/** A cart's other end, and the roadblock's lie, are left to the page. */
const gist = (action = "") => action.replace(/^((?:move|place) c\d+ \d+).*/, "$1");

test("a laptop and a phone play a whole game by clicks and taps, with a reload midway", async () => {
  const { seats } = await hall.create({ seed: 3, lobby: true, settings: { minutes: 0 } });
  const laptop = await Player.arrive(hall, "laptop", seats.blue?.url ?? "");
  const phone = await Player.arrive(hall, "phone", seats.red?.url ?? "");
  const players = [laptop, phone];
  expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);
  for (const player of players) await player.hurry();

  const played = new Map<string, number>();
  const audited = new Set<string>();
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
      expect(await player.barriers()).toEqual([]);
    }

    const hint = await player.hint();
    const kind = `${player.screen} ${view.step} ${hint.split(" ")[0] ?? ""}`;
    played.set(kind, (played.get(kind) ?? 0) + 1);
    if (hint === "done" || (played.get(kind) ?? 0) <= BY_HAND) {
      await player.perform(view, hint);
      expect(gist(player.posted.at(-1))).toBe(gist(hint));
    } else await player.delegate();
  }

  expect(reloaded).toBe(true);
  const { winners } = await laptop.picture();
  expect(winners).toHaveLength(1);
  for (const player of players) {
    await player.page.getByRole("heading", { name: `${capital(winners[0] ?? "")} wins` }).waitFor();
    expect(player.posted.filter((action) => action.startsWith("move")).length).toBeGreaterThanOrEqual(BY_HAND);
    expect(await player.barriers()).toEqual([]);
    expect(player.errors).toEqual([]);
  }
});
