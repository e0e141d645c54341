// node whole_game.mjs SCENARIO COMMAND...: runs a `serve` command on a free port, then posts one seat's hints against
// quick bots until the game is over. With --public-url it asks as a browser at that address would.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";

const [scenario, program, ...options] = process.argv.slice(2);
const server = spawn(program, [...options, "--port", "0"], { stdio: ["ignore", "pipe", "pipe"] });
const ended = once(server, "close");
let said = "";
server.stderr.on("data", (bytes) => (said += bytes));

async function creationKey() {
  for (let waits = 0; !/#key=\S+\n/.test(said); ++waits) {
    assert(waits < 500, "serve prints a link with the key");
    await pause(20);
  }
  return said.match(/#key=(\S+)/)[1];
}

try {
  const { value: address } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  assert.match(address ?? "nothing", /^http:\/\/[\d.]+:\d+$/, "serve prints its address first");
  const published = options.includes("--public-url");
  const site = new URL(published ? options[options.indexOf("--public-url") + 1] : address);
  let token = published ? await creationKey() : "";

  const send = async (path, body) => {
    const headers = { Host: site.host, Origin: site.origin, "Content-Type": "application/json" };
    if (token) headers.Authorization = `Bearer ${token}`;
    const sent = request({ host: "127.0.0.1", port: new URL(address).port, path, headers, method: body && "POST" });
    const [response] = await once(sent.end(JSON.stringify(body)), "response");
    const reply = await text(response);
    assert(response.statusCode < 300, `${path}: ${reply}`);
    return reply;
  };
  const ask = async (path, body) => JSON.parse(await send(`/api/v1${path}`, body));
  assert.match(await send("/"), /<script/, "the client is served");

  const [seat, ...others] = (await ask("/scenarios")).scenarios.find(({ name }) => name === scenario).seats;
  const seats = Object.fromEntries(others.map((other) => [other, "bot:quick"]));
  const created = await ask("/games", { scenario, seats, seed: 1 });
  token = created.seats[seat].token;
  assert.equal(created.seats[seat].url, `${site.origin}/#/game/${created.id}/${token}`);

  const game = `/games/${created.id}`;
  let picture = await ask(game);
  for (let steps = 0; !picture.over; ++steps) {
    assert(steps < 30_000, "the game ends");
    picture = picture.your_turn
      ? await ask(`${game}/actions`, await ask(`${game}/hint`))
      : await pause(10).then(() => ask(game));
  }
  assert.equal(picture.winners.length, 1, "one seat has won");
} finally {
  server.kill();
  await ended;
  process.stderr.write(said);
}
assert.equal(server.exitCode, 0, "SIGTERM stops the server cleanly");
