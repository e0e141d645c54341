import { expect, test } from "vitest";
import { gameHash, gamePath, readGameLink, readKey } from "./links";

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
  expect(readGameLink(`http://hall.test/${gameHash(link)}`)).toEqual(link);
  expect(gamePath(link, "/log?after=7")).toBe("/games/ab12/log?after=7&battle=3&as=orcs");
});
