/** What a report shows of a game for points. */
import { useSignal } from "@preact/signals";
import { polygon } from "../../art/plane";
import { centre, corners } from "../../hex/geometry";
import { Objectives } from "../../hex/Areas";
import { Ground, mapBox } from "../../hex/Ground";
import { Bars } from "../../lab/Bars";
import { Curve } from "../../lab/Curve";
import type { StudyContext } from "../../lab/labClient";
import { colourOf, labelOf, marksOf, notesOn, notesUnder, plainUnit, titleOf } from "../../lab/format";
import { HeatMap, frequencyHeat, type Patch } from "../../lab/Heat";
import { Section } from "../../lab/Section";
import type { Variant } from "../../lab/wire";
import { RuleLink } from "../../ui/RuleBook";
import { Switch } from "../../ui/Switch";
import { holdings } from "./suggestions";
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
    marks: marksOf(notesUnder(point, "score", name)),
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
