/** What a designer might try next, whatever the game. */
import { formatCount } from "../words";
import { repricing } from "./Earnings";
import { settingLink, settingOf } from "./editLinks";
import { intervalSide, standings, titleOf, withInterval } from "./format";
import type { EditLink, LabClient, StudyContext, Suggestion } from "./labClient";

/** The most that a study in the browser may play. */
const MOST_GAMES = 200_000;

/** As `--vary` takes it, with a step if it would have too many values. */
export function rangeOf(from: number, to: number, mostSteps = 30): string {
  const step = Math.ceil((to - from) / mostSteps);
  return `${from}..${to}${step > 1 ? `:${step}` : ""}`;
}

/** To a setting, or to a seat's army for "SEAT.UNIT" and for a list that no setting names. */
function editLinksFor(studied: StudyContext, lab: LabClient, key: string): EditLink[] {
  const [, seat, unit = ""] = /^([^.]*)(?:\.(.*)|_army)$/.exec(key) ?? [];
  const link = settingOf(studied, key) ? settingLink(key) : seat && lab.armyLink(studied, seat, unit);
  return link ? [link] : [];
}

/** A suggestion to edit the scenario, or none if it has no link. */
function change(text: string, [link, ...more]: EditLink[]): Suggestion[] {
  return link ? [{ text, editLinks: [link, ...more] }] : [];
}

/** Enough games for an interval of half the margin, and well over the number played. */
function moreGames({ findings, point }: StudyContext): Suggestion[] {
  const enough = (least: number) => Number(Math.max(least, (196 / findings.within) ** 2).toPrecision(2));
  if (point.doubt === "few_games") {
    const wanted = enough(4 * point.games);
    const games = point.games < MOST_GAMES ? Math.min(wanted, MOST_GAMES) : wanted;
    return [{ text: `Play ${formatCount(games)} games: the verdict is still open.`, study: { games } }];
  }
  if (point.doubt !== "few_better_games") return [];
  const better_games = enough(2 * (point.levels.at(-1)?.games ?? 0));
  const text = `Let the better players have up to ${formatCount(better_games)} games: the verdict is still open. This is much slower.`;
  return [{ text, study: { games: point.games, better_games } }];
}

/** More of the unit that the weakest seat has most of. */
function reinforcement(studied: StudyContext, lab: LabClient): Suggestion[] {
  const { findings, point } = studied;
  const seats = Object.entries(point.rates.seats).sort(([, a], [, b]) => a.value - b.value);
  const [side, rate] = seats[0] ?? [];
  const par = (1 - point.rates.draws.value) * (1 / seats.length - findings.within / 100);
  const areBotsAlike = new Set(Object.values(findings.bots)).size === 1;
  // A seat that always has the same role says nothing of its army.
  const hasOneRole =
    findings.between === "roles" && Object.keys(point.rates.seats_in_roles[side ?? ""] ?? {}).length < 2;
  if (
    !side ||
    !rate ||
    rate.value >= par ||
    intervalSide(rate, (1 - point.rates.draws.value) / seats.length) === 0 ||
    !areBotsAlike ||
    hasOneRole
  )
    return [];
  const [key, count] = Object.entries(findings.counts)
    .filter(([unit]) => unit.startsWith(`${side}.`) && !findings.vary.some((axis) => axis.key === unit))
    .sort(([, a], [, b]) => b - a)[0] ?? ["", 0];
  if (!key || findings.vary.some((axis) => axis.key === `${side}_army`)) return [];
  return [
    {
      text: `Strengthen ${titleOf(findings, side)}, who won ${withInterval(rate)} of all games. Search for the number of ${key.slice(side.length + 1).replaceAll("-", " ")} that would even it; there are ${count} now.`,
      study: {
        command: "balance",
        vary: { [key]: `${count}..${count + 6}` },
        ...(findings.between === "roles" && { between: "seats" }),
      },
      editLinks: editLinksFor(studied, lab, key),
    },
  ];
}

/** Where to look when no value of the one setting will do. */
export function furtherValues(studied: StudyContext, lab: LabClient): Suggestion[] {
  const { findings, point } = studied;
  const [axis, ...others] = findings.vary;
  if (!axis || others.length > 0 || typeof axis.values[0] !== "number" || point.fairness.verdict !== "uneven")
    return [];
  const [{ key }, [leader = ""]] = [axis, standings(findings, point)];
  const editLinks = editLinksFor(studied, lab, key);
  const search = (text: string, from: number, to: number): Suggestion[] => [
    { text, study: { command: "balance", vary: { [key]: rangeOf(from, to) } }, editLinks },
  ];
  const marks = findings.points.flatMap(({ values, fairness: { shares, decided } }) => {
    const share = shares[leader];
    return share && decided > 0
      ? [{ at: Number(values[key]), share, side: intervalSide(share, 1 / findings.contenders.length) }]
      : [];
  });
  for (const [place, high] of marks.entries()) {
    const low = marks[place - 1];
    if (!low || low.side * high.side >= 0) continue;
    if (high.at - low.at > 1)
      return search(`Search ${key} between ${low.at} and ${high.at}, where the lead changes hands.`, low.at, high.at);
    return change(`Take ${key} = ${low.at} or ${high.at}: one step tips the game, so it can do no more.`, editLinks);
  }
  const [first, last] = [marks[0], marks.at(-1)];
  if (!first || !last) return [];
  // As far again each way, where the rules allow. A count has no setting to say so.
  const { min = 0, max = 999 } = settingOf(studied, key) ?? {};
  const reach = Math.max(3, last.at - first.at);
  const [least, most] = [Math.max(min, first.at - reach), Math.min(max, last.at + reach)];
  // Only a curve that surely falls towards the best value, at its end, says which way to go.
  const [near, far] = point.values[key] === last.at ? [last, first] : [first, last];
  if (near.at === point.values[key] && intervalSide(far.share, near.share.high ?? 1) > 0) {
    const [way, from, to] = near === last ? (["above", last.at, most] as const) : (["below", least, first.at] as const);
    return from < to ? search(`Try ${key} ${way} ${near.at}: the game grows fairer that way.`, from, to) : [];
  }
  if (least === first.at && most === last.at) return [];
  return search(`Try ${key} from ${least} to ${most}: the values so far do not even the game.`, least, most);
}

