import { expect, test } from "vitest";
import { minutesAndSeconds, percent, timeLeft } from "./words";

test("only a certainty reads 0% or 100%", () => {
  expect([0, 0.001, 0.25, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "25%", ">99%", "100%"]);
});

test("a clock shows 0:00 only once it has run out", () => {
  expect([3_000_000, 61_000, 1, 0, -500].map(minutesAndSeconds)).toEqual(["50:00", "1:01", "0:01", "0:00", "0:00"]);
});

test("a far deadline reads in hours, then in days", () => {
  expect([119, 120, 1439, 1440, 4380].map((minutes) => timeLeft(minutes * 60_000))).toEqual([
    "119:00",
    "2 h 0 min",
    "23 h 59 min",
    "1 day 0 h",
    "3 days 1 h",
  ]);
});
