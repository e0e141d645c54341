/** What a report shows of a campaign. */
import { Bars } from "../../lab/Bars";
import { Curve } from "../../lab/Curve";
import type { EditLink, LabClient, StudyContext, Suggestion } from "../../lab/labClient";
import {
  highestFirst,
  intervalSide,
  marksOf,
  NEUTRAL,
  notesOn,
  notesUnder,
  plainUnit,
  withInterval,
} from "../../lab/format";
import { HeatMap, frequencyHeat } from "../../lab/Heat";
import { settingLink, settingOf } from "../../lab/editLinks";
import { Section, WideTable } from "../../lab/Section";
import type { Note } from "../../lab/wire";
import { formatCount, percent } from "../../words";
import { TroopEarnings, troopPriceLink } from "../battle/ReportSections";
import { geometryOf, isPlaceMap } from "./geometry";
import { controlAtStart, Ground, magnificationFor } from "./Map";
import { placeOf } from "./nations";
import { Signs } from "./Sites";
import { isVast } from "./vastness";
import type { Scenario } from "./wire";
import { seated } from "./words";

type Props = StudyContext<Scenario>;

function Scores(studied: Props) {
  const { scenario, point } = studied;
  const series = seated(scenario).map(({ id, name, colour }) => ({
    name,
    colour,
    marks: marksOf(notesUnder(point, "scores", id)),
  }));
  const marks = marksOf(notesOn(point, "leader"));
  return (
    <Section title="Scores, turn by turn" of={studied}>
      <Curve series={series} across="Turn" up="Mean score" unit={plainUnit(1)} />
      {marks.length > 0 && (
        <>
          <h3>How early it is decided</h3>
          <Curve
            series={[{ name: "The leader wins", colour: NEUTRAL, marks }]}
            across="Turn"
            up="The sole leader goes on to win"
          />
        </>
      )}
    </Section>
  );
}

function Battles(studied: Props) {
  const { scenario, point } = studied;
  const { battles = {}, defended = {} } = point.notes ?? {};
  const fields = highestFirst(notesOn(point, "battles").filter(([hex]) => hex !== "all"));
  const [{ map }, { box, outline, centre }] = [scenario, geometryOf(scenario.map)];
  const shown = { scenario, control: controlAtStart(map), magnified: magnificationFor(map, 1000) };
  const bars = fields.slice(0, 6).map(([hex, estimate]) => ({
    label: placeOf(scenario, hex),
    aside: defended[hex] && `the defender holds ${withInterval(defended[hex])}`,
    estimate,
  }));
  return (
    <Section title="On the map" of={studied}>
      <HeatMap
        title="Where battles fall"
        box={box}
        ground={<Ground {...shown} />}
        signs={<Signs {...shown} reader={null} />}
        magnified={shown.magnified}
        {...frequencyHeat(
          fields,
          (hex) => ({ d: outline([hex]), at: centre(hex), name: isPlaceMap(map) ? placeOf(scenario, hex) : hex }),
          plainUnit(2),
          "the battles",
        )}
      >
        {battles.all &&
          defended.all &&
          `A campaign has ${withInterval(battles.all, plainUnit(1))} battles, and the defender holds the field in ${withInterval(defended.all)} of ${formatCount(defended.all.n)}.`}
      </HeatMap>
      {bars.length > 0 && <h3>Battles a campaign, on the commonest fields</h3>}
      <Bars bars={bars} unit={plainUnit(2)} />
    </Section>
  );
}

/** Where a column for each nation and a row for each site would be too many. */
function UsualHolders(studied: Props) {
  const { scenario, point } = studied;
  const { held = {}, raised = {}, spent = {} } = point.notes ?? {};
  const { sites } = scenario.map;
  return (
    <Section title="Who holds what at the end" of={studied}>
      <WideTable heads={["Nation", "Sites", "Most often gains", "AP raised", "AP lost"]}>
        {seated(scenario).map(({ id, name }) => {
          const shares = sites.map((site) => ({ ...site, share: held[`${id} ${site.hex}`]?.value ?? 0 }));
          const gains = shares
            .filter(({ control, share }) => control !== id && share > 0)
            .sort((a, b) => b.share - a.share);
          return (
            <tr key={id}>
              <th>{name}</th>
              <td>{shares.reduce((sum, { share }) => sum + share, 0).toFixed(1)}</td>
              <td>
                {gains
                  .slice(0, 3)
                  .map((site) => `${site.name} (${percent(site.share)})`)
                  .join(", ") || "none"}
              </td>
              <td>{raised[id] && withInterval(raised[id], plainUnit(0))}</td>
              <td>{spent[id] && withInterval(spent[id], plainUnit(0))}</td>
            </tr>
          );
        })}
      </WideTable>
    </Section>
  );
}

function FinalHoldings(studied: Props) {
  const { scenario, point } = studied;
  const { held = {}, raised = {}, spent = {} } = point.notes ?? {};
  const row = (name: string, cell: (nation: string) => string | undefined) => (
    <tr key={name}>
      <th>{name}</th>
      {seated(scenario).map(({ id }) => (
        <td key={id}>{cell(id)}</td>
      ))}
    </tr>
  );
  const share = (note: Note | undefined) => (note && note.value > 0 ? withInterval(note) : "never");
  if (isVast(scenario)) return <UsualHolders {...studied} />;
  return (
    <Section title="Who holds what at the end" of={studied}>
      <WideTable heads={["Site", ...seated(scenario).map(({ name }) => name)]}>
        {scenario.map.sites.map(({ name, hex }) => row(name, (id) => share(held[`${id} ${hex}`])))}
        {row("AP raised", (id) => raised[id] && withInterval(raised[id], plainUnit(0)))}
        {row("AP lost", (id) => spent[id] && withInterval(spent[id], plainUnit(0)))}
      </WideTable>
    </Section>
  );
}

/** A campaign whose winner is known half way leaves three players with little to play for. */
function suggest(studied: StudyContext): Suggestion[] {
  const marks = marksOf(notesOn(studied.point, "leader"));
  const settled = marks.find(
    ({ at, estimate }) => 2 * at <= (marks.at(-1)?.at ?? 0) && intervalSide(estimate, 0.75) > 0,
  );
  if (!settled) return [];
  const turns = Math.ceil(1.5 * settled.at);
  if (turns >= Number(settingOf(studied, "turns")?.value)) return [];
  const text = `Shorten it to ${turns} turns: the leader after turn ${settled.at} already wins ${withInterval(settled.estimate)} of the time.`;
  return [{ text, study: { settings: { turns } }, editLinks: [settingLink("turns")] }];
}

function toStartingArmy({ findings }: StudyContext, nation: string): EditLink {
  return {
    target: { kind: "nation", name: nation },
    label: `The starting army of ${findings.titles[nation] ?? nation}`,
    inFiles: `the army of the [[nation]] whose id is ${nation}`,
  };
}

export const lab: LabClient<Scenario> = {
  ReportSections: (studied) => (
    <>
      <Scores {...studied} />
      <Battles {...studied} />
      <FinalHoldings {...studied} />
      <TroopEarnings {...studied} />
    </>
  ),
  endings: {
    clear_lead: "by over a tenth",
    narrow_lead: "by a tenth or less",
    more_troops: "level, with more troops",
    shared: "the victory is shared",
    sudden: "a sudden victory",
  },
  round: "turn",
  form: { games: 400, vary: "turns", hasRoles: false },
  books: ["campaign", "battle"],
  armyLink: toStartingArmy,
  priceLink: (type) => troopPriceLink(type, "battle.troops"),
  suggest,
};