export function adoption(studied: StudyContext, lab: LabClient): Suggestion[] {
  const { findings, point } = studied;
  const own = findings.reference_is_own ? findings.points[findings.reference] : undefined;
  if (
    findings.vary.length === 0 ||
    point.verdict !== "fair" ||
    (own && own.levels.every(({ fairness }) => ["even", "unsure"].includes(fairness.verdict)))
  )
    return [];
  // What was changed for every game is a part of the answer too.
  const values = { ...findings.settings, ...point.values };
  const keys = Object.keys(values);
  const isOfAList = keys.some((key) => key.includes(".")) || findings.vary.some(({ files }) => files.length > 0);
  const advice = isOfAList
    ? " Copy an army first if another seat has it too, and raise the limit of points if it no longer fits."
    : " Set that in the scenario, or for one game under “House rules”.";
  const editLinks = keys.flatMap((key) => editLinksFor(studied, lab, key));
  return change(`Play it with ${keys.map((key) => `${key} = ${values[key] ?? ""}`).join(", ")}.${advice}`, editLinks);
}

/** For when the better players' games have ruled out the value that the search chose. */
function runnerUp(studied: StudyContext, lab: LabClient): Suggestion[] {
  const [{ runner_up: value, vary }, key = ""] = [studied.findings, studied.findings.vary[0]?.key];
  if (value === undefined || vary[0]?.files.includes(value)) return [];
  const text = `Simulate ${key} = ${value}, which no level of play has ruled out.`;
  return [{ text, study: { settings: { [key]: value } }, editLinks: editLinksFor(studied, lab, key) }];
}

function secondOpinion({ findings, point }: StudyContext): Suggestion[] {
  const study = { bots: {}, better_games: undefined };
  if (point.doubt === "mixed_bots") {
    const text =
      "The seats had different bots, so this measures the bots as much as the scenario. Let the lab choose them, to judge the scenario.";
    return [{ text, study }];
  }
  if (findings.levels.some(({ bot }) => bot.startsWith("strong")) && point.doubt !== "weak_play") return [];
  const [leader = ""] = standings(findings, point);
  const text = `Ask better players too. These bots play simply, and ${titleOf(findings, leader)} may fare otherwise against a plan.`;
  return [{ text, study }];
}

/** Ways to even the game, for the level of play at which it is uneven: the best, if that depends on skill. */
export function remedies(studied: StudyContext, lab: LabClient): Suggestion[] {
  const { findings, point } = studied;
  const uneven = point.levels.filter(({ fairness }) => fairness.verdict === "uneven");
  const level = (point.verdict === "depends_on_skill" ? uneven.at(-1) : uneven[0]) ?? point.levels[0];
  const atLevel = { ...studied, point: { ...point, ...(level && { rates: level.rates, fairness: level.fairness }) } };
  const suggested = lab.suggest?.(atLevel) ?? [];
  if (!level || level === point.levels[0]) return [...reinforcement(atLevel, lab), ...suggested];
  // The better players' games are too few to look for a second fault in.
  const found = findings.between === "seats" ? [...reinforcement(atLevel, lab), ...suggested] : suggested;
  const bots = Object.fromEntries(Object.keys(findings.bots).map((seat) => [seat, level.bot]));
  return [
    {
      text: `See how better players win: this gives the maps and endings of their games. It is much slower.`,
      study: { games: 200, bots, better_games: undefined },
    },
    ...found.map((each) =>
      each.study
        ? {
            ...each,
            text: `${each.text} This is for better players, and may spoil the game for beginners.`,
            study: { ...each.study, games: 100, bots, better_games: undefined },
          }
        : each,
    ),
  ];
}

export function suggestionsFor(studied: StudyContext, lab: LabClient): Suggestion[] {
  return [
    ...adoption(studied, lab),
    ...runnerUp(studied, lab),
    ...furtherValues(studied, lab),
    ...remedies(studied, lab),
    ...moreGames(studied),
    ...repricing(studied, lab),
    ...secondOpinion(studied),
  ];
}
