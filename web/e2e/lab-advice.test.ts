/** Each piece of the lab's advice can be followed: its study is accepted, and its link opens a field in the studio. */
import { afterAll, beforeAll, expect, test } from "vitest";
import { GAMES } from "../src/games";
import { specWith, asRequest } from "../src/lab/studySpec";
import type { Suggestion } from "../src/lab/labClient";
import { suggestionsFor } from "../src/lab/suggestions";
import type { Findings, Note, Variant, Rate, StudyStatus } from "../src/lab/wire";
import { studioHash, type StudyLink } from "../src/net/links";
import { TestEnv } from "./env";
import { CampaignPlayer } from "./campaignPlayer";
import { ORIGIN } from "./server";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

const start = (request: object) =>
  env.ask<StudyLink>("/lab", env.frontPage.split("=")[1] ?? "", { ...request, skip_unplayable: true });

async function studied(request: object): Promise<Findings> {
  const { id, token } = await start({ games: 4, better_games: 0, ...request });
  const status = () => env.ask<StudyStatus<Findings>>(`/lab/${id}`, token);
  await expect.poll(async () => (await status()).state).toBe("done");
  const { findings } = await status();
  if (!findings) throw new Error("The study found nothing.");
  return findings;
}

const sure = (value: number): Rate & Note => ({
  value,
  low: 0.95 * value,
  high: 1.05 * value,
  n: 1000,
  count: 1,
  of: 1,
});

function mapped<From, To>(all: Record<string, From> = {}, to: (key: string, place: number) => To) {
  return Object.fromEntries(Object.keys(all).map((key, place) => [key, to(key, place)]));
}

/** A few games are sure of nothing, so they are given every fault: the nth seat, role and unit stand far out. */
function faulty(point: Variant, n: number): Variant {
  const shares = (all: Record<string, unknown> | undefined) =>
    mapped(all, (_, place) => sure(place === n % Object.keys(all ?? {}).length ? 0.9 : 0.03));
  const { rates, fairness, notes = {} } = point;
  const results = {
    rates: { ...rates, seats: shares(rates.seats), roles: shares(rates.roles), draws: sure(0) },
    fairness: { ...fairness, verdict: "uneven" as const, decided: 1000, shares: shares(fairness.shares) },
  };
  const forged = {
    earned: shares(notes.earned),
    held: mapped(notes.held, () => sure(n % 2 === 0 ? 0.1 : 0)),
    leader: mapped(notes.leader, () => sure(0.9)),
    clock: mapped(notes.clock, (rounds) => sure(Number(rounds) > 6 ? 0.6 : 0.1)),
    sources: { ground: sure(n % 2 === 0 ? 1 : 50), kills: sure(n % 2 === 0 ? 50 : 1) },
  };
  return {
    ...point,
    ...results,
    levels: point.levels.map((level) => ({ ...level, ...results })),
    notes: { ...notes, ...forged },
  };
}

const ALWAYS = [/^Play it with/, /^Try \S+ from/, /^Look at the prices/, /^Ask better players/, /^Simulate /];

test.each([
  ["convoy-ambush", { rounds: "9,10" }, [/^Help the Protector/, /^Help the Destroyer/, /^Allow time/]],
  [
    "harrow-cross",
    { rounds: "5,6" },
    [/ most: move that/, /Move that zone/, /scores in only/, /Raise kill/, /Lower kill/, /^Strengthen/],
  ],
  ["pitched-battle", { "blue.spears": "7,8" }, [/^Strengthen Blue/, /^Strengthen Red/]],
  ["three-crowns", { militia: "1,2" }, [/^Shorten it/, /^Strengthen The /]],
])("all advice on %s can be followed", async (scenario, vary, expected) => {
  const advice = new Map<string, Suggestion & { request?: object | undefined }>();
  for (const real of [await studied({ scenario }), await studied({ scenario, command: "sweep", vary })]) {
    const { billing, points } = real;
    const lab = GAMES[billing?.game ?? ""]?.lab;
    const units = Object.keys(points[0]?.notes?.earned ?? {}).length;
    for (let n = 0; billing && lab && n < Math.max(4, units); n++) {
      const findings = { ...real, points: points.map((point) => faulty(point, n)), runner_up: real.vary[0]?.values[1] };
      for (const verdict of ["unfair", "fair"] as const) {
        const point = { ...findings.points[0], verdict } as Variant;
        for (const each of suggestionsFor({ findings, scenario: billing, point }, lab))
          advice.set(each.text, { ...each, request: each.study && asRequest(specWith(findings, point, each.study)) });
      }
    }
  }
  const texts = [...advice.keys()];
  expect([...ALWAYS, ...expected].filter((kind) => !texts.some((text) => kind.test(text)))).toEqual([]);

  for (const request of new Set(
    [...advice.values()].flatMap(({ request }) => (request ? [JSON.stringify(request)] : [])),
  )) {
    const { id, token } = await start(JSON.parse(request) as object);
    await env.ask(`/lab/${id}/remove`, token, {});
  }

  const designer = await CampaignPlayer.open(env, "laptop", env.frontPage);
  await designer.page.getByRole("article").first().waitFor();
  const { page } = designer;
  await page.goto(`${ORIGIN}/${studioHash({ copy: scenario })}`);
  await page.locator('.studio[data-checked="true"]').waitFor();
  const id = new URL(page.url()).hash.split("/")[2];
  const targets = [...advice.values()].flatMap(({ editLinks = [] }) => editLinks.map(({ target }) => target));
  for (const [hash, { kind, name, part = "" }] of new Map(
    targets.map((target) => [studioHash({ id, target }), target]),
  )) {
    await page.goto(`${ORIGIN}/${studioHash({ id })}`);
    await page.locator(".about").waitFor();
    await page.goto(`${ORIGIN}/${hash}`);
    const field = page.locator("[data-linked]");
    const words = await field.evaluate((element) =>
      [element.textContent, ...[...element.querySelectorAll("input")].map(({ value }) => value)].join(" "),
    );
    const wanted = kind === "army" ? part : kind === "nation" ? "starting army" : name;
    const plainly = (text: string) => text.toLowerCase().replace(/[-_]/g, " ");
    expect(plainly(words), hash).toContain(plainly(wanted));
    expect(await field.locator("input").count(), hash).toBeGreaterThan(0);
  }
  expect(designer.errors).toEqual([]);
  await designer.close();
});

test("on a phone, advice on a bundled scenario leads to its field in a copy, and Back leads to the report", async () => {
  const designer = await CampaignPlayer.open(env, "phone", env.frontPage);
  await designer.page.getByRole("article").first().waitFor();
  const { page } = designer;
  const { id, token } = await start({
    scenario: "convoy-ambush",
    games: 200,
    better_games: 0,
    settings: { rounds: 6 },
  });
  await page.goto(`${ORIGIN}/#/lab/convoy-ambush/${id}/${token}`);
  await designer.press(
    page.getByRole("listitem").filter({ hasText: "Help the Protector" }).getByRole("link", { name: "Rounds" }),
  );
  await page.getByRole("heading", { name: "My Convoy Ambush" }).waitFor();
  const box = await page.locator('[data-linked][data-field="rounds"] input').boundingBox();
  expect((box?.y ?? 0) > 100 && (box?.y ?? 0) < 744).toBe(true);
  await page.goBack();
  await page.locator(".answer").waitFor();
  await designer.close();
});
