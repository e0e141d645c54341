/** Campaigns on maps of places and links. */
import type { Page } from "playwright-core";
import { stringify } from "smol-toml";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Box } from "../src/board/camera";
import { geometryOf } from "../src/games/campaign/geometry";
import type { Scenario, View } from "../src/games/campaign/wire";
import type { CreatedGame, Invitation, Picture } from "../src/wire";
import { CampaignPlayer } from "./campaignPlayer";
import { TestEnv } from "./env";
import { madeUpCampaign, type Extent } from "./madeUpCampaign";
import { Pdf } from "./pdf";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

function start(extent: Extent, settings: object): Promise<CreatedGame> {
  const files = { "scenario.toml": stringify(madeUpCampaign(extent)) };
  return env.create({ scenario: { files }, settings: { battles: "auto", ...settings }, seed: 7 });
}

/** Behind the pages' backs. */
async function act({ id, seats }: CreatedGame, nation: string, action: string): Promise<void> {
  const token = seats[nation]?.token ?? "";
  const { revision } = await env.ask<Picture>(`/games/${id}`, token);
  await env.ask(`/games/${id}/actions`, token, { revision, action });
}

interface Seen extends Box {
  text: string;
  /** Of its largest letters, in pixels on the screen. */
  type: number;
}

/** Those that lie wholly within the map's frame. */
function onMap(page: Page, selector: string): Promise<Seen[]> {
  return page.evaluate(async (wanted) => {
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const frame = document.querySelector(".viewport")?.getBoundingClientRect() ?? new DOMRect();
    return [...document.querySelectorAll<SVGGraphicsElement>(`.viewport ${wanted}`)].flatMap((element) => {
      const { x, y, width, height, right, bottom } = element.getBoundingClientRect();
      const texts = element instanceof SVGTextElement ? [element] : [...element.querySelectorAll("text")];
      const sizes = texts.map((text) => parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.a ?? 0));
      const isInside = x >= frame.x && y >= frame.y && right <= frame.right && bottom <= frame.bottom;
      return isInside ? [{ x, y, width, height, text: element.textContent, type: Math.max(...sizes) }] : [];
    });
  }, selector);
}

/** A line of type is taller than its letters, so only its middle counts. */
function overlapping(all: Seen[]): string[] {
  const meet = (a: Seen, b: Seen) =>
    a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y + a.height / 2 - b.y - b.height / 2) < 0.9 * a.type;
  return all.flatMap((a, n) => all.slice(n + 1).flatMap((b) => (meet(a, b) ? [`${a.text} and ${b.text}`] : [])));
}

/** Of none, 0. */
function least(all: Seen[], measure: "type" | "width"): number {
  return all.length > 0 ? Math.min(...all.map((each) => each[measure])) : 0;
}

/** From now on, notes each place that the counter is shown in. Gives a way to read them. */
async function track(page: Page, piece: string): Promise<() => Promise<string[]>> {
  const places = await page.evaluateHandle((id) => {
    const counter = () => document.querySelector<SVGElement>(`[data-piece="${id}"]`)?.dataset.at ?? "";
    const seen = [counter()];
    const note = () => counter() !== seen.at(-1) && seen.push(counter());
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-at"] });
    return seen;
  }, piece);
  return () => places.jsonValue();
}

