/** What a designer might try next, whatever the game. */
import { repricing } from "./Earnings";
import type { LabClient, Studied, Suggestion } from "./evidence";
import { grouped, sideOf, standings, stated, titleOf, variantLabel } from "./figures";

/** Enough for a whisker of half the margin, and well over what there was. */
function moreGames({ findings, point }: Studied): Suggestion[] {
  const enough = (least: number) => Number(Math.max(least, (196 / findings.within) ** 2).toPrecision(2));
  if (point.doubt === "few_games") {
    const games = enough(4 * point.games);
    return [{ text: `Play ${grouped(games)} games: the verdict is still open.`, study: { games } }];
  }
  if (point.doubt !== "few_better_games") return [];
  const better_games = enough(2 * (point.levels.at(-1)?.games ?? 0));
  const text = `Let the better players have up to ${grouped(better_games)} games: the verdict is still open. This is much slower.`;
  return [{ text, study: { games: point.games, better_games } }];
}

/** More of the unit that the weakest seat has most of. */
function reinforcement({ findings, point }: Studied): Suggestion[] {
  const seats = Object.entries(point.rates.seats).sort(([, a], [, b]) => a.value - b.value);
  const [side, rate] = seats[0] ?? [];
  const par = (1 - point.rates.draws.value) * (1 / seats.length - findings.within / 100);
  const areBotsAlike = new Set(Object.values(findings.bots)).size === 1;
  // A seat that always has the same role says nothing of its army.
  const isTypecast =
    findings.between === "roles" && Object.keys(point.rates.seats_in_roles[side ?? ""] ?? {}).length < 2;
  if (
    !side ||
    !rate ||
    rate.value >= par ||
    sideOf(rate, (1 - point.rates.draws.value) / seats.length) === 0 ||
    !areBotsAlike ||
    isTypecast
  )
    return [];
  const [key, count] = Object.entries(findings.counts)
    .filter(([unit]) => unit.startsWith(`${side}.`) && !findings.vary.some((axis) => axis.key === unit))
    .sort(([, a], [, b]) => b - a)[0] ?? ["", 0];
  if (!key || findings.vary.some((axis) => axis.key === `${side}_army`)) return [];
  return [
    {
      text: `Strengthen ${titleOf(findings, side)}, who won ${stated(rate)} of all games. Search for the number of ${key.slice(side.length + 1)} that would even it; there are ${count} now.`,
      study: {
        command: "balance",
        vary: { [key]: `${count}..${count + 6}` },
        ...(findings.between === "roles" && { between: "seats" }),
      },
    },
  ];
}

/** Where to look when no value of the one setting will do. */
export function furtherValues({ findings, point }: Studied): Suggestion[] {
  const [axis, ...others] = findings.vary;
  if (!axis || others.length > 0 || typeof axis.values[0] !== "number" || point.fairness.verdict !== "uneven")
    return [];
  const [{ key }, [leader = ""]] = [axis, standings(findings, point)];
  const marks = findings.points.flatMap(({ values, fairness: { shares, decided } }) => {
    const share = shares[leader];
    return share && decided > 0
      ? [{ at: Number(values[key]), share, side: sideOf(share, 1 / findings.contenders.length) }]
      : [];
  });
  for (const [place, high] of marks.entries()) {
    const low = marks[place - 1];
    if (!low || low.side * high.side >= 0) continue;
    if (high.at - low.at === 1)
      return [
        {
          text: `Take ${key} = ${low.at} or ${high.at}, and even the rest with another setting: one step tips the game.`,
        },
      ];
    const study = { command: "balance" as const, vary: { [key]: `${low.at}..${high.at}` } };
    return [{ text: `Search between ${low.at} and ${high.at}, where the lead changes hands.`, study }];
  }
  // Only a curve that surely falls towards the best value, at its end, says which way to go.
  const [first, last] = [marks[0], marks.at(-1)];
  const [near, far, way] = point.values[key] === last?.at ? [last, first, "above"] : [first, last, "below"];
  const isOnTheWay = near && far && near.at === point.values[key] && sideOf(far.share, near.share.high ?? 1) > 0;
  return [
    {
      text: isOnTheWay
        ? `Try ${key} ${way} ${near.at}, if the rules allow: the game grows fairer that way.`
        : `Try a wider range, or another setting: these values of ${key} do not even the game.`,
    },
  ];
}

export function adoption({ findings, point }: Studied): Suggestion[] {
  const own = findings.reference_is_own ? findings.points[findings.reference] : undefined;
  if (
    findings.vary.length === 0 ||
    point.verdict !== "fair" ||
    (own && own.levels.every(({ fairness }) => ["even", "unsure"].includes(fairness.verdict)))
  )
    return [];
  const isOfAList = findings.vary.some(
    ({ key, files }) => key.includes(".") || files.includes(point.values[key] ?? ""),
  );
  const where = isOfAList
    ? "An army is changed in the scenario’s own files; raise its limit of points if the army no longer fits."
    : "Set that in the scenario’s file, or under “House rules”.";
  return [{ text: `Play it with ${variantLabel(findings, point)}. ${where}` }];
}

function secondOpinion({ findings, point }: Studied): Suggestion[] {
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
export function remedies(studied: Studied, lab: LabClient): Suggestion[] {
  const { findings, point } = studied;
  const uneven = point.levels.filter(({ fairness }) => fairness.verdict === "uneven");
  const level = (point.verdict === "depends_on_skill" ? uneven.at(-1) : uneven[0]) ?? point.levels[0];
  const atLevel = { ...studied, point: { ...point, ...(level && { rates: level.rates, fairness: level.fairness }) } };
  const suggested = lab.suggest?.(atLevel) ?? [];
  if (!level || level === point.levels[0]) return [...reinforcement(atLevel), ...suggested];
  // The better players' games are too few to look for a second fault in.
  const found = findings.between === "seats" ? [...reinforcement(atLevel), ...suggested] : suggested;
  const bots = Object.fromEntries(Object.keys(findings.bots).map((seat) => [seat, level.bot]));
  return [
    {
      text: `See how better players win: this gives the maps and endings of their games. It is much slower.`,
      study: { games: 200, bots, better_games: undefined },
    },
    ...found.map(({ text, study }) =>
      study
        ? {
            text: `${text} This is for better players, and may spoil the game for beginners.`,
            study: { ...study, games: 100, bots, better_games: undefined },
          }
        : { text },
    ),
  ];
}

export function suggestionsFor(studied: Studied, lab: LabClient): Suggestion[] {
  return [
    ...adoption(studied),
    ...furtherValues(studied),
    ...remedies(studied, lab),
    ...moreGames(studied),
    ...repricing(studied.point),
    ...secondOpinion(studied),
  ];
}
