/** Holds the client's wire types against a real server's replies. The last test needs all the others to have run. */
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { clubCampaign } from "../e2e/clubCampaign";
import { TestServer } from "../e2e/server";
import { edited } from "../e2e/upload";
import type { SpotterEdit } from "../src/games/campaign/wire";
import type { StudyRequest } from "../src/lab/wire";
import type { StudyLink } from "../src/net/links";
import { Api, type Viewer } from "./api";
import { playOut } from "./play";
import { Validator } from "./validator";

/** The properties that no reply here can have, each with the reason. */
const NEVER_SEEN = {
  "src/lab/wire.ts Findings.runner_up": "better players must overturn a value, which takes minutes",
  "src/lab/wire.ts StudyStatus.unsaved": "the store must fail",
  "src/lab/wire.ts StudySummary.cleared": "studies must fill 256 MiB",
};

const BUNDLED = readdirSync("../scenarios");

let api: Api;
beforeAll(async () => {
  const types = new Validator();
  api = new Api(await TestServer.open(), types);
});
afterAll(() => api.server.close());

function seat({ seats }: { seats: Record<string, Viewer> }, name: string): Viewer {
  const found = seats[name];
  if (!found) throw new Error(`The game has no seat "${name}".`);
  return found;
}

function upload(scenario: string, change: (text: string) => string, file = "scenario.toml") {
  return api.types.validate("upload", edited(scenario, file, change));
}

describe.each(BUNDLED)("%s", (scenario) => {
  test("is listed, checked and drafted", async () => {
    const listed = (await api.get("scenarios", "/scenarios")).scenarios.find(({ name }) => name === scenario);
    const checked = await api.post("checked", "/check", { scenario: upload(scenario, String) });
    for (const described of [listed, checked.scenario]) api.scenario(described ?? { game: "" });
    expect((await api.post("drafted", "/drafts", { scenario })).draft).toBeDefined();
  });

  test("is played to its end", async () => {
    const { scenarios } = await api.get("scenarios", "/scenarios");
    const isCampaign = scenarios.find(({ name }) => name === scenario)?.game === "campaign";
    const options = isCampaign ? { settings: { turns: 3, battles: "auto" } } : { lobby: true };
    await playOut(api, await api.create({ scenario, seed: 1, ...options }));
  });
});

describe("a campaign", () => {
  /** Arabia and the Barbarians meet at Stone Circle in the first turn. */
  async function meeting(settings: object, seats = {}) {
    const match = await api.create({ scenario: "uprising", seed: 7, seats, settings: { turns: 1, ...settings } });
    const umpire = (await match.invite({ command: "umpire" })).with({ battle: 0 });
    for (const levy of ["arabia spears 0403", "barbarians warband 0403"])
      await umpire.act(...Array<string>(4).fill(`add ${levy}`));
    return { ...match, umpire };
  }
  const first = (pattern: RegExp) => (actions: string[]) => actions.find((action) => pattern.test(action));

  test("has a battle on screen, and an umpire's corrections", async () => {
    const match = await meeting({ spotting: "report" });
    await match.umpire.act("score orcs 3", "control 0403 orcs");
    await match.umpire.with({ as: "arabia" }).act("stance all all ask", "retreats ask", "spot");
    await playOut(api, match, first(/^(commit|fight \d{4}|way \d+ screen)$/));
  });

  test("has a battle on a table", async () => {
    await playOut(api, await meeting({ battles: "table" }), first(/^(commit|fight|result \d+ attacker|confirm)/));
  });

  test("has a withdrawal, and a voyage", async () => {
    const match = await meeting({});
    await match.umpire.act("add arabia spears 0806");
    const arabia = seat(match, "arabia");
    await arabia.act("stance all all withdraw", "deserters ask");
    const { forces } = api.types.validate("campaign.view", (await arabia.picture()).view);
    const voyage = forces.arabia?.groups.flatMap(({ voyages }) => voyages).find(({ refusal }) => !refusal);
    await arabia.act(voyage?.action ?? "");
    await playOut(api, match, first(/^(commit|withdraw)/));
  });

  test("has a nation that owns few figures, and has lost its centre", async () => {
    const scenario = upload("three-crowns", (text) =>
      text
        .replace(
          'army = [{ at = "Eyrie"',
          'figures = "9 blades, 9 spears, 9 shooters, 9 riders"\narmy = [{ at = "Lionhall"',
        )
        .replace('army = [{ at = "Thornhold"', 'army = [{ at = "Eyrie"'),
    );
    await playOut(api, await api.create({ scenario, seed: 1, settings: { turns: 1, battles: "auto" } }));
  });

  test("has a team with a spotter, locked links and a deadline", async () => {
    const match = await api.create({ scenario: "uprising", seed: 1, settings: { order_minutes: 60 } });
    const edit = (viewer: Viewer, change: SpotterEdit) =>
      viewer.picture("/team", api.types.validate("teamEdit", change));
    const orcs = await seat(match, "orcs").lock();
    await edit(orcs, { name: "Ann", spotter: "Ann" });
    await edit(await match.invite({ command: "invite", seat: "orcs", name: "Bo" }), { notes: "Go north." });
    await match.invite({ command: "invite", seat: "orcs" });
    await match.invite({ command: "umpire" });
    const [bo, other] = (await orcs.picture()).other_links ?? [];
    await edit(orcs, { end_link: bo?.id, accept_link: other?.id });
    await orcs.act("spot");
    const { host } = match;
    await host.picture("/host", host.order({ command: "revoke", seat: "arabia", name: "Player 1" }));
    await host.picture("/host", host.order({ command: "bot", seat: "lizards", bot: "quick" }));
    await host.picture("/host", host.order({ command: "pause" }));
  });
});

