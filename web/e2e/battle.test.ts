import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { elementOf, nameOf, squaresOf } from "../src/games/battle/pieces";
import type { Choice, Entry, View } from "../src/games/battle/wire";
import { beside } from "../src/square/lattice";
import { capital, percent, signed } from "../src/words";
import { BattlePlayer } from "./battlePlayer";
import { TestEnv } from "./env";
import type { SCREENS } from "./player";
import { ORIGIN } from "./server";

let env: TestEnv;
const present: BattlePlayer[] = [];
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());
afterEach(() => Promise.all(present.splice(0).map((player) => player.close())));

async function arrive(screen: keyof typeof SCREENS, url: string): Promise<BattlePlayer> {
  const player = await BattlePlayer.open(env, screen, url);
  present.push(player);
  return player;
}

/** Three elements that are deployed by hand, on their own edge, where no feature or stronghold can be. */
function lineOf({ side }: View) {
  const [letter, row] = side === "blue" ? ["b", "24"] : ["r", "01"];
  return [2, 3, 4].map((n) => ({ piece: `${letter}${n}`, square: `0${n}${row}` }));
}

async function deploy(player: BattlePlayer, view: View): Promise<void> {
  for (const { piece, square } of lineOf(view)) {
    await player.press(
      player.page
        .getByRole("group", { name: "To deploy" })
        .getByRole("button", { name: nameOf(view, piece), exact: true }),
    );
    await player.page.locator(`[data-selected="${piece}"]`).waitFor();
    await player.pressLit(view, square);
  }
  await player.delegate();
}

/** Drags along that line, and advances it for 1 PIP by pressing a square before it. */
async function advance(player: BattlePlayer, view: View): Promise<void> {
  const [pieces, from] = [lineOf(view).map(({ piece }) => piece), lineOf(view).map(({ square }) => square)];
  const to = from.map((square) => beside(square, view.side === "blue" ? "N" : "S"));
  const die = view.commands.find(({ side }) => side === view.side)?.die ?? 0;
  await player.seesPips(die, die);
  await player.drag(view, from[0] ?? "", from[2] ?? "");
  await player.page.locator(`[data-selected="${pieces.join()}"]`).waitFor();
  await player.pressLit(view, to[1] ?? "");
  expect(squaresOf((await player.picture()).view, ...pieces)).toEqual(to);
  await player.seesPips(die - 1, die);
}

/** Reads the factors and odds of the last fight on offer, rolls it, and sees that those were its factors. */
async function fight(player: BattlePlayer, view: View, { action, combat }: Choice): Promise<void> {
  if (!combat) throw new Error(`${action} comes without its odds.`);
  if (view.choices.length > 1) await player.pressSquare(view, squaresOf(view, combat.a.piece)[0] ?? "");
  const roll = player.page.locator(`.buttons [data-action="${action}"]`);
  await roll.waitFor();
  const card = player.page.locator(".panel").getByRole("group", { name: "Close combat" });
  expect(await card.locator(".lines li").allTextContents()).toEqual(
    [combat.a, combat.b].flatMap(({ factors }) => factors.map(({ value, why }) => `${signed(value)} ${why}`)),
  );
  const pairs = Array.from({ length: 36 }, (_, n) => (n % 6) - Math.floor(n / 6));
  const wins = pairs.filter((lead) => lead + combat.a.total > combat.b.total).length;
  expect(await card.locator(".fates li").first().textContent()).toBe(`Wins ${percent(wins / 36)}`);

  const told = (await player.picture()).log.at(-1)?.n ?? 0;
  await player.posting(() => player.press(roll));
  const { log } = await player.ask<{ log: Entry[] }>(`/log?after=${told}`);
  const rolled = log.find((entry) => entry.combat)?.combat;
  expect([rolled?.a.factors, rolled?.b.factors]).toEqual([combat.a.factors, combat.b.factors]);
  // The dice stay on the board while this bound's fights go on.
  if (log.some(({ type }) => type === "bound" || type === "over")) return;
  await player.ready();
  const shown = await player.page.locator(".dice-roll .die").evaluateAll((dice) => dice.map((die) => die.ariaLabel));
  expect(shown).toEqual([rolled?.a, rolled?.b].map((one) => `${one?.die ?? 0} for ${capital(one?.side ?? "")}`));
}

test("a laptop and a phone fight a battle to its end by clicks and taps", async () => {
  const settings = {
    defender: "red",
    terrain: "plains",
    deploy_depth: 10,
    bounds: 10,
    command_range: 72,
    hidden_command_range: 72,
  };
  const { seats } = await env.create({ scenario: "pitched-battle", seed: 2, lobby: true, settings });
  const laptop = await arrive("laptop", seats.blue?.url ?? "");
  const phone = await arrive("phone", seats.red?.url ?? "");
  for (const [player, army] of [
    [laptop, "The Wild Clans"],
    [phone, "The Free Cities"],
  ] as const) {
    await player.skipAnimations();
    if (player === phone) expect(await player.accessibilityFaults()).toEqual([]);
    await player.posting(() => player.press(army));
  }

  const [dragged, audited] = [new Set<BattlePlayer>(), new Set<string>()];
  let fought = 0;
  for (let now = await laptop.picture(); !now.over; now = await laptop.picture()) {
    const player = now.your_turn ? laptop : phone;
    const { view } = await player.ready();
    if (["deploy", "moves", "fights"].includes(view.step) && !audited.has(view.step)) {
      audited.add(view.step);
      expect(await player.accessibilityFaults()).toEqual([]);
    }
    const hint = await player.hint();
    const [verb, ...words] = hint.split(" ");
    const next = view.choices.findLast((choice) => choice.verb === "fight");
    if (view.step === "moves" && !dragged.has(player)) {
      await advance(player, view);
      dragged.add(player);
    } else if (verb === "done") await player.finish();
    else if (view.step === "deploy") await deploy(player, view);
    else if (verb === "stronghold") await player.pressLit(view, words[0] ?? "");
    else if (next && fought++ < 6) await fight(player, view, next);
    else if (verb === "shoot") await player.posting(() => player.press("Shoot"));
    else await player.delegate();
  }

  expect(dragged.size).toBe(2);
  expect(fought).toBeGreaterThan(0);
  const { victor, losses } = (await laptop.picture()).view;
  for (const player of [laptop, phone]) {
    await player.page.getByRole("heading", { name: victor ? `${capital(victor)} wins` : "Nobody wins" }).waitFor();
    await player.page.getByRole("img", { name: `Red has lost ${losses.red.lost} AP, and breaks at 12` }).waitFor();
    expect(player.errors).toEqual([]);
  }
});

