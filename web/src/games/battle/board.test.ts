import { describe, expect, test } from "vitest";
import { destinations, clickAt, sweptTo, type ClickContext } from "./clicks";
import { capital } from "../../words";
import { commandName, letterOf } from "./pieces";
import { after, latestCombat } from "./animation";
import type { Choice, Combat, Command, Element, Entry, View } from "./wire";

function element(id: string, square: string | null): Element {
  const side = id.startsWith("b") ? "blue" : "red";
  return { id, side, seat: side, square, facing: side === "blue" ? "N" : "S", moved: false } as Element;
}

const view = {
  step: "moves",
  side: "blue",
  field: ["...."],
  stronghold: null,
  elements: [
    element("b1", "0510"),
    element("b2", "0610"),
    element("b3", null),
    element("r1", "0507"),
    element("r2", "0607"),
  ],
  commands: [{ side: "blue", seat: "blue", die: 0, pips: 0 }],
} as View;

const combat = (a: string, b: string, totals = [3, 3]) =>
  ({ a: { piece: a, total: totals[0] }, b: { piece: b, total: totals[1] }, aiders: [] }) as unknown as Combat;

function choice(action: string, more: Partial<Choice> = {}): Choice {
  return { action, verb: action.split(" ")[0] as Choice["verb"], label: action, ...more };
}

const legs = (...ends: string[]) => ends.map((end) => ({ piece: "b1", path: [end], facing: "N" as const }));

function meaning(square: string, context: Partial<ClickContext>): string {
  const click = clickAt({ view, seat: "blue", selection: [], choices: [], ...context }, square);
  if (click.kind === "offer") return click.choices.map(({ action }) => action).join(" or ");
  if (click.kind === "select") return `select ${click.pieces.join()}`;
  if (click.kind === "aim") return `aim ${click.choice.action}`;
  return click.kind === "ask" ? `ask ${click.action}` : `refuse ${click.reason.rule}`;
}

describe("a group's targets", () => {
  const targets = (...choices: Choice[]) =>
    Object.fromEntries([...destinations(choices)].map(([square, all]) => [square, all.map(({ action }) => action)]));

  test("a straight advance has its front rank's squares, and one that edges has what is left", () => {
    const left = choice("advance left", { veer: "left", legs: legs("0409", "0509", "0410") });
    const straight = choice("advance straight", { legs: legs("0509", "0609", "0510") });
    expect(targets(left, straight)).toEqual({
      "0409": [left.action],
      "0509": [straight.action],
      "0609": [straight.action],
    });
  });

  test("a column is offered beside an advance only where it would end in another shape", () => {
    const slant = choice("advance left", { veer: "left", legs: legs("0408", "0409") });
    const same = choice("column same", { square: "0408", legs: legs("0408", "0409") });
    const bent = choice("column bent", { square: "0408", legs: legs("0408", "0508") });
    expect(targets(slant, same)).toEqual({ "0408": [slant.action] });
    expect(targets(slant, bent)).toEqual({ "0408": [slant.action, bent.action] });
  });

  test("a drag gathers each element once, and gives the last up when it turns back", () => {
    expect(["b1", "b2", "b2", "b3", "b4", "b3", "b1"].reduce(sweptTo, [])).toEqual(["b1", "b2", "b3"]);
  });
});

