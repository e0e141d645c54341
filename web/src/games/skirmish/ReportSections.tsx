/** What a report shows of a skirmish. */
import { suggest } from "./suggestions";
import { useSignal } from "@preact/signals";
import { middle, polygon } from "../../art/plane";
import { centre } from "../../hex/geometry";
import { Ground, mapBox } from "../../hex/Ground";
import { Curve } from "../../lab/Curve";
import { Earnings } from "../../lab/Earnings";
import type { EditLink, LabClient, StudyContext } from "../../lab/labClient";
import {
  colourOf,
  fairBand,
  highestFirst,
  intervalSide,
  notesOn,
  notesUnder,
  plainUnit,
  withInterval,
} from "../../lab/format";
import { FEWEST_TRIES, HeatMap, winRateHeat, frequencyHeat, type Contrast, type Patch } from "../../lab/Heat";
import { readyArmyLink } from "../../lab/editLinks";
import { Section } from "../../lab/Section";
import type { Note } from "../../lab/wire";
import { RuleLink } from "../../ui/RuleBook";
import { Switch } from "../../ui/Switch";
import { formatCount } from "../../words";
import { FigureCounter } from "./Counters";
import { hexPatch, PointsSections } from "./PointsSections";
import { isForPoints } from "./Score";
import { clockOf } from "./suggestions";
import type { Scenario } from "./wire";

type Props = StudyContext<Scenario>;

function Clock(studied: Props) {
  const { findings, scenario, point } = studied;
  const marks = clockOf(point);
  const series = [{ name: "The Protector wins", colour: colourOf(findings, scenario, "protector"), marks }];
  return (
    <Section title="If the clock runs out early" of={studied}>
      <p>
        At a real table the time limit may end the game before the last round. <RuleLink rule="A15" /> These are the
        same games, cut short: the Protector’s chance if only so many rounds are played.
      </p>
      <Curve
        open
        series={series}
        across="Rounds that the clock allows"
        up="The Protector wins"
        band={fairBand({ ...findings, contenders: findings.roles })}
      />
    </Section>
  );
}

/** Sites overlap, so each is a bar along its hexes. */
function roadblockPatch(site: string): Patch {
  const centres = site.split(" ").map(centre);
  const [at, from, to] = [middle(centres), centres[0], centres.at(-1)];
  if (!from || !to) return { d: "", at };
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(14 * (from.y - to.y)) / length, (14 * (to.x - from.x)) / length];
  const side = (sign: number) => centres.map(({ x, y }) => ({ x: x + sign * dx, y: y + sign * dy }));
  return { d: polygon([...side(1), ...side(-1).reverse()]), at };
}

function extremes(sites: [string, Note][], usual: number): string {
  // Ranked by what is sure of them, so that a lucky site that was seldom tried does not lead.
  const tried = sites.filter(([, { n }]) => n >= FEWEST_TRIES);
  const [best] = tried
    .filter(([, note]) => intervalSide(note, usual) > 0)
    .sort(([, a], [, b]) => (b.low ?? 0) - (a.low ?? 0));
  const [worst] = tried
    .filter(([, note]) => intervalSide(note, usual) < 0)
    .sort(([, a], [, b]) => (a.high ?? 1) - (b.high ?? 1));
  if (!best && !worst) return "No site surely does better or worse than the rest.";
  const told = (rank: string, site: [string, Note] | undefined) =>
    site
      ? `${rank} for the Destroyer: ${site[0].replaceAll(" ", "–")}, ${withInterval(site[1])} of ${formatCount(site[1].n)} games. `
      : "";
  return `${told("Best", best)}${told("Worst", worst)}About one site in twenty stands out by luck alone.`;
}

function hottest(notes: [string, Note][]): string {
  return `Most often in ${highestFirst(notes)
    .slice(0, 3)
    .map(([hex]) => hex)
    .join(", ")}.`;
}

