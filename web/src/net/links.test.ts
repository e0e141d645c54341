import { expect, test } from "vitest";
import { gamePath } from "./api";
import {
  gameHash,
  labHash,
  printHash,
  readGameLink,
  readKey,
  readStudioLink,
  replayHash,
  secretHash,
  studioHash,
} from "./links";

test("a game is found in a link from another address, inside a message", () => {
  expect(readGameLink("Yours: http://192.168.1.9:8080/#/game/ab12/x_Y-9. Enjoy")).toEqual({
    id: "ab12",
    token: "x_Y-9",
  });
});

test("a link that is cut short is not a game", () => {
  expect(readGameLink("http://hall.test/#/game/ab12")).toBeNull();
});

test("the creation key is read from the link that the server prints", () => {
  expect(readKey("http://hall.test/#key=s3-cret")).toBe("s3-cret");
  expect(readKey("http://hall.test/")).toBeNull();
});

test("a link may name a battle, and a seat for the umpire to act as", () => {
  const link = { id: "ab12", token: "x", as: "orcs", battle: 3 };
  expect(readGameLink(`http://hall.test/${secretHash(link)}`)).toEqual(link);
  expect(gamePath(link, "/log?after=7")).toBe("/games/ab12/log?after=7&battle=3&as=orcs");
});

test("no hash that leads to a page has a token in it, and two tokens lead to two pages", () => {
  const hashesOf = (token: string) => {
    const link = { id: "ab12", token };
    return [gameHash(link), replayHash(link), printHash({ game: link }), labHash({ scenario: "x", study: link })];
  };
  const [one, other] = ["Zm9vYmFyLWJhei1xdXV4_A", "Zm9vYmFyLWJhei1xdXV4_B"];
  expect(hashesOf(one).join()).not.toContain(one.slice(0, 6));
  expect(new Set([...hashesOf(one), ...hashesOf(other), ...hashesOf(one)]).size).toBe(8);
});

test("a studio link may name a field of a draft or of a copy, whatever its name", () => {
  const target = { kind: "army", name: "Ælfric’s 50% / men", part: "road-warden" } as const;
  expect(readStudioLink(studioHash({ id: "ab12", target }))).toMatchObject({ id: "ab12", target });
  expect(readStudioLink(studioHash({ copy: "uprising", target }))).toEqual({ copy: "uprising", target });
  expect(readStudioLink("#/studio/ab12/at/army/%E0")?.target).toBeUndefined();
});
