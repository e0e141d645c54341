/** Games into and out of the browser edition. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { CreatedGame, Hint, Loaded, LoadedLinks, Picture, StoredGames } from "../../src/wire";
import { loadGame, pickWith, playedIn, saveWith, type GameRecord } from "../savedGames";
import { TestServer } from "../server";
import { ask, EditionEnv } from "./env";
import { AMBUSH, Visitor } from "./visitor";

let env: EditionEnv;
beforeAll(async () => void (env = await EditionEnv.open()));
afterAll(() => env.close());

async function visitor(): Promise<Visitor> {
  const player = await Visitor.open(env, "laptop", env.host.url);
  onTestFinished(() => player.close());
  await player.loaded();
  return player;
}

const gamesOf = async ({ page }: Visitor) => (await ask<StoredGames>(page, "/games")).games;

/** Imported into a new database by the command, and exported again. */
function throughTheCommands(file: Buffer): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "hexumpire-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "game.json"), file);
  const run = (...words: string[]) =>
    execFileSync(process.env.HEXUMPIRE ?? "", [...words, "--db", "games.db"], { cwd: folder, stdio: "pipe" });
  run("import", "game.json");
  return run("export", (JSON.parse(file.toString()) as GameRecord).id, "--with-secrets");
}

/** Loaded on a server, played one action further there, and exported. */
async function throughAServer(file: Buffer): Promise<Buffer> {
  const server = await TestServer.open();
  onTestFinished(() => server.close());
  const call = async <Reply>(path: string, token: string, body?: object) =>
    (await (await server.fetch(path, token, body)).json()) as Reply;
  const { id, seats } = await call<Loaded & LoadedLinks>("/records", server.key, JSON.parse(file.toString()) as object);
  const token = Object.values(seats)[0]?.members[0]?.token ?? "";
  await call(`/games/${id}/actions`, token, await call<Hint>(`/games/${id}/hint`, token));
  return Buffer.from(await (await server.fetch(`/games/${id}/export`, server.organiser.key, {})).text());
}

test("a game goes to a server and the commands, and comes back beside its older self", async () => {
  const player = await visitor();
  await player.startAmbush();
  const { players } = await player.picture();
  await player.press("Menu");
  const saved = await saveWith(player, "Save this game");
  const further = throughTheCommands(await throughAServer(saved));
  expect(playedIn(further).length).toBeGreaterThan(playedIn(saved).length);
  expect(playedIn(further).slice(0, playedIn(saved).length)).toEqual(playedIn(saved));

  await player.press("Close");
  await player.goToFrontPage();
  await loadGame(player, further);
  await player.sees("The file is newer");
  expect(await gamesOf(player)).toHaveLength(1);
  await player.press("Load the file as a second game");
  await player.press("Play on");
  expect((await player.ready()).players).toEqual(players);
  await player.goToFrontPage();

  const loaded = player.page.getByRole("listitem").filter({ hasText: "From a file" });
  await player.press(loaded.getByRole("button", { name: `Delete ${AMBUSH}` }));
  const back = await saveWith(player, "Save it to a file first");
  expect(playedIn(back).slice(0, playedIn(further).length)).toEqual(playedIn(further));
  await player.press("Delete it");
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
  await player.reload();
  expect((await gamesOf(player)).map(({ id }) => id)).toEqual([(JSON.parse(saved.toString()) as GameRecord).id]);
  expect(player.errors).toEqual([]);
});

test("games without links are found, saved with everything, and restored once: covered, or as a replay", async () => {
  const first = await visitor();
  const create = (scenario: string) => ask<CreatedGame>(first.page, "/games", "", { scenario, seed: 1 });
  const [, ended] = [await create("convoy-ambush"), await create("pitched-battle")];
  const [path, token] = [`/games/${ended.id}`, ended.seats.blue?.token];
  const { revision } = await ask<Picture>(first.page, path, token);
  await ask(first.page, `${path}/actions`, token, { revision, action: "resign" });
  const record = Buffer.from(JSON.stringify(await ask(first.page, `${path}/record`, token)));
  await first.reload();
  await first.press("Save and restore");
  const everything = await saveWith(first, "Save everything");
  await first.sees("with 2 games");
  await first.press("Close");
  const lost = first.page.getByRole("region", { name: "Other games in this browser" }).getByRole("listitem");
  await first.press(lost.filter({ hasText: AMBUSH }).getByRole("button", { name: "Open it" }));
  await first.sees("The game waits for");
  await first.press(first.page.getByRole("button", { name: /^I am/ }));
  await first.sees("This game has been saved to a file.");
  await first.press("Menu");
  await first.press("Save this game");
  await first.sees("so every player is told");

  const second = await visitor();
  await loadGame(second, record);
  await second.press("Watch the replay");
  await second.page.getByRole("slider", { name: "Point in the game" }).waitFor();
  await second.page.evaluate(() => (location.hash = "#/"));
  await second.press("Save and restore");
  for (const outcome of ["Loaded 1 game.", "Everything in that file is here already."]) {
    await pickWith(second, "Restore…", everything);
    await second.sees(outcome);
  }
  expect(await gamesOf(second)).toHaveLength(2);
  await second.press("Close");
  await second.press(second.page.getByRole("link", { name: `${AMBUSH} One device` }));
  await second.sees("Pass the device to");
  expect([...first.errors, ...second.errors]).toEqual([]);
});
