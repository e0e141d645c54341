/**
 * node agree.mjs NATIVE WINDOWS ENGINE_FOLDER SCRATCH: the three builds play the same games from the same seeds, and
 * each loads, verifies and plays on the others' records. HEXUMPIRE_LONG=1 plays many more, and whole campaigns.
 */
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { openEngine } from "./engine.mjs";

const [native, windows, engineFolder, scratch] = process.argv.slice(2);
const IS_LONG = Boolean(process.env.HEXUMPIRE_LONG);
/** Games at each level: in a skirmish or a battle, and in a campaign. */
const LEVELS = IS_LONG
  ? { random: [200, 4], quick: [500, 10], careful: [40, 2], "strong:30": [6, 1] }
  : { quick: [50, 3], "strong:4": [2, 1] };
const SHORT_CAMPAIGN = { turns: 2 };

const pairs = (option, values) => Object.entries(values).flatMap(([key, value]) => [option, `${key}=${value}`]);

/** A program, through its commands and its server. */
async function program(name, path) {
  const database = ["--db", `${name}.db`];
  const file = `${name}.json`;
  const env = { ...process.env, XDG_DATA_HOME: scratch };
  const run = async (...words) =>
    JSON.parse((await promisify(execFile)(path, [...words, "--json"], { cwd: scratch, env, maxBuffer: 1e8 })).stdout);
  const server = spawn(path, ["serve", "--port", "0", ...database], {
    cwd: scratch,
    env,
    stdio: ["ignore", "pipe", 2],
  });
  process.on("exit", () => server.kill());
  server.unref();
  const { value: address } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  assert(address, `the ${name} server starts`);
  server.stdout.unref();

  async function request({ path: route, token, body }) {
    // The engine can keep this process busy for longer than the server keeps an idle connection.
    const headers = { Connection: "close", ...(token && { Authorization: `Bearer ${token}` }) };
    const method = body ? "POST" : "GET";
    const reply = await fetch(`${address}/api/v1${route}`, { method, headers, body: JSON.stringify(body) });
    return { status: reply.status, body: await reply.json() };
  }
  async function ask(route, token, body) {
    const reply = await request({ path: route, token, body });
    assert(reply.status < 300, `${name}: ${route}: ${reply.body.error?.message}`);
    return reply.body;
  }
  return {
    name,
    request,
    ask,
    async until(route, token, isWanted) {
      for (; ; await sleep(20)) {
        const reply = await ask(route, token);
        if (isWanted(reply)) return reply;
      }
    },
    study: ({ scenario, games, seed, bots, settings }) =>
      run(
        "simulate",
        scenario,
        `--games=${games}`,
        `--seed=${seed}`,
        ...pairs("--bot", bots),
        ...pairs("--set", settings),
      ),
    async save(id) {
      await run("export", id, "--with-secrets", "--out", `${name}-${id}.json`, ...database);
      return readFile(join(scratch, `${name}-${id}.json`));
    },
    async load(record) {
      await writeFile(join(scratch, file), record);
      return { verification: await run("verify", file), ...(await run("import", file, ...database)) };
    },
  };
}

async function browserEngine() {
  const engine = await openEngine(engineFolder);
  return {
    ...engine,
    name: "web",
    save: async (id) =>
      Buffer.from((await engine.request({ path: `/games/${id}/export`, body: {}, asText: true })).body),
    load: (record) => engine.ask("/records", "", record),
  };
}

const builds = [await program("native", native), await program("windows", windows), await browserEngine()];
const othersThan = (build) => builds.filter((other) => other !== build);

/** Posts the seat's hints, and gives its picture when it is next waited for, or the game is over. */
async function play(build, id, token, actions) {
  for (let posted = 0; ;) {
    const picture = await build.until(`/games/${id}`, token, ({ your_turn, over }) => your_turn || over);
    if (picture.over || posted === actions) return picture;
    let reply = await build.request({ path: `/games/${id}/hint`, token });
    if (reply.status === 200) reply = await build.request({ path: `/games/${id}/actions`, token, body: reply.body });
    // In a campaign the bots move at the same time, and may change what this seat can do.
    if (reply.status === 409) continue;
    assert.equal(reply.status, 200, reply.body.error?.message);
    ++posted;
  }
}

/** Loads the record, which must verify whole. */
async function load(build, record) {
  const { entries, winners } = JSON.parse(record);
  const loaded = await build.load(record);
  const { verified, replayed, last_hash, warnings } = loaded.verification;
  assert.deepEqual(
    { verified, replayed, last_hash, warnings, winners: loaded.verification.winners },
    { verified: true, replayed: entries.length, last_hash: entries.at(-1).hash, warnings: [], winners },
    `${build.name} verifies it`,
  );
  return loaded;
}

const bundled = async (build) => (await build.ask("/scenarios")).scenarios;
const scenarios = await bundled(builds[0]);

test("the builds hold the same scenarios", async () => {
  assert.deepEqual(new Set(scenarios.map(({ game }) => game)), new Set(["skirmish", "battle", "campaign"]));
  for (const build of builds) assert.deepEqual(await bundled(build), scenarios, build.name);
});

for (const { name: scenario, game, seats } of scenarios) {
  const isCampaign = game === "campaign";
  const each = (player, some = seats) => Object.fromEntries(some.map((seat) => [seat, player]));

  for (const [bot, counts] of Object.entries(LEVELS))
    test(`${scenario}: ${bot} plays the same games in each build`, async () => {
      const games = counts[Number(isCampaign)];
      const settings = isCampaign && bot.startsWith("strong") ? SHORT_CAMPAIGN : {};
      const study = { scenario, games, seed: 7, bots: each(bot), settings };
      const results = await Promise.all(
        builds.map(async (build) => {
          const { games, digest, actions, wins } = await build.study(study);
          return { games, digest, actions, wins };
        }),
      );
      assert.equal(results[0].games, games);
      assert.match(results[0].digest, /^[0-9a-f]{16}$/);
      builds.forEach((build, at) => assert.deepEqual(results[at], results[0], build.name));
    });

  builds.forEach((build, at) => {
    const create = (players, settings = {}) =>
      build.ask("/games", "", { scenario, seats: players, settings, seed: at + 1 });

    test(`${scenario}: the others verify a game that ${build.name} finished`, async () => {
      const { id, host_token } = await create(each("bot:quick"), isCampaign && !IS_LONG ? SHORT_CAMPAIGN : {});
      const ended = await build.until(`/games/${id}`, host_token, ({ over }) => over);
      const record = await build.save(id);
      for (const other of othersThan(build)) {
        const loaded = await load(other, record);
        const { over, winners, view } = await other.ask(`/games/${loaded.id}`, loaded.host_token);
        assert.deepEqual({ over, winners, view }, { over: true, winners: ended.winners, view: ended.view }, other.name);
      }
    });

    test(`${scenario}: the others verify a game that ${build.name} began, and play on`, async () => {
      const [seat] = seats;
      const { id, seats: links } = await create(each("bot:quick", seats.slice(1)));
      await play(build, id, links[seat].token, 6);
      const record = await build.save(id);
      assert(JSON.parse(record).unfinished, "it is not over yet");
      for (const other of othersThan(build)) {
        const loaded = await load(other, record);
        const { over } = await play(other, loaded.id, loaded.seats[seat].token, IS_LONG && !isCampaign ? Infinity : 3);
        assert.equal(over, IS_LONG && !isCampaign, other.name);
      }
    });
  });
}
