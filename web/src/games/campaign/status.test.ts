import { expect, test } from "vitest";
import type { Picture } from "../../wire";
import { stillMeant } from "./staleness";
import { chatMessage, resignation } from "./status";
import type { Scenario, View } from "./wire";

function picture(fate: string, { turn = 2, name = "Spears", path = ["0505"] } = {}) {
  const battles = [{ battle: 3, briefing: { combatants: [{ id: "d1", name, fate }] } }];
  const view = { turn, step: 3, battles, forces: { orcs: { groups: [{ path }] } } };
  return { phase: "battles", view } as Picture;
}

test("a tick outlives the other side's tick, but not the turn or a new line-up", () => {
  expect(stillMeant("fate 3 d1 left", picture("stands"), picture("stands", { name: "Hero" }))).toBe(false);
  expect(stillMeant("fate 3 a1 destroyed", picture("stands"), picture("destroyed"))).toBe(true);
  expect(stillMeant("fate 3 a1 destroyed", picture("stands"), picture("stands", { turn: 3 }))).toBe(false);
});

test("nobody confirms losses or commits orders that they have not seen", () => {
  expect(stillMeant("confirm 3", picture("stands"), picture("destroyed"))).toBe(false);
  expect(stillMeant("confirm 3", picture("stands"), picture("stands", { path: [] }))).toBe(true);
  expect(stillMeant("commit", picture("stands"), picture("stands", { path: [] }))).toBe(false);
});

test("a hurry that was meant for the battles on screen does not fall on the tables, or on a result", () => {
  const among = (...battles: object[]) =>
    ({
      phase: "battles",
      view: { turn: 2, battles: battles.map((each, index) => ({ battle: index + 1, over: false, ...each })) },
    }) as Picture;
  const [screen, table] = [{ way: "screen" }, { way: "table" }];
  expect(stillMeant("hurry", among(screen, table), among(screen, table))).toBe(true);
  expect(stillMeant("hurry", among(screen, table), among({ ...screen, over: true }, table))).toBe(false);
  expect(stillMeant("hurry 2", among(screen, table), among({ ...screen, over: true }, table))).toBe(true);
  expect(stillMeant("hurry 2", among(screen, table), among(screen, { ...table, claimant: "orcs" }))).toBe(false);
});

test("the message for the chat has the deadline, its default, the battles and the scores", () => {
  const nations = [
    { id: "orcs", name: "Orcs", score: 1 },
    { id: "elves", name: "Elves", score: 4 },
  ];
  const sides = { defender: ["orcs"], attacker: ["elves"] };
  const view = {
    ...{ turn: 2, turns: 8, nations, prompt: { text: "Waiting." }, when_late: "They hold." },
    battles: [{ title: "The battle of Ford", sides, way: "table", claimant: "orcs", awaited: ["elves"] }],
  };
  const scenario = { title: "War", nations } as unknown as Scenario;
  expect(chatMessage(scenario, view as unknown as View, 51 * 3_600_000, 0).split("\n")).toEqual([
    "War, turn 2 of 8. Waiting.",
    expect.stringMatching(/^Deadline: .+, in 2 days 3 h\. They hold\.$/),
    "The battle of Ford, Orcs v Elves. Result entered; Elves to confirm.",
    "Scores: Elves 4, Orcs 1.",
  ]);
});

test("the warning offers a way back from resigning only while another person plays on", () => {
  const warning = (people: string[], resigned: string[]) => {
    const nations = ["arabia", "barbarians", "lizards", "orcs"].map((id) => ({ id, resigned: resigned.includes(id) }));
    const players = Object.fromEntries(nations.map(({ id }) => [id, people.includes(id) ? "human" : "bot:quick"]));
    return resignation("orcs", players, nations);
  };
  expect(warning(["orcs", "arabia"], [])).toContain("take it back");
  expect(warning(["orcs"], [])).toContain("finishes the campaign at once");
  expect(warning(["orcs", "arabia"], ["arabia"])).toContain("finishes the campaign at once");
  // C23: when all but one have resigned, that one wins at once.
  expect(warning(["orcs", "arabia"], ["barbarians", "lizards"])).toContain("ends now");
});