describe("a club's own campaign", () => {
  const RULES = `
[[counter]]
id = "unrest"
of = "site"

[[table]]
id = "omens"
rows = [{ text = "Nothing" }, { text = "Riots", do = [{ add = "unrest" }] }]

[[rule]]
name = "Omens"
when = "turn_start"
for_each = "site"
do = [{ roll = "omens" }]
`;
  const onTables = (actions: string[]) =>
    actions.find((action) => /^(commit|fight|result \d+ att|confirm)/.test(action));

  async function battle(options: Parameters<typeof clubCampaign>[0]) {
    const scenario = api.types.validate("upload", clubCampaign(options));
    const match = await api.create({ scenario, seed: 1, settings: { turns: 2 } });
    for (const nation of ["ash", "birch"]) await seat(match, nation).act(`move ${nation}-1 the-mill`, "commit");
    return match;
  }

  test("has its own units, gold, garrisons and rules", async () => {
    const match = await battle({
      settings: 'garrisons = "yes"\nvassals = "yes"\nsudden_victory = "yes"',
      rules: RULES,
    });
    await playOut(api, match, onTables);
  });

  test("has a picture, areas, a closed kind of link, hidden counters, dummies and moves in turn", async () => {
    const settings = 'hidden_counters = "yes"\ndummies = "yes"\nsecret_placing = "yes"\nmoves = "in_turn"';
    const text = clubCampaign({ settings })
      .files["scenario.toml"].replace('tags = ["mill"]', "area = [[250, 50], [350, 50], [300, 150]]")
      .replace(
        "[map]",
        '[map]\npicture = "map.png"\nkinds = [{ id = "rough", colour = "#884400", closed = ["Spring"] }]',
      )
      .replace('id = "birch"', 'id = "birch"\nleaves = 2')
      .replace('joins = "later"', 'overlord = "ash"');
    const files = {
      "scenario.toml": text,
      "map.png": { base64: readFileSync("../docs/images/campaign.png", "base64") },
    };
    await api.post("drafted", "/drafts", { scenario: { files } });
    const match = await api.create({ scenario: { files }, seed: 1, settings: { turns: 2, battles: "auto" } });
    await playOut(api, match, (actions) => actions.find((action) => action.startsWith("dummy")));
  });

  test("has a vassal's contingent", async () => {
    const settings = 'vassals = "yes"\ncontingents = "yes"\ncontingent_on_time = 1\ncontingent_late = 1';
    const text = clubCampaign({ settings }).files["scenario.toml"].replace('joins = "later"', 'overlord = "ash"');
    const match = await api.create({ scenario: { files: { "scenario.toml": text } }, seed: 1 });
    await seat(match, "cedar").act("commit");
    for (const nation of ["ash", "birch"]) await seat(match, nation).act(`move ${nation}-1 the-mill`, "commit");
    const { battles } = api.types.validate("campaign.view", (await seat(match, "ash").picture()).view);
    expect(battles.map(({ contingents }) => contingents)).toEqual([["cedar"]]);
  });

  test("has bare points", async () => {
    await playOut(api, await battle({ bare: true }), onTables);
  });

  test("is checked and drafted, with the vocabulary of its rules", async () => {
    await api.get("vocabulary", "/vocabulary/campaign");
    await api.post("checked", "/check", { scenario: clubCampaign({ rules: RULES }) });
  });
});

