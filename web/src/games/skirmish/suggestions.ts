/** What a report suggests that the designer try next. */
import type { EditLink, StudyContext, Suggestion } from "../../lab/labClient";
import { amount, fairBand, intervalSide, marksOf, notesOn, standings, titleOf, withInterval } from "../../lab/format";
import { settingLink, settingOf } from "../../lab/editLinks";
import { rangeOf } from "../../lab/suggestions";
import type { Note, Variant } from "../../lab/wire";
import { isForPoints } from "./Score";
import type { Scenario } from "./wire";

type Studied = StudyContext<Scenario>;

/** Before this, hardly a cart has left. */
const FEWEST_ROUNDS = 5;

export function clockOf(point: Variant) {
  const marks = marksOf(notesOn(point, "clock"));
  return marks.filter(({ at }) => at >= Math.min(FEWEST_ROUNDS, marks.length - 1));
}

/** What tips an ambush, the strongest first, each with how many times its value to search down and up. */
const LEVERS = [
  { key: "rounds", what: "round limit", down: 2, up: 1.6 },
  { key: "cart_wounds", what: "carts’ wounds", down: 4, up: 3, needs: "carts" },
  { key: "roadblock_wounds", what: "roadblock’s wounds", down: 4, up: 3, needs: "roadblock_hexes" },
];

function evenTheRoles(studied: Studied): Suggestion[] {
  const { findings, point } = studied;
  const lever = LEVERS.find(
    ({ key, needs = key }) => settingOf(studied, needs)?.value !== 0 && !findings.vary.some((axis) => axis.key === key),
  );
  const setting = lever && settingOf(studied, lever.key);
  if (!lever || !setting || !["uneven", "leans"].includes(point.fairness.verdict)) return [];
  const { key, value, min = 1, max = Infinity } = setting;
  const range = rangeOf(
    Math.max(min, Math.floor(Number(value) / lever.down)),
    Math.min(max, Math.ceil(Number(value) * lever.up)),
  );
  const helped = standings(findings, point)[0] === "protector" ? "Destroyer" : "Protector";
  const text = `Help the ${helped}: search for the ${lever.what} that would even the roles.`;
  return [{ text, study: { command: "balance", vary: { [key]: range } }, editLinks: [settingLink(key)] }];
}

function allowTime({ findings, point }: Studied): Suggestion[] {
  const [{ from }, clock] = [fairBand(findings), clockOf(point)];
  const enough = clock.find(({ estimate }) => estimate.value >= from);
  const short = clock.findLast(({ estimate }) => estimate.value < from);
  if (!enough || !short) return [];
  const text = `Allow time for at least ${enough.at} rounds, with enough minutes on the clock or with none. If it stops the game after ${short.at}, the Protector wins only ${withInterval(short.estimate)}.`;
  return [{ text, editLinks: [settingLink("minutes")] }];
}

/** Under this part of all points, a way of scoring hardly matters. */
const SLIGHT = 0.1;

/** For each objective, the share of the scoring rounds in which the side from each zone held it. */
export function holdings({ findings, scenario, point }: Studied) {
  return scenario.map.objectives.map((objective, at) => ({
    ...objective,
    shares: findings.roles.flatMap((role): [string, Note][] => {
      const note = point.notes?.held?.[`${role} ${at}`];
      return note ? [[role, note]] : [];
    }),
  }));
}

function toArea(kind: "objective" | "zone", name: string, place: number): EditLink {
  return {
    target: { kind, name: name || kind, part: String(place) },
    label: `“${name || kind}” on the map`,
    inFiles: `the map’s ${kind} “${name}”`,
  };
}

function evenTheZones(studied: Studied): Suggestion[] {
  const { findings, scenario, point } = studied;
  const par = (1 - point.rates.draws.value) / 2 + findings.within / 100;
  return findings.roles.flatMap((role, zone): Suggestion[] => {
    const rate = point.rates.roles[role];
    if (!rate || intervalSide(rate, par) <= 0) return [];
    const lead = `The side in ${titleOf(findings, role)} wins ${withInterval(rate)}.`;
    const [best] = holdings(studied)
      .map(({ name, shares }, at) => ({ name, at, held: shares.find(([holder]) => holder === role)?.[1].value ?? 0 }))
      .sort((one, other) => other.held - one.held);
    if (!best?.held) {
      const text = `${lead} Move that zone, or give it less cover.`;
      return [{ text, editLinks: [toArea("zone", scenario.map.zones[zone]?.name ?? "", zone)] }];
    }
    const text = `${lead} It holds “${best.name}” most: move that away from it, or make it worth less.`;
    return [{ text, editLinks: [toArea("objective", best.name, best.at)] }];
  });
}

function idleObjectives(studied: Studied): Suggestion[] {
  return holdings(studied).flatMap(({ name, shares }, at): Suggestion[] => {
    const held = shares.reduce((sum, [, { value }]) => sum + value, 0);
    if (shares.length === 0 || held >= 0.25) return [];
    const text = `“${name}” scores in only ${amount({ value: held })} of the rounds. Bring it nearer the zones, enlarge it, or make it worth more.`;
    return [{ text, editLinks: [toArea("objective", name, at)] }];
  });
}

function weighTheKills(studied: Studied): Suggestion[] {
  const source = (name: string) => studied.point.notes?.sources?.[name]?.value ?? 0;
  const [ground, kills] = [source("ground"), source("kills") + source("heroes")];
  const slighter = Math.min(ground, kills) / (ground + kills);
  const { key = "", value = 0, max = Infinity } = settingOf(studied, "kill_points") ?? {};
  const now = Number(value);
  const [from, to] = ground < kills ? [now, Math.min(max, 4 * now)] : [Math.ceil(now / 4), now];
  if (!(slighter > 0 && slighter < SLIGHT) || from === to) return [];
  const [what, way] = ground < kills ? ["Ground earns", "Raise"] : ["Kills earn", "Lower"];
  const text = `${what} only ${amount({ value: slighter })} of the points. ${way} ${key} if both should matter.`;
  return [
    {
      text,
      study: { command: "sweep", games: 400, vary: { [key]: rangeOf(from, to, 6) } },
      editLinks: [settingLink(key)],
    },
  ];
}

export function suggest(studied: Studied): Suggestion[] {
  if (isForPoints(studied.scenario))
    return [evenTheZones, idleObjectives, weighTheKills].flatMap((each) => each(studied));
  return studied.findings.between === "roles" ? [...evenTheRoles(studied), ...allowTime(studied)] : [];
}
