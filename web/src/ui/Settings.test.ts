import { expect, test } from "vitest";
import type { Setting } from "../wire";
import { inPlay } from "./Settings";

const SETTINGS: Setting[] = [
  { key: "turns", value: 8 },
  { key: "sieges", value: "no", choices: ["no", "yes"], mechanic: "sieges" },
  { key: "siege_roll", value: 5, mechanic: "sieges" },
  { key: "moves", value: "in_turn", choices: ["at_once", "in_turn"], mechanic: "moves" },
  { key: "move_order", value: "dice", mechanic: "moves" },
].map((setting) => ({ rule: "", help: "", ...setting }));

test("a mechanic's numbers are offered only while it is on", () => {
  const offered = (value: Record<string, string>) => inPlay(SETTINGS, { value }).map(({ key }) => key);
  expect(offered({})).toEqual(["turns", "sieges", "moves", "move_order"]);
  expect(offered({ sieges: "yes", moves: "at_once" })).toEqual(["turns", "sieges", "siege_roll", "moves"]);
});
