import { expect, test } from "vitest";
import { gamePath } from "./api";
import { gameHash, labHash, readKey, replayHash, ROUTES, secretHash, studioHash, studioLink, tokenIn } from "./links";
import { Route } from "./route";

test("a game is found in a link from another address, inside a message", () => {
  expect(ROUTES.game.read("Yours: http://192.168.1.9:8080/#/game/ab12/x_Y-9. Enjoy")).toEqual({
    id: "ab12",
    token: "x_Y-9",
  });
});

test("a link that is cut short is not a game", () => {
  expect(ROUTES.game.read("http://hall.test/#/game/ab12")).toBeUndefined();
});

test("the creation key is read from the link that the server prints", () => {
  expect(readKey("http://hall.test/#key=s3-cret")).toBe("s3-cret");
  expect(readKey("http://hall.test/")).toBeNull();
});

test("a link may name a battle, and a seat for the umpire to act as", () => {
  const link = { id: "ab12", token: "x", as: "orcs", battle: 3 };
  expect(ROUTES.game.read(`http://hall.test/${secretHash(link)}`)).toEqual(link);
  expect(gamePath(link, "/log?after=7")).toBe("/games/ab12/log?after=7&battle=3&as=orcs");
});

test("no hash that leads to a page has a token in it, and two tokens lead to two pages", () => {
  const hashesOf = (token: string) => {
    const link = { id: "ab12", token };
    return [gameHash(link), replayHash(link), ROUTES.gameKit.hash(link), labHash({ scenario: "x", ...link })];
  };
  const [one, other] = ["Zm9vYmFyLWJhei1xdXV4_A", "Zm9vYmFyLWJhei1xdXV4_B"];
  expect(hashesOf(one).join()).not.toContain(one.slice(0, 6));
  expect(new Set([...hashesOf(one), ...hashesOf(other), ...hashesOf(one)]).size).toBe(8);
});

const readStudioLink = (hash: string) => studioLink(ROUTES.studioCopy.read(hash) ?? ROUTES.studio.read(hash) ?? {});

test("a studio link may name a field of a draft or of a copy, whatever its name", () => {
  const target = { kind: "army", name: "Ælfric’s 50% / men", part: "road-warden" } as const;
  expect(readStudioLink(studioHash({ id: "ab12", target }))).toMatchObject({ id: "ab12", target });
  expect(readStudioLink(studioHash({ copy: "uprising", target }))).toEqual({ copy: "uprising", target });
  expect(readStudioLink("#/studio/ab12/at/army/%E0").target).toBeUndefined();
});

const SECRET = { id: "ab12", token: "x_Y-" };

test.each([
  ["#/game/ab12/x_Y-/as/orcs/battle/3", "game", { ...SECRET, as: "orcs", battle: 3 }],
  ["#/replay/ab12/x_Y-/at/0", "replay", { ...SECRET, entry: 0 }],
  ["#/replay/ab12/x_Y-/as/red/battle/2/at/0", "replay", { ...SECRET, seat: "red", battle: 2, battleEntry: 0 }],
  ["#/studio", "studio", {}],
  ["#/studio/ab12/map", "studio", { id: "ab12", tab: "map" }],
  ["#/studio/ab12/at/zone/Far%20bank/1", "studio", { id: "ab12", kind: "zone", name: "Far bank", part: "1" }],
  ["#/studio/copy/uprising", "studioCopy", { copy: "uprising" }],
  ["#/armies/convoy-ambush/k3", "armies", { scenario: "convoy-ambush", army: "k3" }],
  ["#/odds/battle", "odds", { game: "battle" }],
  ["#/print/ab12/x_Y-", "gameKit", SECRET],
  ["#/print/draft-k3", "scenarioKit", { scenario: "draft-k3" }],
  ["#/lab", "lab", {}],
  ["#/lab/uprising/ab12/x_Y-", "lab", { scenario: "uprising", ...SECRET }],
  ["#/rules/battle/B6", "rules", { game: "battle", rule: "B6" }],
])("%s is read by its route, and written back", (hash, name, link) => {
  const routes = Object.entries(ROUTES) as [string, Route<object>][];
  const [found, route] = routes.find(([, each]) => each.read(hash)) ?? [];
  expect([found, route?.read(hash), route?.secretHash(link)]).toEqual([name, link, hash]);
  expect(tokenIn(hash)?.token).toBe("token" in link ? SECRET.token : undefined);
});

test("the main game is not named as battle 0, and a longer word is no route", () => {
  expect(ROUTES.replay.secretHash({ ...SECRET, battle: 0, battleEntry: 4 })).toBe("#/replay/ab12/x_Y-");
  expect(ROUTES.lab.read("#/laboratory")).toBeUndefined();
});