test("a skirmish's own army is checked, and fights", async () => {
  const figures = api.types.validate("army", {
    list: "name,count\nDuellist,4\nClan Axeman,8\n",
    file: "mine.csv",
    name: "Mine",
  });
  await api.post("skirmish.checkedArmy", "/armies/check", { scenario: "convoy-ambush", ...figures });
  const [armies, settings] = [{ blue: figures }, { protector: "blue", rounds: 2, points: 0 }];
  await playOut(api, await api.create({ scenario: "convoy-ambush", seed: 1, armies, settings }));
});

test("a battle's own army is checked, brought to the lobby, and fights", async () => {
  const list =
    "name,type,count,general,arrives\nA,magician,1,yes,\nB,blades,4,yes,\nC,shooters,8,,\nD,knights,8,,\nE,hordes,4,,2\n";
  const army = api.types.validate("army", { list: { base64: btoa(list) } });
  const match = await api.create({
    scenario: "pitched-battle",
    seed: 1,
    lobby: true,
    settings: { points: 48, bounds: 5, deploy_depth: 10 },
  });
  const blue = seat(match, "blue");
  await api.post("battle.checkedArmy", blue.path("/army/check"), army, blue.token);
  await blue.picture("/army", { revision: (await blue.picture()).revision, ...army });
  await playOut(api, match);
});

test("a game gives advice, help, pushes, refusals and a branch", async () => {
  const match = await api.create({ scenario: "harrow-cross", sandbox: true, settings: { first_zone: "blue" } });
  const blue = seat(match, "blue");
  await blue.get("advice", "/advice");
  const { revision } = await blue.picture("/preferences", { automatic: false });
  expect(await api.refusal(blue.path("/actions"), blue.token, { revision, action: "place b1 1010" })).toHaveProperty(
    "rule",
  );
  const pushes = await blue.pushes("skirmish", () => blue.picture("/delegate", { revision }));
  expect(pushes.map(({ picture }) => picture?.seat)).toEqual(["blue", "blue"]);
  await blue.act("undo");
  const [, ended] = await blue.pushes("skirmish", () => match.invite({ command: "reissue", seat: "blue" }));
  expect(ended?.error?.code).toBe("wrong_token");
  const from = api.types.validate("startPosition", { game: blue.id, token: match.sandbox?.token, entry: 1 });
  await (await api.create({ from })).sandbox?.picture();
  await finished(await api.post("studyLink", "/lab", { from, games: 2 }));
});

test("a game is exported, loaded beside itself and listed", async () => {
  const { key } = api.server.organiser;
  const { host } = await api.create({ scenario: "convoy-ambush", sandbox: true });
  const record = (await api.json(`/games/${host.id}/export`, key, {})) as object;
  await api.post("loadedLinks", "/records?copy=yes", record);
  await api.post("loaded", "/records", record);
  await api.post("invitation", `/games/${host.id}/rehost`, {}, key);
  await api.get("storedGames", "/games", key);
});

test("a game against the computer has no clock", async () => {
  const match = await api.create({ scenario: "convoy-ambush", seats: { red: "bot:quick" } });
  await match.host.get("skirmish.scenario", "/scenario");
});

test("the calculator gives odds", async () => {
  for (const query of ["a=knights&b=spears&flanks_b=1", "a=magician&b=hero&mode=spell", "a=blades&b=stronghold"])
    await api.get("odds", `/odds/battle?${query}`);
});

