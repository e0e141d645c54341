/** What a designer might try next, whatever the game. */
import { repricing } from "./Earnings";
import type { LabClient, Studied, Suggestion } from "./evidence";
import { grouped, sideOf, standings, stated, titleOf, variantLabel } from "./figures";

/** Enough for a whisker of half the margin, and at least four times as many as there were. */
function moreGames({ findings, point }: Studied): Suggestion[] {
  if (!["unsure", "leans"].includes(point.fairness.verdict)) return [];
  const games = Number(Math.max(4 * point.games, (196 / findings.within) ** 2).toPrecision(2));
  return [
    { text: `Play ${grouped(games)} games. These ${grouped(point.games)} leave the verdict open.`, study: { games } },
  ];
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

/** A range that ends while the game is still getting fairer was too short. */
function widerRange({ findings, point }: Studied): Suggestion[] {
  const [axis, ...others] = findings.vary;
  const [first, last, best] = [axis?.values[0], axis?.values.at(-1), axis && point.values[axis.key]];
  if (!axis || others.length > 0 || typeof best !== "number" || point.fairness.verdict !== "uneven" || first === last)
    return [];
  const isAtAnEnd = best === last || (best === first && best > 0);
  return [
    {
      text: isAtAnEnd
        ? `Try ${axis.key} ${best === last ? "above" : "below"} ${best}, if the rules allow: the best value is at the end of the range.`
        : `Change something else as well: ${axis.key} alone cannot even this game.`,
    },
  ];
}

function adoption({ findings, point }: Studied): Suggestion[] {
  const own = findings.reference_is_own ? findings.points[findings.reference] : undefined;
  if (
    findings.vary.length === 0 ||
    point.fairness.verdict !== "even" ||
    ["even", "unsure"].includes(own?.fairness.verdict ?? "")
  )
    return [];
  return [{ text: `Play it with ${variantLabel(findings, point)}, in the scenario’s file or under “House rules”.` }];
}

function secondOpinion({ findings, point }: Studied): Suggestion[] {
  const seats = Object.keys(findings.bots);
  if (new Set(Object.values(findings.bots)).size > 1) {
    const text =
      "The seats had different bots, so this measures the bots as much as the scenario. Give every seat the same one to judge the scenario.";
    return [{ text, study: { bots: {} } }];
  }
  if (Object.values(findings.bots).some((bot) => bot.startsWith("strong"))) return [];
  const [leader = ""] = standings(findings, point);
  return [
    {
      text: `Ask better players. The bots play simply, and ${titleOf(findings, leader)} may fare otherwise against a plan. This is much slower.`,
      study: { games: 400, bots: Object.fromEntries(seats.map((seat) => [seat, "strong:30"])) },
    },
  ];
}

export function suggestionsFor(studied: Studied, lab: LabClient): Suggestion[] {
  return [
    ...adoption(studied),
    ...widerRange(studied),
    ...reinforcement(studied),
    ...(lab.suggest?.(studied) ?? []),
    ...moreGames(studied),
    ...repricing(studied.point),
    ...secondOpinion(studied),
  ];
}
