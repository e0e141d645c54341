import { expect, test } from "vitest";
import { readGameLink, readKey } from "./links";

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