test("files have findings, a fixed field and a map", async () => {
  const faulty = upload("convoy-ambush", (text) => text.replace("[settings]", "[settings]\nrounds_ = 1"));
  expect((await api.post("checked", "/check", { scenario: faulty })).findings).not.toEqual([]);
  const fixed = upload("pitched-battle", (text) => `${text}\n[field]\nwidth = 16\n`);
  api.scenario((await api.post("checked", "/check", { scenario: fixed })).scenario ?? { game: "" });
  const map = { files: { "map.toml": upload("harrow-cross", String).files["map.toml"] } };
  await api.post("drafted", "/drafts", { map, game: "skirmish" });
});

async function finished<Name extends "study" | "watched" = "study">({ id, token }: StudyLink, name = "study" as Name) {
  for (;;) {
    const status = await api.get(name, `/lab/${id}`, token);
    if (status.state !== "running") return status;
    await sleep(20);
  }
}

describe("the lab", () => {
  const start = (request: StudyRequest) => api.post("studyLink", "/lab", api.types.validate("studyRequest", request));

  test.each(BUNDLED)("studies %s, and plays a game of it again", async (scenario) => {
    const link = await start({ command: "simulate", scenario, games: 4, better_games: 0, seed: 1 });
    const path = `/lab/${link.id}`;
    api.scenario((await finished(link)).findings?.billing ?? { game: "" });
    await api.get("studySummary", `${path}/summary`, link.token);
    await api.get("studyFile", `${path}/csv`, link.token);
    const { html = "" } = await api.get("studyFile", `${path}/report`, link.token);
    api.types.validate("report", JSON.parse(/<script id="findings"[^>]*>(.*?)<\/script>/s.exec(html)?.[1] ?? ""));
    const watched = await finished(await api.post("studyLink", `${path}/watch`, { game: 1 }, link.token), "watched");
    expect(watched.findings?.reels).not.toEqual([]);
    for (const track of watched.findings?.reels.slice(0, 2) ?? []) api.track(track);
  });

  test("sweeps, balances and watches", async () => {
    const common = { scenario: "convoy-ambush", games: 40, seed: 1, bots: { blue: "quick" }, settings: { minutes: 0 } };
    await finished(await start({ ...common, command: "sweep", vary: { rounds: "5..6" }, between: "roles", within: 5 }));
    await finished(await start({ ...common, command: "balance", vary: { rounds: "5..12" } }));
    await finished(await start({ ...common, command: "simulate", watch: 1 }), "watched");
  });

  test("tells of a study that is running, and of one that a restart cut short", async () => {
    const { id, token } = await start({ command: "simulate", scenario: "convoy-ambush", games: 100_000 });
    await expect
      .poll(async () => (await api.get("study", `/lab/${id}`, token)).findings?.progress, { timeout: 20_000 })
      .toBeDefined();
    await api.server.stop();
    await api.server.start();
    expect((await finished({ id, token })).interrupted).toBe(true);
  });
});

test("the organiser saves a backup, and puts it back", async () => {
  const own = new Api(await TestServer.open(), api.types);
  try {
    const { key } = await own.post("redeemed", "/server/organiser", {}, own.server.organiser.link.split("=").at(-1));
    const backup = await own.server.fetch("/server/backup", key, {});
    own.types.validate("backupSummary", JSON.parse(backup.headers.get("Summary") ?? ""));
    const { upload } = await own.post("backupUpload", "/server/upload", {}, key);
    await own.json(`/server/upload/part?upload=${upload}`, key, await backup.blob());
    await own.post("backupSummary", "/server/upload/check", { upload }, key);
    await own.json("/server/restore", key, { upload });
    const restored = async () => (await own.get("server", "/server", key)).organiser?.restored;
    await expect.poll(restored, { timeout: 20_000 }).toMatchObject({ fault: null });
  } finally {
    await own.server.close();
  }
});

test("every property that the client expects has been seen", () => {
  expect(api.types.castTypes().length).toBeGreaterThan(20);
  expect(api.types.unseen()).toEqual(Object.keys(NEVER_SEEN).sort());
});
