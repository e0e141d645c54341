/** What a report shows of a game for points. */
import { useSignal } from "@preact/signals";
import { polygon } from "../../art/plane";
import { centre, corners } from "../../hex/geometry";
import { Objectives } from "../../hex/Areas";
import { Ground, mapBox } from "../../hex/Ground";
import { Bars } from "../../lab/Bars";
import { Curve } from "../../lab/Curve";
import type { EditLink, StudyContext, Suggestion } from "../../lab/labClient";
import {
  amount,
  colourOf,
  labelOf,
  notesUnder,
  notesOn,
  plainUnit,
  intervalSide,
  withInterval,
  titleOf,
} from "../../lab/format";
import { HeatMap, frequencyHeat, type Patch } from "../../lab/Heat";
import { settingLink, settingOf } from "../../lab/editLinks";
import { Section } from "../../lab/Section";
import { rangeOf } from "../../lab/suggestions";
import type { Note, Variant } from "../../lab/wire";
import { RuleLink } from "../../ui/RuleBook";
import { Switch } from "../../ui/Switch";
import type { Scenario } from "./wire";

type Props = StudyContext<Scenario>;

const SCORE = plainUnit(1);
const SOURCES = { ground: "Ground held", kills: "Figures killed", heroes: "Bonus for heroes" };
const LEADS = {
  both: "On ground and on kills",
  ground: "On ground only",
  kills: "On kills only",
  neither: "On neither",
};
/** Under this part of all points, a way of scoring hardly matters. */
const SLIGHT = 0.1;

export function hexPatch(hex: string): Patch {
  return { d: polygon(corners(hex)), at: centre(hex) };
}

function barsOn(point: Variant, topic: string, labels: Record<string, string>) {
  return Object.entries(labels).flatMap(([subject, label]) => {
    const estimate = point.notes?.[topic]?.[subject];
    return estimate && estimate.value > 0 ? [{ label, estimate }] : [];
  });
}

function Scores(studied: Props) {
  const { findings, scenario, point } = studied;
  const by = useSignal("By seat");
  const series = (by.value === "By seat" ? findings.sides : findings.roles).map((name) => ({
    name: labelOf(findings, name),
    colour: colourOf(findings, scenario, name),
    marks: notesUnder(point, "score", name)
      .map(([round, estimate]) => ({ at: Number(round), estimate }))
      .sort((a, b) => a.at - b.at),
  }));
  return (
    <Section title="Where the points come from" of={studied}>
      <h3>A side’s points in a game</h3>
      <Bars bars={barsOn(point, "sources", SOURCES)} unit={SCORE} />
      <h3>Where the winner was ahead</h3>
      <Bars bars={barsOn(point, "led", LEADS)} most={1} />
      {series.some(({ marks }) => marks.length > 1) && (
        <>
          <h3>Points by round</h3>
          <p>
            The score at the end of each round in which ground scores, over the games that lasted so long.{" "}
            <RuleLink rule="G5" />
          </p>
          <Switch label="Scores" among={["By seat", "By zone"]} chosen={by} />
          <Curve series={series} across="Round" up="Score" unit={SCORE} />
        </>
      )}
    </Section>
  );
}

/** For each objective, the share of the scoring rounds in which the side from each zone held it. */
function holdings({ findings, scenario, point }: Props) {
  return scenario.map.objectives.map((objective, at) => ({
    ...objective,
    shares: findings.roles.flatMap((role): [string, Note][] => {
      const note = point.notes?.held?.[`${role} ${at}`];
      return note ? [[role, note]] : [];
    }),
  }));
}

function Holders(studied: Props) {
  const { findings, scenario } = studied;
  const objectives = holdings(studied).filter(({ shares }) => shares.length > 0);
  if (objectives.length === 0) return null;
  const bars = objectives.flatMap(({ name, shares }) =>
    shares.map(([role, estimate]) => ({
      label: name,
      aside: `from ${titleOf(findings, role)}`,
      estimate,
      colour: colourOf(findings, scenario, role),
    })),
  );
  return (
    <Section title="Who holds each objective" of={studied}>
      <p>
        The share of the scoring rounds in which the side from each zone held it. In the rest it was empty or contested.{" "}
        <RuleLink rule="G4" />
      </p>
      <Bars bars={bars} most={1} />
    </Section>
  );
}

export function PointsSections(studied: Props) {
  const { map } = studied.scenario;
  return (
    <>
      <Scores {...studied} />
      <Holders {...studied} />
      <Section title="On the map" of={studied}>
        <div class="heat-maps">
          <HeatMap
            title="Where figures fall"
            box={mapBox(map)}
            ground={
              <>
                <Ground map={map} />
                <Objectives objectives={map.objectives} />
              </>
            }
            {...frequencyHeat(notesOn(studied.point, "falls"), hexPatch, plainUnit(3), "the fallen")}
          >
            The darker a hex, the more figures died in it.
          </HeatMap>
        </div>
      </Section>
    </>
  );
}

function toArea(kind: "objective" | "zone", name: string, place: number): EditLink {
  return {
    target: { kind, name: name || kind, part: String(place) },
    label: `“${name || kind}” on the map`,
    inFiles: `the map’s ${kind} “${name}”`,
  };
}

function evenTheZones(studied: Props): Suggestion[] {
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

function idleObjectives(studied: Props): Suggestion[] {
  return holdings(studied).flatMap(({ name, shares }, at): Suggestion[] => {
    const held = shares.reduce((sum, [, { value }]) => sum + value, 0);
    if (shares.length === 0 || held >= 0.25) return [];
    const text = `“${name}” scores in only ${amount({ value: held })} of the rounds. Bring it nearer the zones, enlarge it, or make it worth more.`;
    return [{ text, editLinks: [toArea("objective", name, at)] }];
  });
}

function weighTheKills(studied: StudyContext): Suggestion[] {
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

export function suggestForPoints(studied: StudyContext): Suggestion[] {
  const typed = { ...studied, scenario: studied.scenario as unknown as Scenario };
  return [...evenTheZones(typed), ...idleObjectives(typed), ...weighTheKills(studied)];
}