test("16 nations on 500 places are read and played on a phone, and shown to a room", async () => {
  const game = await start({ columns: 25, rows: 20, across: 4, down: 4 }, { turns: 3 });
  const player = await CampaignPlayer.open(env, "phone", game.seats.eskdale?.url ?? "");
  const { page } = player;
  const { view } = await player.ready();
  const scenario = await player.ask<Scenario>("/scenario");
  const { centre, siteAt } = geometryOf(scenario.map);
  expect([scenario.nations.length, scenario.map.sites.length]).toEqual([16, 500]);

  // It opens on the player's own groups, close enough to read and to tap.
  const own = () => onMap(page, '[data-piece^="eskdale"]');
  await expect.poll(async () => least(await own(), "width")).toBeGreaterThanOrEqual(30);
  expect((await own()).map(({ text }) => text.slice(0, 3))).toEqual(["Es1", "Es2"]);
  expect(least(await own(), "type")).toBeGreaterThanOrEqual(11);
  const names = await onMap(page, ".place-name");
  const group = view.forces.eskdale?.groups[1];
  expect(names.map(({ text }) => text)).toContain(siteAt(group?.hex ?? "")?.name);
  expect(names.length).toBeGreaterThanOrEqual(8);
  expect(least(names, "type")).toBeGreaterThanOrEqual(12);
  expect(overlapping(names)).toEqual([]);
  const middles = (await onMap(page, "[data-place]")).map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
  const gaps = middles.flatMap(([x = 0, y = 0], n) =>
    middles.slice(n + 1).map(([u = 0, v = 0]) => Math.hypot(x - u, y - v)),
  );
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(44);
  expect(
    await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
  ).toEqual([390, 844]);

  // The whole map has the nations in place of the places, each told from the others by its letters.
  await player.press("Fit the map to the screen");
  await expect.poll(async () => (await onMap(page, "[data-realm] > :first-child")).length).toBe(16);
  const badges = await onMap(page, "[data-realm] > :first-child");
  expect(new Set(badges.map(({ text }) => text)).size).toBe(16);
  expect(least(badges, "type")).toBeGreaterThanOrEqual(12);
  expect(overlapping([...badges, ...(await onMap(page, ".realm-name"))])).toEqual([]);
  expect(await page.locator(".place-name").count()).toBe(0);
  await player.press("My lands");
  await expect.poll(async () => least(await own(), "width")).toBeGreaterThanOrEqual(30);

  // C26: foot go two links by road.
  const march = group?.paths.find(({ hexes }) => hexes.length === 2 && hexes[1] !== group.hex)?.hexes ?? [];
  await player.pressAt(centre(group?.hex ?? ""));
  await page.locator('[data-selected="eskdale-2"]').waitFor();
  for (const hex of march) await player.posting(() => player.pressAt(centre(hex)));
  await page.locator(`[data-march="eskdale-2 ${march.join(" ")}"]`).waitFor();
  expect(least(await own(), "width")).toBeGreaterThanOrEqual(24);
  expect(await player.accessibilityFaults()).toEqual([]);

  const link = await env.ask<Invitation>(`/games/${game.id}/host`, game.host_token, { command: "spectator" });
  const room = await CampaignPlayer.open(env, "laptop", link.url);
  await room.page.locator('[data-piece="eskdale-2"]').waitFor();
  const tracks = [await track(page, "eskdale-2"), await track(room.page, "eskdale-2")];
  await player.posting(() => player.press("Commit"));
  for (const { id } of scenario.nations) if (id !== "eskdale") await act(game, id, "commit");
  for (const places of tracks) await expect.poll(places).toEqual([group?.hex, ...march]);
  expect((await player.ready()).view.turn).toBe(2);
  expect(least(await own(), "width")).toBeGreaterThanOrEqual(24);

  await room.sees("Turn 2 of 3");
  await room.page.locator(".skip").waitFor({ state: "detached" });
  const realms = await onMap(room.page, ".realm-name");
  expect(realms.map(({ text }) => text)).toEqual(scenario.nations.map(({ name }) => name));
  expect(least(realms, "type")).toBeGreaterThanOrEqual(15);
  expect(overlapping(realms)).toEqual([]);
  const ranks = room.page.getByRole("list", { name: "Scores" }).getByRole("listitem");
  const frames = await ranks.evaluateAll((all) => all.map((rank) => rank.getBoundingClientRect().toJSON() as DOMRect));
  expect(frames.filter(({ right, bottom }) => right <= 1440 && bottom <= 900)).toHaveLength(16);
  expect(await room.page.locator(".headline").evaluate((line) => line.scrollHeight - line.clientHeight)).toBe(0);
  expect([...player.errors, ...room.errors]).toEqual([]);
  await Promise.all([player.close(), room.close()]);
});

