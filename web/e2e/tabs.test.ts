/** Two tabs of one browser. */
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Designer } from "./designer";
import { TestEnv } from "./env";
import { ORIGIN } from "./server";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

describe.each(["laptop", "phone"] as const)("on a %s", (screen) => {
  test("two tabs show each other's changes to an army, and keep both of two that cross", async () => {
    const one = await Designer.open(env, screen, env.frontPage);
    await one.beginArmy("Watch");
    await one.press("Add Spears");
    const other = await one.openTab(env);
    await other.field("Number of Spears").fill("5");
    await one.field("Army’s name").fill("Town Watch");
    await other.reads("Army’s name", "Town Watch");
    if (screen === "phone") await one.press("The list");
    await one.reads("Number of Spears", "5");
    // It would take the other tab's spears away.
    await one.page.getByRole("button", { name: "Undo", disabled: true }).waitFor();

    const resume = await one.stallDatabase();
    await one.field("Number of Spears").fill("7");
    await other.field("Number of Spears").fill("9");
    await resume();
    await one.sees("as “Town Watch (other version)”");
    await other.beginArmy("Horde");
    await one.follow("My armies");
    await one.sees("Horde");
    await one.page.reload();
    for (const text of ["7 × Spears", "9 × Spears", "Horde"]) await one.sees(text);
    expect(await one.page.locator(".army-card").count()).toBe(3);
    expect([...one.errors, ...other.errors]).toEqual([]);
    await one.close();
  });

  test("two tabs show each other's photo and scenario, and keep both of two photos that cross", async () => {
    const one = await Designer.open(env, screen, env.frontPage);
    await one.beginMap();
    await one.tracePhoto(120);
    const other = await one.openTab(env);
    await other.seesPhoto(120);
    await one.tracePhoto(130);
    await other.seesPhoto(130);
    await other.field("Photo opacity").fill("40");
    await one.reads("Photo opacity", "40");
    await other.press("Map");
    await other.press("Add two columns on the left");
    await one.press("Map");
    await one.sees("11 columns by 7 rows");

    await one.markPhoto(140);
    await other.press("Terrain");
    await other.press("Forest");
    await other.page.locator(".painter .viewport").press("Space");
    await other.markPhoto(150);
    const resume = await one.stallDatabase();
    for (const tab of [one, other]) await tab.press("Use this fit");
    await other.showTab("About");
    await other.field("Title").fill("Fen");
    await resume();
    await one.page.getByRole("heading", { name: "Fen" }).waitFor();
    await one.page.reload();
    await one.seesPhoto(150);
    expect(await one.accessibilityFaults()).toEqual([]);
    await one.follow("My Campaign (other version)");
    await one.page.getByRole("heading", { name: "other version" }).waitFor();
    await one.showTab("Map");
    await one.seesPhoto(140);
    // The forest was painted while this photo was being fitted.
    const files = unzipSync(readFileSync(await one.download("Download")));
    expect(strFromU8(files["my-campaign-other-ve/scenario.toml"] ?? new Uint8Array())).toMatch(/^f( \.){10}$/m);
    expect([...one.errors, ...other.errors]).toEqual([]);
    await one.close();
  });

  test("two tabs keep each other's hosted games, seats and notes", async () => {
    const one = await Designer.open(env, screen, env.frontPage);
    const other = await one.openTab(env);
    const front = await one.openTab(env);
    for (const tab of [one, other, front]) await tab.sees("Convoy Ambush");
    let resume = await one.stallDatabase();
    await one.start("Three Crowns", "Play with friends");
    await other.start("Convoy Ambush", "Play with friends");
    for (const tab of [one, other]) await tab.press("Make the links");
    await other.field("Red’s link").waitFor();
    await one.field("The Marches’s link").waitFor();
    await resume();
    for (const title of ["Three Crowns", "Convoy Ambush"])
      await front.page.getByRole("region", { name: "My games" }).getByText(title).waitFor();
    await front.page.close();
    for (const tab of [one, other]) {
      await tab.page.reload();
      await tab.press("Menu");
      await tab.press(tab.page.getByRole("dialog").getByRole("button", { name: "Invite and host" }));
    }
    await other.field("Red’s link").waitFor();
    const seat = await one.field("The Marches’s link").inputValue();

    for (const tab of [one, other]) {
      await tab.page.goto(`${ORIGIN}/#/`);
      await tab.page.goto(seat);
      await tab.press("Notes");
    }
    const pad = (tab: Designer) => tab.field("My notes").filter({ visible: true });
    await pad(one).fill("Plan");
    await one.sees(/^Saved$/);
    await other.reads("My notes", "Plan");
    await one.page.context().route("**/team?*", (route) => route.abort());
    resume = await one.stallDatabase();
    await pad(one).fill("Plan\nnorth");
    await pad(other).fill("Plan\nsouth");
    await resume();
    for (const tab of [one, other]) await tab.reads("My notes", "Plan\nsouth\nnorth");
    await one.page.context().unrouteAll();
    await one.sees(/^Saved$/);
    expect((await one.picture()).team?.[0]?.notes).toBe("Plan\nsouth\nnorth");
    await one.close();
  });
});
