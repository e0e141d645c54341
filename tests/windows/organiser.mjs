// node organiser.mjs LINK: follows the link that a double click opened, saves a backup, puts it back while the server
// runs, and stops the server. Windows moves and deletes no file that is open, so each step tries that.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

const link = new URL(process.argv[2]);
const send = (path, token, body) =>
  fetch(new URL(`/api/v1${path}`, link), {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token}` },
    body: body instanceof ArrayBuffer ? body : JSON.stringify(body),
  });
async function ask(path, token, body) {
  const reply = await send(path, token, body);
  if (!reply.ok) assert.fail(`${path}: ${await reply.text()}`);
  return reply.json();
}

const { key } = await ask("/server/organiser", link.hash.split("=").at(-1), {});
const create = () => ask("/games", key, { scenario: "pitched-battle" });
const early = await create();
const backup = await (await send("/server/backup", key, {})).arrayBuffer();
const late = await create();

const { upload } = await ask("/server/upload", key, {});
await ask(`/server/upload/part?upload=${upload}&part=0`, key, backup);
await ask("/server/upload/check", key, { upload });
await ask("/server/restore", key, { upload });
let restored;
for (const end = Date.now() + 120_000; !restored; await pause(50)) {
  assert(Date.now() < end, "the server comes back");
  restored = (await ask("/server", key).catch(() => undefined))?.organiser.restored;
}
assert.equal(restored.fault, null);
assert.equal((await send(`/games/${early.id}`, early.host_token)).status, 200);
assert.equal((await send(`/games/${late.id}`, late.host_token)).status, 404);
await ask("/server/stop", key, {});
