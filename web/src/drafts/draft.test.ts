import { expect, test } from "vitest";
import { idFrom } from "./draft";

test("an id is made from any name", () => {
  expect(["The Élder Wood", "King’s Men!", "3rd Army", "龙", "a".repeat(40)].map((name) => idFrom(name, "x"))).toEqual([
    "elder-wood",
    "kings-men",
    "rd-army",
    "x",
    "a".repeat(20),
  ]);
  expect(idFrom("Orcs", "x", ["orcs", "orcs-2"])).toBe("orcs-3");
});
