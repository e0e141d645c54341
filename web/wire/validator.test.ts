/** Plants faults in the client's types, to show that the validator finds them in a real server's replies. */
import { afterAll, beforeAll, expect, test } from "vitest";
import { TestServer } from "../e2e/server";
import { Api } from "./api";
import { Validator } from "./validator";

const FAULTS: [path: string, right: string, wrong: string][] = [
  ["src/wire.ts", "needs_key: boolean", "needsKey: boolean"],
  ["src/wire.ts", "sandbox?: Invitation", "sandpit?: Invitation"],
  ["src/games/battle/wire.ts", "wins: number", "wins: string"],
  ["src/games/skirmish/wire.ts", '| "scrub" ', ""],
  ["src/games/campaign/wire.ts", '| "marsh" ', ""],
];
const UNCHECKED_CAST = 'export const extra = () => call<{ unchecked: string }>("/extra");';

function withFaults(path: string, text: string): string {
  if (path === "src/net/api.ts") return text + UNCHECKED_CAST;
  return FAULTS.reduce((all, [file, right, wrong]) => (file === path ? all.replace(right, wrong) : all), text);
}

let api: Api;
beforeAll(async () => {
  const types = new Validator(withFaults);
  api = new Api(await TestServer.open(), types);
});
afterAll(() => api.server.close());

async function describe(scenario: string): Promise<void> {
  api.scenario((await api.post("checked", "/check", { scenario })).scenario ?? { game: "" });
}

test("a key that was renamed", async () => {
  await expect(api.get("scenarios", "/scenarios")).rejects.toThrow("scenarios.needsKey is missing");
});

test("a wrong type", async () => {
  await expect(api.get("odds", "/odds/battle?a=spears&b=spears")).rejects.toThrow("odds.a.wins: 15 is not string");
});

test("a member that a union lacks, as a value and as a key", async () => {
  await expect(describe("convoy-ambush")).rejects.toThrow(/hexes\[\d+\].terrain: "scrub" is not Terrain/);
  await expect(describe("uprising")).rejects.toThrow("sample_fields.marsh is not among the keys");
});

test("an optional key that was renamed, and a cast that no reply is held against", async () => {
  await api.create({ scenario: "convoy-ambush", sandbox: true });
  const unseen = api.types.unseen();
  expect(unseen.filter((name) => name.includes("CreatedGame"))).toEqual(["src/wire.ts CreatedGame.sandpit"]);
  expect(unseen.filter((name) => name.endsWith(".unchecked"))).toHaveLength(1);
});
