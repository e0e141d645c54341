/** Every change to the page is watched from before it loads, so a secret that is there for one frame is caught. */
import type { Page, Route } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { centre } from "../src/hex/geometry";
import type { Invitation } from "../src/wire";
import { TestEnv } from "./env";
import { addTroops, CampaignPlayer } from "./campaignPlayer";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

interface Sighting {
  /** Who has lifted the cover, since the page was loaded or led elsewhere. */
  holder: string | null;
  /** "table", "all secrets", "turn in the title", or one of the secrets. */
  what: string;
}

/** Troops that only Arabia has in Uprising, by a name that only its own page shows. */
const ARABIAN = "Palace Swords";

/** Runs in the page. */
function watch(secret: string): void {
  let holder: string | null = null;
  let showedAll = false;
  const { sighted } = window as unknown as { sighted: (sighting: Sighting) => void };
  addEventListener(
    "click",
    ({ target }) => {
      const label = (target as Element).textContent;
      if (/^(I am |Show them)/.test(label)) holder = label.replace("I am ", "");
    },
    true,
  );
  addEventListener("hashchange", () => (holder = null));
  const look = (records: MutationRecord[]) => {
    for (const node of records.flatMap((record) => [...record.addedNodes])) {
      const has = (selector: string) =>
        node instanceof Element && (node.matches(selector) || node.querySelector(selector));
      if (has(".table, .table [data-piece]")) sighted({ holder, what: "table" });
      if (node.textContent?.includes(secret)) sighted({ holder, what: secret });
      if (has(".cover")) holder = null;
    }
    const showsAll = document.querySelector('.seat-strip [aria-pressed="true"]')?.textContent === "All secrets";
    if (showsAll && !showedAll) sighted({ holder, what: "all secrets" });
    showedAll = showsAll;
    if (document.querySelector(".cover") && document.title.includes("Your turn"))
      sighted({ holder: null, what: "turn in the title" });
  };
  new MutationObserver(look).observe(document, { childList: true, subtree: true, attributes: true });
}

class SharedDevice extends CampaignPlayer {
  readonly sightings: Sighting[] = [];

  static async watched(): Promise<SharedDevice> {
    const holder = await SharedDevice.open(env, "laptop", "about:blank");
    await holder.page.context().exposeFunction("sighted", (each: Sighting) => holder.sightings.push(each));
    await holder.page.context().addInitScript(watch, ARABIAN);
    await holder.page.goto(env.frontPage);
    return holder;
  }

  async lift(name: string, page: Page = this.page): Promise<void> {
    await this.pause();
    await page.getByRole("button", { name: `I am ${name}` }).click();
    await page.locator(".table").waitFor();
  }

  /** Nothing was drawn before a cover was lifted, and Arabia's troops were drawn, but only for Arabia. */
  expectNoLeak(): void {
    expect(this.sightings.filter(({ holder }) => holder === null)).toEqual([]);
    const readers = this.sightings.filter(({ what }) => what === ARABIAN).map(({ holder }) => holder);
    expect([...new Set(readers)]).toEqual(["Arabia"]);
    expect(this.errors).toEqual([]);
  }

  /** Arabia's group 3 has them. */
  async lookAtOwnTroops(): Promise<void> {
    await this.pressAt(centre("0505"));
    await this.sees(ARABIAN);
  }
}

test("a sandbox never shows all secrets unasked: at its start, on a reload, from My games or from its replay", async () => {
  const designer = await SharedDevice.watched();
  const { page } = designer;
  const strip = page.getByRole("navigation", { name: "Sandbox" });
  const atASeat = () => strip.getByRole("button", { name: "Arabia", pressed: true }).waitFor();
  const flashes = () => designer.sightings.splice(0).filter(({ what }) => what === "all secrets").length;
  await designer.start("Uprising", "Sandbox");
  await designer.press("Start the game");
  await atASeat();
  await designer.press(strip.getByRole("link", { name: "Replay so far" }));
  await designer.press(page.getByRole("link", { name: "Back to the game" }));
  await atASeat();
  expect(flashes()).toBe(0);

  for (const comeBack of [
    () => page.reload(),
    async () => {
      await designer.press(page.getByRole("link", { name: "Front page" }));
      await page.getByRole("region", { name: "My games" }).waitFor();
      await designer.press(page.getByRole("region", { name: "My games" }).getByRole("link"));
    },
  ]) {
    await designer.press("All secrets");
    await strip.getByRole("button", { name: "All secrets", pressed: true }).waitFor();
    await expect.poll(flashes).toBe(1);
    await comeBack();
    await atASeat();
    expect(flashes()).toBe(0);
  }
  expect(designer.errors).toEqual([]);
  await designer.close();
});

