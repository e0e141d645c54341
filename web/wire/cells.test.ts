/** Holds the forms' splitting of one cell against the server's readers, on every spelling that stored work may hold. */
import { afterAll, beforeAll, expect, test } from "vitest";
import { TestServer } from "../e2e/server";
import { edited } from "../e2e/upload";
import { at } from "../src/drafts/tomlData";
import type { Troop } from "../src/games/battle/wire";
import { readTroops, troopsText } from "../src/games/campaign/editor/troops";
import { readAbilities } from "../src/games/skirmish/editor/roster";
import type { Drafted } from "../src/drafts/wire";
import type { Profile } from "../src/games/skirmish/wire";

let server: TestServer;
beforeAll(async () => (server = await TestServer.open()));
afterAll(() => server.close());

const post = async <Reply>(path: string, body: object) =>
  (await (await server.fetch(path, server.key, body)).json()) as Reply;

test("each name of each troop type is to the studio what it is to the referee", async () => {
  const { troops } = (await post<{ scenario: { troops: Troop[] } }>("/check", { scenario: "pitched-battle" })).scenario;
  const words = troops.flatMap(({ type, name, aliases = [] }) => (type === "stronghold" ? [] : [name, ...aliases]));
  expect(words.length).toBeGreaterThan(40);
  for (const word of words) {
    const cell = `2 ${word.toUpperCase()} + ${word.toLowerCase()}`;
    const scenario = edited("three-crowns", "scenario.toml", (text) => text.replace(/(?<=troops = ")[^"]*/, cell));
    const { draft } = await post<Drafted>("/drafts", { scenario });
    const plain = at(draft?.documents["scenario.toml"], ["nation", 0, "army", 0, "troops"]);
    expect(troopsText(readTroops(cell, troops)), cell).toBe(plain);
  }
});

test.each(["Sneak (0) + Stalwart (1)", "Sneak(0);Stalwart(1)", " Sneak (0) ,, Stalwart (1) +"])(
  "%j is to the army builder what it is to the referee",
  async (cell) => {
    const list = `name,count,points,move,attacks,toughness,wounds,action_points,abilities\nScout,1,30,5,2,3,2,1,"${cell}"`;
    const { units } = await post<{ units: { profile: Profile }[] }>("/armies/check", {
      scenario: "harrow-cross",
      list,
    });
    const read = units[0]?.profile.abilities.map(({ name, cost }) => ({ name, cost: String(cost) }));
    expect(readAbilities(cell)).toEqual(read);
  },
);