function Maps(studied: Props) {
  const { findings, scenario, point } = studied;
  const entries = notesOn(point, "entry").map(([route, note]) => ({
    route,
    note,
    name: `Carts enter at the ${scenario.map.road_ends[Number(route)]?.name ?? route} end`,
  }));
  const picked = useSignal([...entries].sort((a, b) => b.note.n - a.note.n)[0]?.name ?? "");
  const entry = entries.find(({ name }) => name === picked.value) ?? entries[0];
  if (!entry) return null;
  const map = { box: mapBox(scenario.map), ground: <Ground map={scenario.map} /> };
  const on = (topic: string) => notesUnder(point, topic, entry.route);
  const pole = (role: string) => ({ name: findings.titles[role] ?? role, colour: colourOf(findings, scenario, role) });
  const contrast: Contrast = { usual: 1 - entry.note.value, poles: [pole("protector"), pole("destroyer")] };
  return (
    <Section title="On the map" of={studied}>
      {entries.length > 1 && <Switch label="Road end" among={entries.map(({ name }) => name)} chosen={picked} />}
      <p>
        {entry.name} in {formatCount(entry.note.n)} games, of which the Protector wins {withInterval(entry.note)}. The
        number on a site is the Destroyer’s share of the games in which it was used; grey sites were used in fewer than{" "}
        {FEWEST_TRIES}.
      </p>
      <div class="heat-maps">
        <HeatMap
          title="Where carts die"
          {...map}
          {...frequencyHeat(on("wrecks"), hexPatch, plainUnit(3), "the wrecks")}
        >
          {hottest(on("wrecks"))}
        </HeatMap>
        <HeatMap
          title="Where figures fall"
          {...map}
          {...frequencyHeat(on("falls"), hexPatch, plainUnit(3), "the fallen")}
        >
          {hottest(on("falls"))}
        </HeatMap>
        <HeatMap
          title="Which roadblock sites win"
          {...map}
          {...winRateHeat(on("roadblocks"), roadblockPatch, contrast)}
        >
          {extremes(on("roadblocks"), contrast.usual)}
        </HeatMap>
        <HeatMap title="Which token sites win" {...map} {...winRateHeat(on("tokens"), hexPatch, contrast)}>
          {extremes(on("tokens"), contrast.usual)}
        </HeatMap>
      </div>
    </Section>
  );
}

function ReportSections(studied: Props) {
  const picture = (name: string) => {
    const profile = studied.scenario.profiles.find((each) => each.name === name);
    return (
      profile && (
        <svg class="chip" viewBox="-27 -27 54 54" aria-hidden="true">
          <FigureCounter seat="blue" profile={profile} facing="N" />
        </svg>
      )
    );
  };
  const wrecking = (name: string) =>
    `${(studied.point.notes?.wrecking?.[name]?.value ?? 0).toFixed(2)} wounds to carts and roadblock`;
  const forPoints = isForPoints(studied.scenario);
  return (
    <>
      {forPoints ? (
        <PointsSections {...studied} />
      ) : (
        <>
          <Clock {...studied} />
          <Maps {...studied} />
        </>
      )}
      <Earnings
        {...studied}
        title="What each profile earns"
        currency="points"
        icon={picture}
        more={forPoints ? undefined : wrecking}
      >
        The enemy’s points that a figure destroys, for each point that it costs. A wound earns its part of the victim’s
        price.
      </Earnings>
    </>
  );
}

function toProfile(name: string): EditLink {
  return {
    target: { kind: "profile", name },
    label: `The points of ${name}`,
    inFiles: `the points of ${name}, in the profiles or in its army’s list`,
  };
}

export const lab: LabClient<Scenario> = {
  ReportSections,
  endings: {
    cart_exited: "a cart gets through",
    carts_destroyed: "the carts are wrecked",
    round_limit: "the rounds run out",
    clock: "the clock runs out",
    eliminated: "a side is wiped out",
    resigned: "a side resigns",
    outscored: "it has more points",
    tie_break: "the points are level, and it has killed more",
    level: "the points are level",
  },
  round: "round",
  form: { vary: "rounds" },
  books: ["skirmish"],
  applies: (rule, scenario) => !rule.startsWith(isForPoints(scenario) ? "A" : "G"),
  armyLink: readyArmyLink,
  priceLink: toProfile,
  suggest,
};
