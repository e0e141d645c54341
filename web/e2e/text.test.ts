import { afterAll, beforeAll, expect, test } from "vitest";
import { secretHash } from "../src/net/links";
import type { Invitation } from "../src/wire";
import { TestEnv } from "./env";
import { CampaignPlayer } from "./campaignPlayer";
import { ORIGIN } from "./server";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

// A name has at most 40 characters.
const INVITED = `"><img class=planted src=x onerror=f()>`;
const RENAMED = `</option><b class=planted>&lt;'\${1}`;
const NOTES = `</textarea><script class=planted>f()</script><a class=planted href="javascript:f()">=1+1</a>`;

/** Markup that got through would leave an element behind, and a script or style would break the page's policy. */
async function expectOnlyText(...rulers: CampaignPlayer[]): Promise<void> {
  for (const { page, errors } of rulers) {
    expect(await page.locator(".planted").count()).toBe(0);
    expect(errors.filter((fault) => !/status of 4\d\d/.test(fault))).toEqual([]);
  }
}

test("names and notes stay text for the host, the team and the umpire", async () => {
  const game = await env.create({ scenario: "uprising", seed: 7 });
  const key = await env.ask<Invitation>(`/games/${game.id}/host`, game.host_token, { command: "umpire" });
  const host = await CampaignPlayer.open(
    env,
    "laptop",
    `${ORIGIN}/${secretHash({ id: game.id, token: game.host_token })}`,
  );
  const card = host.page.getByRole("region", { name: "Arabia" });
  await card.getByLabel("Team-mate’s name").fill(INVITED);
  await host.posting(() => host.press(card.getByRole("button", { name: "Make one more link" })));
  await card.getByRole("button", { name: INVITED, exact: true }).waitFor();

  const writer = await CampaignPlayer.open(
    env,
    "laptop",
    await card.getByRole("textbox", { name: "Arabia’s link" }).inputValue(),
  );
  await writer.press("Notes");
  await writer.press(writer.page.getByText(`Our team: Player 1, ${INVITED}`));
  await writer.page.getByLabel("My notes").fill(NOTES);
  await writer.page.getByLabel("My name").fill(RENAMED);
  await writer.press("Rename");
  await writer.posting(() => writer.page.getByLabel("Our spotter").selectOption(RENAMED));
  await host.page.reload();
  await host.press("Invite and host");
  await host.sees(RENAMED);

  const mate = await CampaignPlayer.open(env, "phone", game.seats.arabia?.url ?? "");
  await mate.sees(`${RENAMED} is the spotter`);
  await mate.press("Notes");
  await mate.sees(`${RENAMED}’s notes`);
  await mate.sees(NOTES);
  // The server's refusal repeats the name.
  await mate.press(mate.page.getByText("Our team"));
  await mate.page.getByLabel("My name").fill(RENAMED);
  await mate.press("Rename");
  await mate.sees(`This seat has a "${RENAMED}" already.`);

  const umpire = await CampaignPlayer.open(env, "laptop", `${key.url}/as/arabia`);
  await umpire.press("Notes");
  await umpire.sees(NOTES);
  await writer.page.reload();
  await writer.press("Notes");
  expect(await writer.page.getByLabel("My notes").inputValue()).toBe(NOTES);
  await expectOnlyText(host, writer, mate, umpire);
});

test("what is pasted or put in a link stays text, and a page runs no script but its own", async () => {
  const visitor = await CampaignPlayer.open(env, "laptop", ORIGIN);
  const { page } = visitor;
  await page.getByLabel("you need the key").first().fill(INVITED);
  await page.getByLabel("Paste it here").fill(NOTES);
  await visitor.press("Open");
  await visitor.sees("That is not a game’s link");
  for (const place of ["game/x/y/as/z", "rules/battle/", "odds/battle", ""]) {
    await page.goto(`${ORIGIN}/#/${place}${INVITED}`);
    await page.getByRole("heading").first().waitFor();
    await expectOnlyText(visitor);
  }

  const breach = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        addEventListener("message", () => resolve("the script ran"));
        document.body.append(Object.assign(document.createElement("script"), { text: "postMessage(1)" }));
      }),
  );
  expect(breach).toBe("script-src-elem");
  expect(visitor.errors.at(-1)).toMatch(/Content Security Policy/);
});
