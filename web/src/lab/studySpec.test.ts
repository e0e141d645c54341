import { expect, test } from "vitest";
import { asCommand, specFor, asRequest } from "./studySpec";
import type { Findings, Variant } from "./wire";

const findings = {
  source: "my club/it's.toml",
  seed_text: "18446744073709551615",
  bots: { blue: "quick", red: "strong:30" },
  named_bots: { red: "strong:30" },
  settings: { rounds: "8", carts: "2" },
  armies: { blue: "old.csv", red: "red.csv" },
  between: "seats",
  between_is_usual: false,
  within: 3,
  vary: [
    { key: "rounds", files: [] },
    { key: "blue_army", files: ["$(new).csv"] },
  ],
} as unknown as Findings;

const variant = (blue_army: string) => ({ values: { rounds: 6, blue_army } }) as unknown as Variant;

test("the command to watch a game names its variant, and keeps typed text from the shell", () => {
  expect(asCommand({ ...specFor(findings, variant("$(new).csv")), watch: 7 })).toBe(
    "hexumpire simulate 'my club/it'\\''s.toml' --seed 18446744073709551615 --bot red=strong:30 --set rounds=6 --set carts=2 " +
      "--army red=red.csv --army 'blue=$(new).csv' --watch 7 --report game-7.html",
  );
});

test("a ready army takes the place of a file, and the question stays the same", () => {
  const asking = specFor(findings, variant("wardens"));
  expect(asking.armies).toEqual({ red: "red.csv" });
  expect(asRequest(asking)).toMatchObject({ settings: { blue_army: "wardens" }, between: "seats", within: 3 });
});

test("a study that named no bot is asked again with none, so that better players follow", () => {
  const asking = specFor({ ...findings, named_bots: {}, better_games: 0 }, variant("wardens"));
  expect(asRequest(asking).bots).toEqual({});
  expect(asCommand(asking)).not.toContain("--bot");
  expect(asCommand(asking)).toContain("--better-games 0");
});
