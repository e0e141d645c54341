/** Edits in the studio that other parts of a scenario must follow, as the referee then reads them. */
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Scenario as Campaign, View } from "../src/games/campaign/wire";
import type { Scenario as Skirmish } from "../src/games/skirmish/wire";
import { Designer } from "./designer";
import { TestEnv } from "./env";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

async function copyOf(scenario: string): Promise<Designer> {
  const designer = await Designer.open(env, "laptop", env.frontPage);
  await designer.go(`#/studio/copy/${scenario}`);
  await designer.field("Title").waitFor();
  return designer;
}

async function play(designer: Designer): Promise<void> {
  await designer.press("Play");
  await designer.press("Play the computer");
  await designer.page.locator(".table").waitFor();
}

test("a group stays on its ground as the map grows, a new nation takes no prize, and a typed name outlives a reload", async () => {
  const designer = await copyOf("three-crowns");
  await designer.showTab("Nations");
  await designer.field("Place of group 1").selectOption("Another hex…");
  await designer.field("Place of group 1: hex number").fill("0402");
  await designer.showTab("Map");
  for (const button of ["Map", "Add two columns on the left", "Add a row at the top"]) await designer.press(button);
  await designer.press("Sites");
  await designer.page.getByRole("combobox", { name: "Site" }).selectOption("Eyrie (0702)");
  await designer.field("Name").fill("Crag");
  await designer.page.reload();
  await designer.showTab("Nations");
  await designer.press("Add a nation");
  await play(designer);

  const { map, nations } = await designer.ask<Campaign>("/scenario");
  const { counters, control } = (await designer.picture()).view as View;
  expect(counters.map(({ hex }) => hex)).toContain("0603");
  expect(map.sites.find(({ hex }) => hex === nations[0]?.centres[0])).toMatchObject({ name: "Crag", hex: "0702" });
  const held = map.sites.filter(({ hex }) => control[hex] === "new-nation");
  expect(held.map(({ name, points }) => [name, Object.values(points)])).toEqual([["New Town", [0, 0, 0, 0]]]);
  await designer.close();
});

test("armies keep their figures when a profile's name is typed through another's", async () => {
  const musters = ({ armies, profiles }: Skirmish) =>
    armies.map(({ units }) => units.map(({ profile, count }) => ({ ...profiles[profile], count })));
  const game = await env.create({ scenario: "harrow-cross" });
  const before = await env.ask<Skirmish>(`/games/${game.id}/scenario`, game.host_token);
  const [renamed = "", other = ""] = musters(before)[0]?.map(({ name }) => name) ?? [];

  const designer = await copyOf("harrow-cross");
  await designer.showTab("Armies");
  await designer.press("Profiles");
  await designer.press(`Edit ${renamed}`);
  await designer.field("Name").fill("");
  await designer.field("Name").pressSequentially(`${other} II`);
  await play(designer);
  const expected = musters(before).map((units) =>
    units.map((unit) => (unit.name === renamed ? { ...unit, name: `${other} II` } : unit)),
  );
  expect(musters(await designer.ask<Skirmish>("/scenario"))).toEqual(expected);
  await designer.close();
});
