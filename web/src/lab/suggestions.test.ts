import { expect, test } from "vitest";
import type { Studied } from "./evidence";
import { furtherValues } from "./suggestions";

/** By each value of `wounds`, the percentage that Blue wins, known to within 3. */
function advice(curve: Record<number, number>, best: number): string | undefined {
  const rate = (percent: number) => ({ value: percent / 100, low: (percent - 3) / 100, high: (percent + 3) / 100 });
  const points = Object.entries(curve).map(([wounds, percent]) => ({
    values: { wounds: Number(wounds) },
    fairness: { verdict: "uneven", decided: 1000, shares: { blue: rate(percent), red: rate(100 - percent) } },
  }));
  const findings = {
    contenders: ["blue", "red"],
    vary: [{ key: "wounds", values: points.map(({ values }) => values.wounds) }],
    points,
  };
  return furtherValues({
    findings,
    point: points.find(({ values }) => values.wounds === best),
  } as unknown as Studied)[0]?.text;
}

test("when no value will do, the advice follows the curve", () => {
  expect(advice({ 1: 15, 12: 75 }, 12)).toMatch(/^Search between 1 and 12/);
  expect(advice({ 1: 10, 2: 35, 3: 70 }, 2)).toMatch(/^Take wounds = 2 or 3/);
  expect(advice({ 1: 10, 2: 20, 3: 30 }, 3)).toMatch(/^Try wounds above 3/);
  expect(advice({ 4: 65, 5: 75, 6: 90 }, 4)).toMatch(/^Try wounds below 4/);
  expect(advice({ 2: 5, 3: 5, 4: 5 }, 2)).toMatch(/^Try a wider range/);
});