test("a branch on one device is covered at its start, each hand-over, a reload, Back and in a second tab", async () => {
  const group = await SharedDevice.watched();
  const { page } = group;
  await group.start("Uprising", "Sandbox");
  await group.press("Start the game");
  await group.press(page.getByRole("link", { name: "Replay so far" }));
  await group.press("From here");
  await page.getByLabel("Pass this device round").check();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  group.sightings.length = 0;
  await group.press("Play on from here");
  await group.lift("Arabia");
  await group.lookAtOwnTroops();

  // Arabia's replay stays in the history, behind the next player's page.
  await group.press(page.getByRole("link", { name: "Replay so far" }));
  await group.lift("Arabia");
  await group.press(page.getByRole("link", { name: "Back to the game" }));
  await group.lift("Arabia");
  await group.hold();
  const next = await page.locator(".cover .owned").filter({ hasNotText: "Arabia" }).innerText();
  await group.lift(next);
  await page.reload();
  await group.lift(next);
  await page.goBack();
  await page.getByRole("heading", { name: "Pass the device to Arabia" }).waitFor();
  await page.goForward();
  await group.lift(next);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await group.lift(next, other);
  await page.locator(".cover").waitFor();
  await group.lift(next);
  await other.locator(".cover").waitFor();
  await group.press("All secrets");
  await page.getByRole("heading", { name: "This shows every side’s secrets" }).waitFor();
  await group.press("Pass to Arabia instead");
  await group.lift("Arabia");
  group.expectNoLeak();
  await group.close();
});

test("a campaign's battle on one device is covered like its map", async () => {
  const group = await SharedDevice.watched();
  const { page } = group;
  await group.start("Uprising", "Pass one device round");
  await page.getByRole("dialog").getByRole("combobox", { name: "Battles" }).selectOption("screen");
  // Passed on from here, since Chromium does not always keep a reply that the page has read as a stream.
  let hold: (route: Route) => void = () => undefined;
  const asked = new Promise<Route>((resolve) => (hold = resolve));
  await page.route(/\/games$/, hold, { times: 1 });
  await group.press("Start the game");
  const route = await asked;
  const created = await env.create(route.request().postDataJSON() as object);
  await route.fulfill({ status: 201, json: created });
  const { id, host_token, seats } = created;
  await group.lift("Arabia");
  await group.lookAtOwnTroops();
  const { token } = await env.ask<Invitation>(`/games/${id}/host`, host_token, { command: "umpire" });
  await addTroops(env, id, token, ["arabia spears 0403", "barbarians warband 0403"]);
  for (const seat of Object.values(seats)) {
    const { revision } = await env.ask<{ revision: number }>(`/games/${id}`, seat.token);
    await env.ask(`/games/${id}/actions`, seat.token, { revision, action: "commit" });
  }
  for (const [seat, name] of [
    ["barbarians", "Barbarians"],
    ["arabia", "Arabia"],
  ] as const) {
    await page.goto(`${seats[seat]?.url ?? ""}/battle/1`);
    await group.lift(name);
    await page.getByRole("link", { name: "Back to the campaign" }).first().waitFor();
  }
  await page.goBack();
  await page.getByRole("heading", { name: "Pass the device to Barbarians" }).waitFor();
  await page.reload();
  await group.lift("Barbarians");
  group.expectNoLeak();
  await group.close();
});
