import { describe, expect, test } from "vitest";
import { hexName } from "../../hex/geometry";
import { clickAt, isFinal, type ClickContext } from "./clicks";
import { hexesOf } from "./pieces";
import { after } from "./animation";
import type { Choice, Entry, Figure, Scenario, View } from "./wire";

const hexes = Array.from({ length: 81 }, (_, index) => ({ hex: hexName(1 + (index % 9), 1 + Math.floor(index / 9)) }));
const scenario = { map: { hexes }, profiles: [{ ranged_dice: 0 }, { ranged_dice: 2 }] } as Scenario;
const figure = (id: string, hex: string | null, profile = 0) =>
  ({ id, hex, profile, seat: id.startsWith("b") ? "blue" : "red", facing: "N", wounds: 2 }) as Figure;

const view = {
  step: "action",
  round: 1,
  protector: "blue",
  exit: ["0905"],
  figures: [figure("b1", "0303"), figure("b2", "0304", 1), figure("r1", "0603"), figure("r2", null)],
  carts: [{ id: "c1", hexes: ["0805", "0705"], wounds: 3 }],
  tokens: [{ id: "t1", hex: "0308" }],
  roadblock: { hexes: ["0504", "0505", "0506"], barriers: [], wounds: 3 },
  chains: [],
  ready: ["b1", "b2", "c1"],
} as Partial<Record<keyof View, unknown>> as View;

function choice(action: string, more: Partial<Choice> = {}): Choice {
  const [verb, piece] = action.split(" ");
  return { action, verb: verb as Choice["verb"], piece, label: action, ...more };
}

function click(hex: string, selected: string | null, choices: Choice[] = [], more: Partial<ClickContext> = {}) {
  return clickAt({ scenario, view, seat: "blue", selected, choices, sneaking: null, ...more }, hex);
}

describe("a click", () => {
  test("picks up a piece by any of its hexes, or another of my own instead", () => {
    expect(click("0705", null)).toEqual({ kind: "select", piece: "c1" });
    expect(click("0304", "b1")).toEqual({ kind: "select", piece: "b2" });
  });

  test("moves onto a token or the roadblock rather than picking it", () => {
    const moves = [choice("move b1 0308", { hexes: ["0308"] }), choice("move b1 0504", { hexes: ["0504"] })];
    expect(click("0308", "b1", moves)).toEqual({ kind: "offer", choices: [moves[0]] });
    expect(click("0504", "b1", moves)).toEqual({ kind: "offer", choices: [moves[1]] });
  });

  test("sneaks only when asked to, where both are on offer", () => {
    const walk = choice("move b1 0403", { hexes: ["0403"] });
    const sneak = choice("move b1 0403 sneak", { hexes: ["0403"], sneak: true });
    expect(click("0403", "b1", [walk, sneak])).toEqual({ kind: "offer", choices: [walk, sneak] });
    expect(click("0403", "b1", [walk, sneak], { sneaking: true })).toEqual({ kind: "offer", choices: [sneak, walk] });
  });

  test("lays the roadblock by its middle before its ends", () => {
    const byEnd = choice("place roadblock 0202 0204", { hexes: ["0202", "0203", "0204"] });
    const byMiddle = choice("place roadblock 0201 0203", { hexes: ["0201", "0202", "0203"] });
    expect(click("0202", "roadblock", [byEnd, byMiddle])).toEqual({ kind: "offer", choices: [byMiddle, byEnd] });
  });

  test("beside a figure that has just moved faces it that way", () => {
    const faces = [choice("face b1 NE", { facing: "NE" }), choice("face b1 SE", { facing: "SE" })];
    expect(click("0403", "b1", faces)).toEqual({ kind: "offer", choices: [faces[1]] });
  });

  test("beyond the exit drives a cart off the map", () => {
    const exit = choice("exit c1");
    expect(click("1005", "c1", [exit])).toEqual({ kind: "offer", choices: [exit] });
    expect(click("1001", "c1", [exit])).toEqual({ kind: "select", piece: null });
  });

  test("that is not on offer posts the obvious action, to learn why", () => {
    expect(click("0909", "b1")).toEqual({ kind: "ask", action: "move b1 0909" });
    expect(click("0603", "b2")).toEqual({ kind: "ask", action: "shoot b2 r1" });
    expect(click("0505", "b1", [], { view: { ...view, step: "targets" } })).toEqual({
      kind: "ask",
      action: "attack b1 roadblock",
    });
    expect(click("0101", "t2", [], { seat: "red", view: { ...view, step: "ambush", round: 0 } })).toEqual({
      kind: "ask",
      action: "place t2 0101",
    });
  });

  test("on an enemy closes with it by the safest move that faces it", () => {
    const step = (hex: string, more: Partial<Choice>) => choice(`move b1 ${hex}`, { hexes: [hex], ...more });
    const away = step("0503", { cost: 2 });
    const dear = step("0602", { cost: 3, ap: 1, faces: ["r1"] });
    const round = step("0604", { cost: 4, faces: ["r1"] });
    expect(click("0603", "b1", [away, dear, round])).toEqual({ kind: "offer", choices: [round] });
    expect(click("0603", "b1", [away])).toEqual({ kind: "select", piece: "r1" });
  });

  test("never gives orders to an enemy that is only being looked at", () => {
    expect(click("0604", "r1")).toEqual({ kind: "select", piece: null });
  });
});

test("a tap that would roll dice is final, and a plain move is not", () => {
  const odds = { dice: 2, wound: 0.5, kill: 0.25 };
  expect(isFinal(choice("shoot b2 r1", { odds }))).toBe(true);
  expect(isFinal(choice("move b1 0403", { free_attack: { from: ["r1"], odds } }))).toBe(true);
  expect(isFinal(choice("move b1 0403"))).toBe(false);
});

describe("playing an entry out", () => {
  const changed = (change: Entry["change"]) => after(view, { n: 1, type: "moved", text: "", change });

  test("moves, reveals and removes each kind of piece", () => {
    expect(hexesOf(changed({ piece: "r2", hexes: ["0308"] }), "r2")).toEqual(["0308"]);
    expect(hexesOf(changed({ piece: "c1", hexes: ["0905", "0805"] }), "c1")).toEqual(["0905", "0805"]);
    for (const piece of ["b1", "c1", "t1", "roadblock"])
      expect(hexesOf(changed({ piece, hexes: [] }), piece)).toEqual([]);
  });

  test("keeps the round and the phase in step", () => {
    expect(after(view, { n: 1, type: "phase", text: "Combat phase." }).phase_name).toBe("Combat phase");
    expect(after(view, { n: 1, type: "round", text: "Round 2 of 10." }).round).toBe(2);
  });

  test("leaves alone what the change does not name", () => {
    expect(changed({ piece: "b1", wounds: 0 }).figures[0]).toMatchObject({ hex: "0303", facing: "N", wounds: 0 });
  });
});
