import { expect, test } from "vitest";
import { chanceOfStraying, luckInWords } from "./luck";

test("the chance is that of either tail, counted exactly", () => {
  expect(chanceOfStraying([0, 0, 0, 0, 0, 2])).toBeCloseTo(2 / 36, 12);
  expect(chanceOfStraying([1, 0, 1, 0, 0, 0])).toBeCloseTo(12 / 36, 12);
  expect(chanceOfStraying([5, 5, 5, 5, 5, 5])).toBeCloseTo(1, 12);
});

test("the normal curve takes over where it agrees with the count", () => {
  const [counted, curved] = [chanceOfStraying([60, 66, 68, 66, 68, 72]), chanceOfStraying([60, 66, 68, 67, 68, 72])];
  expect(curved).toBeCloseTo(counted, 1);
  expect(chanceOfStraying([1000, 1000, 1000, 1000, 1000, 1000])).toBeCloseTo(1, 6);
  // 260 above the middle of 6,000 dice is 1.96 deviations.
  expect(chanceOfStraying([948, 1000, 1000, 1000, 1000, 1052])).toBeCloseTo(0.05, 3);
});

test("a few dice are never called lucky, however they fall", () => {
  expect(luckInWords([0, 0, 0, 0, 0, 19]).verdict).toBe("Too few to judge.");
  expect(luckInWords([0, 0, 0, 0, 0, 0]).verdict).toBe("No dice.");
});

test("the words follow the chance", () => {
  expect(luckInWords([9, 11, 10, 8, 10, 12]).verdict).toBe("Nothing unusual.");
  expect(luckInWords([16, 10, 10, 10, 10, 4]).verdict).toBe("Rather low.");
  expect(luckInWords([0, 5, 10, 10, 15, 20])).toEqual({
    verdict: "Unusually high.",
    reason: "Fair dice end at least this far from 3.5 less than once in 1,000.",
  });
});
