/** What the kit says, from what a real referee resolves. The pages are rendered as text, without a browser. */
import { Fragment, h } from "preact";
import { render } from "preact-render-to-string";
import { afterAll, beforeAll, expect, test } from "vitest";
import { kit as battle } from "../src/games/battle/print";
import type { Scenario as Campaign } from "../src/games/campaign/wire";
import { kit as campaign } from "../src/games/campaign/print";
import { kit as skirmish } from "../src/games/skirmish/print";
import type { Kit } from "../src/print/kit";
import type { ScenarioInfo, Setting } from "../src/wire";
import { TestEnv } from "./env";
import { edited } from "./upload";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

const KITS: Record<string, Kit> = { battle, campaign, skirmish };
/** A setting must be told in words, and not only change a picture. */
const WRITTEN = ["summary", "rules", "reference", "armies", "tables"];

type Value = Setting["value"];
type Described = ScenarioInfo & { game: string };

async function resolved(request: object): Promise<Described> {
  const { id, host_token } = await env.create(request);
  return env.ask(`/games/${id}/scenario`, host_token);
}

function wordsOf(scenario: Described, view?: unknown): string {
  const parts = KITS[scenario.game]?.parts(scenario, view).filter(({ id }) => WRITTEN.includes(id)) ?? [];
  const pages = parts.flatMap((part) => part.pages({ paper: "a4", size: 25, scale: 0.5 }));
  const html = render(h(Fragment, null, ...pages.map(({ title, body }) => h("div", null, title, body))));
  const words = html.replace(/<svg.*?<\/svg>|<[^>]*>/g, " ").replace(/\s+/g, " ");
  expect(words).not.toMatch(/undefined|NaN|\bfalse\b|\bnull\b/);
  return words;
}

/** What else must be on for a campaign's setting to matter. */
const SEASONS = { seasons: "yes" };
const NEEDS: Record<string, Record<string, Value>> = {
  paydays: SEASONS,
  reserve_returns: SEASONS,
  war_at_new_year: SEASONS,
  events: SEASONS,
  move_order: SEASONS,
  winter_losses: { winter: "losses" },
  most_elements: { purchases: "yes" },
  tribute_gold: { income: "yes" },
};

/** The settings for which another value leaves the kit as it was, though their mechanic is on. A value that cannot be played is passed over. */
async function untold(settings: Setting[], request: (changed: Record<string, Value>) => object): Promise<string[]> {
  const usual = new Map<string, string>();
  const keys = [];
  for (const { key, value, choices, mechanic } of settings) {
    const its = settings.find((each) => each.key === mechanic && each.key !== key);
    const on = { ...(its && { [its.key]: its.choices?.[1] ?? 1 }), ...NEEDS[key] };
    const name = JSON.stringify(on);
    if (!usual.has(name)) usual.set(name, wordsOf(await resolved(request(on))));
    const others = choices?.filter((each) => each !== value) ?? [Number(value) + 1, Number(value) - 1];
    const texts = [usual.get(name)];
    for (const other of others) {
      const scenario = await resolved(request({ ...on, [key]: other })).catch(() => undefined);
      if (scenario) texts.push(wordsOf(scenario));
      if (scenario && !choices) break;
    }
    if (texts.length === 1 || new Set(texts).size < texts.length) keys.push(key);
  }
  return keys;
}

test.each<[name: string, base: Record<string, Value>, silent: string[]]>([
  // The carts need more road for a wider `cart_gap` to be playable.
  ["convoy-ambush", { cart_depth: 8 }, []],
  // With the road free to step on and off, a sneak pays nothing for it either. No other value of `heroes` is playable.
  ["harrow-cross", {}, ["heroes", "sneak_road_cost"]],
  ["pitched-battle", {}, []],
  // Without a deadline nobody can be late, so `missing` is tried with one. It has no hits, no tags and no latecomer.
  ["uprising", { order_minutes: 90 }, ["mending", "mend_hits", "victory_tagged", "latecomer_score"]],
])("every setting of %s changes what its kit says", async (name, base, silent) => {
  const request = (changed: object) => ({ scenario: name, settings: { ...base, ...changed } });
  const { settings } = await resolved(request({}));
  expect(settings.length).toBeGreaterThan(10);
  expect(await untold(settings, request)).toEqual(silent);
});

test("a campaign's kit fights by its [battle.settings] and [battle.troops], for as many turns as the host says", async () => {
  const withTable = (table: string, changed: object) => ({
    scenario: edited("three-crowns", "scenario.toml", (text) =>
      [text, table, ...Object.entries(changed).map(([key, value]) => `${key} = ${JSON.stringify(value)}`)].join("\n"),
    ),
  });
  const request = (changed: object) => withTable("[battle.settings]", changed);
  // All of a pitched battle's, but those that docs/scenarios.md says are refused.
  const { settings } = await resolved({ scenario: "pitched-battle" });
  const allowed = settings.filter(({ key }) => !/_army$|^(points|half_small|terrain|defender)$/.test(key));
  expect(allowed).toHaveLength(8);
  expect(await untold(allowed, request)).toEqual([]);
  const scenario = await resolved(request({ bounds: 13, artillery_range: 9 }));
  expect(wordsOf(scenario)).toMatch(/after 13 bounds each.*artillery 9,/);
  expect(wordsOf(scenario, { turns: 11, forces: {} })).toContain("after 11 turns");
  expect(Object.keys((scenario as Described & Campaign).sample_fields)).toContain("forest");

  // B8: only an aerial or a magician costs a PIP more.
  const grounded = await resolved(withTable("[battle.troops.airboat]", { class: "foot", v_foot: 1 }));
  expect(wordsOf(grounded)).toContain("Airboat foot 3 +1 +3 5 5 5 Flees from a magician; else recoils. Flyers");
});

test("an ability is printed with its numbers, and with what it really costs", async () => {
  const scenario = edited("convoy-ambush", "profiles.csv", (text) => text.replaceAll("Stalwart (1)", "Stalwart (0)"));
  const usual = wordsOf(await resolved({ scenario }));
  // K20, K22, K23, K25 and K26: the abilities' own numbers.
  for (const told of ["takes 2 wounds", "costs 2 in all", "Stalwart (1)", "multiplied by 2", "1 less", "1 die fewer"])
    expect(usual).toContain(told);
  expect(usual).not.toContain("Stalwart (0)");
  expect(wordsOf(await resolved({ scenario, settings: { stalwart_least_cost: 2 } }))).toContain("Stalwart (2)");
});
