import { expect, test } from "vitest";
import { minutesAndSeconds, percent } from "./words";

test("only a certainty reads 0% or 100%", () => {
  expect([0, 0.001, 0.25, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "25%", ">99%", "100%"]);
});

test("a clock shows 0:00 only once it has run out", () => {
  expect([3_000_000, 61_000, 1, 0, -500].map(minutesAndSeconds)).toEqual(["50:00", "1:01", "0:01", "0:00", "0:00"]);
});
