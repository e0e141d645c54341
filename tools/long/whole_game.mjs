// node whole_game.mjs RUN DB: serves with RUN, then posts Blue's hints against the quick bot until someone has won.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";

const [run, db] = process.argv.slice(2);
const server = spawn(run, ["serve", "--port", "0", "--db", db], { stdio: ["ignore", "pipe", "inherit"] });
try {
  const { value: address } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  assert.match(address ?? "nothing", /^http:\/\/127\.0\.0\.1:\d+$/, "serve prints its address first");
  assert.match(await (await fetch(address)).text(), /<script/, "the client is served");

  let token = "";
  const ask = async (path, body) => {
    const response = await fetch(`${address}/api/v1${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!response.ok) assert.fail(`${path}: ${await response.text()}`);
    return response.json();
  };
  const created = await ask("/games", { scenario: "convoy-ambush", seats: { red: "bot:quick" }, seed: 1 });
  token = created.seats.blue.token;

  const game = `/games/${created.id}`;
  let picture = await ask(game);
  for (let steps = 0; !picture.over; ++steps) {
    assert(steps < 30_000, "the game ends");
    picture = picture.your_turn
      ? await ask(`${game}/actions`, { revision: picture.revision, action: (await ask(`${game}/hint`)).action })
      : await pause(20).then(() => ask(game));
  }
  assert.equal(picture.winners.length, 1, "one seat has won");
} finally {
  server.kill();
}