describe("a click", () => {
  test("on an enemy closes with it on the best terms, or else looks at it", () => {
    const front = choice("move b1 0508", { square: "0508", fights: [combat("b1", "r1", [3, 4])] });
    const flank = choice("move b1 0407", { square: "0407", fights: [combat("b1", "r1", [3, 2])] });
    const context = { selection: ["b1"], choices: [front, flank] };
    expect([meaning("0507", context), meaning("0607", context)]).toEqual([flank.action, "select r2"]);
  });

  test("beside the element that has just moved faces it, unless a friend stands there", () => {
    const choices = (["E", "W"] as const).map((facing) => choice(`face b1 ${facing}`, { piece: "b1", facing }));
    const clicks = ["0410", "0610", "0101"].map((square) => meaning(square, { selection: ["b1"], choices }));
    expect(clicks).toEqual(["face b1 W", "select b2", "select "]);
  });

  test("where nothing is offered finds out why, but posts nothing out of turn or for an enemy", () => {
    expect(meaning("0101", { selection: ["b1"] })).toBe("ask move b1 0101");
    expect(meaning("0101", { selection: ["b3"] })).toBe("ask bring b3 0101");
    expect(meaning("0101", { selection: ["b1", "b2"], limit: { rule: "B10", message: "" } })).toBe("refuse B10");
    expect(meaning("0101", { selection: ["b1"], seat: null })).toBe("select ");
    expect(meaning("0101", { selection: ["r1"] })).toBe("select ");
  });

  test("rolls only the shot whose odds are on show", () => {
    const shot = (by: string, at: string) => choice(`shoot ${by} ${at}`, { piece: by, combat: combat(by, at) });
    const choices = [shot("b1", "r1"), shot("b2", "r2"), shot("b1", "r2")];
    const context = { view: { ...view, step: "shooting" as const }, choices, aim: choices[0] };
    const clicks = ["0507", "0607", "0610"].map((square) => meaning(square, context));
    expect(clicks).toEqual(["shoot b1 r1", "aim shoot b1 r2", "aim shoot b2 r2"]);
    expect(meaning("0607", { ...context, choices: choices.slice(0, 1) })).toBe("ask shoot b1 r2");
  });
});

describe("playing the log out", () => {
  const numbered = (...entries: Partial<Entry>[]) => entries.map((entry, n) => ({ n: n + 1, ...entry }) as Entry);
  const played = (from: View, log: Entry[]) => log.reduce((now, entry) => after(now, entry, view), from);

  test("rolls PIPs, counts them down, and moves and removes elements", () => {
    const end = played(
      view,
      numbered(
        { type: "pips", command: 0, dice: [{ face: 5, side: "blue" }] },
        { type: "moved", command: 0, pips: 2, legs: [{ piece: "b1", path: ["0510", "0509"], facing: "E" }] },
        { type: "removed", piece: "r1", status: "destroyed" },
      ),
    );
    expect(end.commands[0]).toMatchObject({ die: 5, pips: 3 });
    expect(end.elements[0]).toMatchObject({ square: "0509", facing: "E", moved: true });
    expect(end.elements.map(({ square }) => square)).toEqual(["0509", "0610", null, null, "0607"]);
  });

  test("leaves the lobby for an empty field, on which the armies then deploy", () => {
    const end = played(
      { ...view, field: [], elements: [] },
      numbered({ type: "choice" }, { type: "deployed", legs: legs("0510") }),
    );
    expect(end.field).toEqual(view.field);
    expect(end.elements.flatMap(({ square }) => square ?? [])).toEqual(["0510"]);
  });

  test("a roll's result is what became of the loser, and is forgotten when play goes on", () => {
    const { a, b, ...rest } = combat("b1", "r1");
    const log = numbered(
      { type: "combat", combat: { ...rest, a: { ...a, effect: "nothing" }, b: { ...b, effect: "recoils" } } },
      { type: "removed", piece: "r1", status: "destroyed" },
      { type: "bound" },
      { type: "removed", piece: "b1", status: "destroyed" },
    );
    expect(latestCombat(log.slice(0, 1), log)?.combat).toMatchObject({
      a: { effect: "nothing" },
      b: { effect: "destroyed" },
    });
    expect(latestCombat(log, log)).toBeUndefined();
  });
});

test("commands are lettered within their side, and named for their seats", () => {
  const commands = [
    ["blue", "blue"],
    ["red", "orcs"],
    ["red", "trolls"],
  ].map(([side, seat]) => ({ side, seat }) as Command);
  const war = { ...view, commands };
  expect([0, 1, 2].map((command) => letterOf(war, command))).toEqual([undefined, "A", "B"]);
  const names = { side: capital, seat: capital };
  expect([commandName(war, 0, names), commandName(war, 2, names)]).toEqual(["Blue", "Command B (Trolls)"]);
});
