/**
 * node bench/browser_speed.mjs PROGRAM ENGINE_FOLDER: the processor time that `quick` takes in the browser's engine,
 * against the native program's. Exits with 1 if it is over the target in any scenario.
 */
import { spawnSync } from "node:child_process";
import { openEngine } from "../tools/editions/engine.mjs";

const TARGET = 2.5;
const RUNS = 3;
/** About a second's worth, natively. */
const ACTIONS = 200_000;

const [program, folder] = process.argv.slice(2);
const engine = await openEngine(folder);
const median = (numbers) => numbers.sort((one, other) => one - other)[Math.floor(numbers.length / 2)];

function native(scenario, seat, games) {
  const command = [program, "simulate", scenario, "--games", games, "--bot", `${seat}=quick`, "--threads", 1, "--json"];
  const timed = ["-c", 'TIMEFORMAT="%U %S"; time "$@" 2>/dev/null', "-", ...command];
  const { stdout, stderr } = spawnSync("bash", timed, { encoding: "utf8", env: { ...process.env, LC_ALL: "C" } });
  const [user, system] = stderr.split(" ").map(Number);
  return { ...JSON.parse(stdout), seconds: user + system };
}

async function inEngine(scenario, seat, games) {
  const before = process.cpuUsage();
  const { digest } = await engine.study({ scenario, games, bots: { [seat]: "quick" } });
  const { user, system } = process.cpuUsage(before);
  return { digest, seconds: (user + system) / 1e6 };
}

for (const { name, seats } of (await engine.ask("/scenarios")).scenarios) {
  const sample = 4;
  const games = Math.ceil((sample * ACTIONS) / native(name, seats[0], sample).actions);
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const [own, web] = [native(name, seats[0], games), await inEngine(name, seats[0], games)];
    if (own.digest !== web.digest) throw new Error(`${name}: the two builds played different games`);
    runs.push({ own: own.seconds, web: web.seconds });
  }
  const [own, web] = [median(runs.map((run) => run.own)), median(runs.map((run) => run.web))];
  console.log(
    `${name}, ${games} games: ${own.toFixed(2)} s native, ${web.toFixed(2)} s, ${(web / own).toFixed(2)} times`,
  );
  if (web / own > TARGET) process.exitCode = 1;
}