test("from the front page: deploying, a group of odd shape, a move with its facing, a refusal, and undo", async () => {
  const player = await arrive("laptop", env.frontPage);
  const { page } = player;
  await page.getByRole("article", { name: "Pitched Battle" }).getByLabel("Who defends").selectOption("I do");
  await player.start("Pitched Battle", "Play the computer");
  await player.skipAnimations();
  let { view } = await player.ready();
  // The three rows at each edge are free of features, whatever the field.
  await player.pressLit(view, "1123");
  const block = ["0223", "0323", "0224", "0324"];
  const rest = ["05", "06", "07", "08"].flatMap((column) => [`${column}23`, `${column}24`]);
  for (const square of [...block, ...rest]) await player.pressLit(view, square);
  await player.posting(() => player.drag(view, "0824", "1024"));
  await page.locator('[data-piece="b12"][data-at="1024"]').waitFor();
  await player.finish();
  ({ view } = await player.ready());
  const die = view.commands[0]?.die ?? 0;

  // Three corners of a block of four: no rectangle names them, so they are picked one at a time.
  await player.pressSquare(view, "0323");
  await page.keyboard.down("Shift");
  await player.pressSquare(view, "0223");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.up("Shift");
  await page.getByRole("heading", { name: "A group of 3" }).waitFor();
  await player.pressLit(view, "0222");
  await player.seesPips(die - 1, die);
  expect(player.posted.slice(-4)).toEqual(["pick b2", "pick b1", "pick b3", "advance picked 1"]);
  await player.press("Undo");
  await page.getByRole("button", { name: "Undo", disabled: true }).waitFor();
  expect((await player.ready()).view).toEqual(view);

  await player.pressSquare(view, "0523");
  await page.keyboard.press("g");
  await page.locator('[data-selected="b5,b7,b9,b11"]').waitFor();
  await player.pressSquare(view, "0223");
  await page.locator('[data-selected="b1"]').waitFor();
  await page.locator("[data-reach]").first().waitFor();
  await player.posting(() => player.pressSquare(view, "1022"));
  await player.press(page.getByRole("alert").getByRole("link", { name: "Rule B9" }));
  await page.locator("#rule-B9.cited").waitFor();
  await player.press("Close");
  await player.pressLit(view, "0222");
  await player.posting(() => player.pressSquare(view, "0122"));
  expect(elementOf((await player.picture()).view, "b1")).toMatchObject({ square: "0222", facing: "W" });
  // The browser itself reports each 4xx.
  expect(player.errors).toEqual([expect.stringContaining("422")]);
});

test("the calculator reads a roll on a phone", async () => {
  const player = await arrive("phone", ORIGIN);
  const { page } = player;
  await player.press(page.getByRole("link", { name: "Odds calculator" }));
  await player.press("Spears");
  await player.press("Hordes");
  // 4 against 2 doubles 9 of the 36, beats 17 and is beaten by 6.
  const fates = (name: string) => page.getByRole("list", { name: `The chances of ${name}` }).getByRole("listitem");
  await fates("Spears").first().waitFor();
  expect(await fates("Spears").allTextContents()).toEqual(["Wins 72%", "Recoils 17%"]);
  expect(await fates("Hordes").allTextContents()).toEqual(["Wins 17%", "Destroyed 25%", "Recoils 47%"]);

  const switches = (which: string) => page.getByRole("group", { name: `Circumstances of the ${which}` });
  expect(
    await switches("second")
      .getByRole("button", { name: /Rear support|Just charged/ })
      .count(),
  ).toBe(0);
  await player.press(switches("first").getByRole("button", { name: "Rear support" }));
  await page.getByText("+1 rear support").waitFor();
  await player.press(page.getByRole("group", { name: "The first’s die" }).getByRole("button", { name: "5" }));
  await player.press(page.getByRole("group", { name: "The second’s die" }).getByRole("button", { name: "3" }));
  expect(await page.getByRole("status").textContent()).toMatch(/\+5 = 10Wins.*\+2 = 5Doubled: destroyed/);
  expect(await player.accessibilityFaults()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  // B21: a hero that a magician's spell beats is ensorcelled, and B22: the caster risks nothing.
  await player.press("Spears");
  await player.press("Magician");
  await player.press("Hordes");
  await player.press("Hero");
  await player.press("Spell");
  await fates("Magician").getByText("Risks nothing").waitFor();
  expect(await fates("Hero").allTextContents()).toEqual(["Wins 58%", "Ensorcelled 28%"]);
  expect(player.errors).toEqual([]);
});
