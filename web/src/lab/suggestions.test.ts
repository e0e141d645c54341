import { expect, test } from "vitest";
import type { LabClient, StudyContext } from "./labClient";
import { adoption, furtherValues, remedies } from "./suggestions";

const LAB = {} as LabClient;
const scenario = { settings: [{ key: "wounds", min: 1, max: 12 }, { key: "rounds" }] };

/** By each value of `wounds`, the percentage that Blue wins, known to within 3. */
function advice(curve: Record<number, number>, best: number) {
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
  return furtherValues(
    {
      findings,
      scenario,
      point: points.find(({ values }) => values.wounds === best),
    } as unknown as StudyContext,
    LAB,
  )[0];
}

test("when no value will do, the advice follows the curve", () => {
  expect(advice({ 1: 15, 12: 75 }, 12)?.study?.vary).toEqual({ wounds: "1..12" });
  expect(advice({ 1: 10, 2: 35, 3: 70 }, 2)).toMatchObject({
    text: expect.stringMatching(/^Take wounds = 2 or 3/) as string,
    editLinks: [{ target: { kind: "setting", name: "wounds" } }],
  });
  expect(advice({ 1: 10, 2: 20, 3: 30 }, 3)?.study?.vary).toEqual({ wounds: "3..6" });
  expect(advice({ 4: 65, 5: 75, 6: 90 }, 4)?.study?.vary).toEqual({ wounds: "1..4" });
  expect(advice({ 2: 5, 3: 5, 4: 5 }, 2)?.study?.vary).toEqual({ wounds: "1..7" });
});

test("no advice asks for a value that the rules refuse", () => {
  expect(advice({ 10: 10, 11: 20, 12: 30 }, 12)).toBeUndefined();
  expect(advice({ 1: 65, 2: 75, 3: 90 }, 1)).toBeUndefined();
  expect(advice({ 1: 5, 12: 5 }, 1)).toBeUndefined();
});

/** Beginners find it even, and the Destroyer wins among better players. */
function dependingOnSkill(verdict = "depends_on_skill"): StudyContext {
  const level = (bot: string, fairness: string) => ({
    bot,
    rates: { seats: {}, draws: { value: 0 }, seats_in_roles: {} },
    fairness: { verdict: fairness },
  });
  const levels = [level("quick", "even"), level("strong:30", "uneven")];
  const point = { ...levels[0], verdict, levels, values: { rounds: 9 } };
  const findings = { bots: { blue: "quick", red: "quick" }, vary: [{ key: "rounds", files: [] }], points: [point] };
  return { findings, scenario, point } as unknown as StudyContext;
}

test("a value that is even only for beginners is not recommended", () => {
  expect(adoption(dependingOnSkill(), LAB)).toEqual([]);
  expect(adoption(dependingOnSkill("fair"), LAB)[0]?.text).toMatch(/^Play it with rounds = 9/);
});

test("a remedy is sought for the players who found the game uneven", () => {
  const lab = {
    suggest: ({ point }: StudyContext) => [{ text: point.fairness.verdict, study: { command: "balance" } }],
  };
  const remedy = remedies(dependingOnSkill(), lab as unknown as LabClient).at(-1);
  expect(remedy?.text).toMatch(/^uneven/);
  expect(remedy?.study).toMatchObject({ command: "balance", bots: { blue: "strong:30", red: "strong:30" } });
});