test("a march is dragged on a map of places, which then prints and replays", async () => {
  const game = await start({ columns: 5, rows: 3, across: 2, down: 1 }, { turns: 1 });
  const player = await CampaignPlayer.open(env, "laptop", game.seats.aldermark?.url ?? "");
  const { page } = player;
  const { view }: Picture<View> = await player.ready();
  const { map } = await player.ask<Scenario>("/scenario");
  const { centre } = geometryOf(map);
  const { hex: home = "", paths = [] } = view.forces.aldermark?.groups[0] ?? {};
  const [goal = ""] = paths[0]?.hexes ?? [];
  const names = map.sites.map(({ name }) => name);
  expect((await onMap(page, ".place-name")).map(({ text }) => text).sort()).toEqual(names.slice().sort());

  const [from, to] = [await player.find(centre(home)), await player.find(centre(goal))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await player.posting(() => page.mouse.up());
  await page.locator(`[data-march="aldermark-1 ${goal}"]`).waitFor();
  await player.posting(() => player.press("Commit"));
  await act(game, "aldwych", "commit");
  expect((await player.ready()).over).toBe(true);

  await player.press(page.getByRole("link", { name: "Watch the replay" }).first());
  const slider = page.getByRole("slider", { name: "Point in the game" });
  await slider.press("Home");
  await page.locator(`[data-piece="aldermark-1"][data-at="${home}"]`).waitFor();
  await slider.press("End");
  await page.locator(`[data-piece="aldermark-1"][data-at="${goal}"]`).waitFor();

  await page.goBack();
  await player.press("Menu");
  await player.press(page.getByRole("link", { name: "Print kit" }));
  await player.sees("Place size");
  for (const part of await page.locator(".kit-parts label").all())
    await part
      .getByRole("checkbox")
      .setChecked(/^(Summary|Map|Order sheets)$/.test(await part.locator("b").innerText()));
  const { sheets } = await Pdf.of(page);
  // A name's outline is printed too, so its letters may come back apart.
  const textOf = (title: RegExp) =>
    sheets.filter(({ text }) => title.test(text)).map(({ text }) => text.replaceAll(" ", ""));
  const [tiles, orders] = [textOf(/Map [A-Z]\d/), textOf(/Orders: /)];
  expect(tiles.length).toBeGreaterThan(1);
  expect(names.filter((name) => !tiles.some((text) => text.includes(name)))).toEqual([]);
  expect(orders.map((text) => names.filter((name) => !text.includes(name)))).toEqual([[], []]);
  expect(sheets[0]?.text).toMatch(/Causeway/);
  expect(player.errors).toEqual([]);
  await player.close();
});

test("the map shows walls, a dummy and the limits of sight, and a group is placed on it in secret", async () => {
  const secrets = { sieges: "yes", hidden_counters: "yes", dummies: "yes", secret_placing: "yes" };
  const game = await start({ columns: 8, rows: 2, across: 2, down: 1 }, secrets);
  await act(game, "aldermark", "dummy aldermark-1");
  const player = await CampaignPlayer.open(env, "laptop", game.seats.aldermark?.url ?? "");
  const { page } = player;
  const { view } = await player.ready();
  const { centre } = geometryOf((await player.ask<Scenario>("/scenario")).map);
  expect(await page.locator('[data-piece="aldermark-3"]').textContent()).toBe("3dummy");
  expect(await page.locator(".viewport .fog").count()).toBe(1);

  const [first, second] = view.forces.aldermark?.groups ?? [];
  const isFree = (hex: string | undefined) => hex !== first?.hex && hex !== second?.hex;
  const site = view.choices.find(({ verb, to }) => verb === "deploy" && isFree(to))?.to ?? "";
  await player.pressAt(centre(second?.hex ?? ""));
  expect(await page.locator("[data-offer]").count()).toBe(0);
  await player.press("Place it in secret");
  await player.posting(() => player.pressAt(centre(site)));
  await page.locator(`[data-piece="aldermark-2"][data-at="${site}"]`).waitFor();
  await page.locator('[data-selected="aldermark-2"]').waitFor();
  expect(player.posted).toEqual([`deploy aldermark-2 ${site}`]);

  await player.press("Let go");
  const walled = view.marks.find(({ kind, hex }) => kind === "walls" && view.control[hex] === "aldwych");
  await page.locator(`[data-mark="walls ${walled?.hex ?? ""}"]`).waitFor();
  await player.pressAt(centre(walled?.hex ?? ""));
  await page
    .locator(".inspected")
    .getByText(walled?.text ?? "")
    .waitFor();
  await player.press("Key");
  for (const text of ["A dummy.", "Walls.", "Out of your sight", "Causeway."]) await player.sees(text);
  expect(player.errors).toEqual([]);
  await player.close();
});
