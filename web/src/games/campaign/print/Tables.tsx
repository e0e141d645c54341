/** The scenario's tables: those that all share, and each nation's own. */
import { numbered, type Page } from "../../../print/kit";
import { chunks } from "../../../print/paper";
import { numberSetting } from "../../../print/settings";
import { PrintedTable, Topic } from "../../../print/Text";
import { capital } from "../../../words";
import { numbersOf, TROOP_HEADS } from "../../battle/print/Reference";
import { NationName, placeOf } from "../nations";
import { apOf, kindOf, tally, TroopChip, troopName, troopsInWords, UnitChip, type Owner } from "../Troops";
import type { Hex, Nation, Scenario, Site, UnitId } from "../wire";
import { amount, diceOfLosses, isHexMap, placeWord, seated, uses, whenSitesScore } from "../words";
import { hasVoyages } from "./Turn";

const SITES_ON_A_PAGE = 24;
const ROWS_ON_A_PAGE = 12;

const SIGHTS: Record<Scenario["sights"][number], string> = {
  missed: "It is missed.",
  doubled: "It is seen as two silhouettes.",
  silhouette: "Its silhouette is seen.",
  type: "Its type is seen.",
};

function dieFor(rows: unknown[]): string {
  return `D${rows.length}`;
}

export function whereIs(scenario: Scenario, hex: Hex): string {
  const name = placeOf(scenario, hex);
  return name === hex || !isHexMap(scenario) ? name : `${name} (${hex})`;
}

function Rolls({ scenario }: { scenario: Scenario }) {
  const { sights, storms, silhouettes, units } = scenario;
  const storm = ({ crosses, dice }: Scenario["storms"][number]) =>
    `It ${crosses ? "crosses" : "lands back where it sailed"}${dice > 0 ? `, and loses ${diceOfLosses(scenario, dice)}` : ""}.`;
  const shapedLike = (shape: string) => units.filter(({ id }) => silhouettes[id] === shape);
  const shapes = scenario.bare_points ? [] : [...new Set(Object.values(silhouettes))].flatMap((shape) => shape ?? []);
  return (
    <>
      <div class="abreast">
        <Topic name="Spotting" lines={[["C8", "Roll in secret for each foreign element."]]}>
          <PrintedTable
            heads={[dieFor(sights), "The element"]}
            rows={sights.map((sight, at) => [at + 1, SIGHTS[sight]])}
            wordy={[1]}
          />
        </Topic>
        {hasVoyages(scenario) && (
          <Topic name="Storms" lines={[["C12", "Roll in secret for a group that sails."]]}>
            <PrintedTable
              heads={[dieFor(storms), "The group"]}
              rows={storms.map((row, at) => [at + 1, storm(row)])}
              wordy={[1]}
            />
          </Topic>
        )}
      </div>
      <Topic
        name="Silhouettes"
        lines={shapes.map((shape) => [
          "",
          <>
            <b>{capital(shape)}:</b>{" "}
            {shapedLike(shape)
              .map(({ name }) => name.toLowerCase())
              .join(", ")}
            .
          </>,
        ])}
      />
    </>
  );
}

/** With more nations than this, a site's points are one column. */
const MOST_COLUMNS = 8;

function worthInWords(scenario: Scenario, { points }: Site): string {
  const values = seated(scenario).map(({ id }) => points[id] ?? 0);
  const [usual] = tally(values).sort(([, one], [, other]) => other - one)[0] ?? [0];
  const others = seated(scenario).filter((_, at) => values[at] !== usual);
  return [usual, ...others.map(({ id, name }) => `${points[id] ?? 0} to ${name}`)].join("; ");
}

/** A club's own units, which all nations share. */
function unitTables(scenario: Scenario): Page[] {
  if (!scenario.own_units || scenario.bare_points) return [];
  const columns = [
    ["Points", "ap", true],
    ["Hits", "hits", scenario.units.some(({ hits }) => hits > 1)],
    ["Strength", "strength", scenario.units.some(({ strength, ap }) => strength !== ap)],
    ["Price", "price", uses(scenario, "purchases")],
    ["Upkeep", "upkeep", uses(scenario, "upkeep")],
  ] as const;
  const shown = columns.filter(([, , isUsed]) => isUsed);
  const rows = scenario.units.map((unit) => [
    <span class="legend">
      <UnitChip unit={unit} silhouette={scenario.silhouettes[unit.id]} />
      <b>{unit.name}</b>
    </span>,
    kindOf(unit),
    ...shown.map(([, key]) => unit[key] ?? `${numberSetting(scenario, "upkeep_percent")}% of price`),
  ]);
  const bodies = chunks(rows, SITES_ON_A_PAGE).map((some) => (
    <PrintedTable heads={["Unit", "Kind", ...shown.map(([head]) => head)]} rows={some} wordy={[0, 1]} />
  ));
  return numbered("Units", bodies);
}

export function sharedTables(scenario: Scenario): Page[] {
  const named = (nation: string) => <NationName scenario={scenario} nation={nation} />;
  const [nations, { sites }, onHexes] = [seated(scenario), scenario.map, isHexMap(scenario)];
  const differs = sites.some(({ points }) => new Set(nations.map(({ id }) => points[id])).size > 1);
  const isByNation = nations.length <= MOST_COLUMNS && (differs || onHexes);
  const rows = sites.map((site) => [
    <>
      <b>{site.name}</b>
      {site.port && ", a port"}
    </>,
    ...(onHexes ? [site.hex] : []),
    site.control ? named(site.control) : "–",
    ...(isByNation ? nations.map(({ id }) => site.points[id] ?? 0) : [worthInWords(scenario, site)]),
  ]);
  const when = whenSitesScore(scenario).replace(/^a /, "every ");
  const bodies = chunks(rows, SITES_ON_A_PAGE).map((some, at) => (
    <div class="upright">
      <Topic name="Victory points" lines={[["C22", `What each site gives the nation that controls it, ${when}.`]]}>
        <PrintedTable
          heads={[
            "Site",
            ...(onHexes ? ["Hex"] : []),
            "Held at first by",
            ...(isByNation ? nations.map(({ id }) => named(id)) : ["Points"]),
          ]}
          rows={some}
          wordy={[0, onHexes ? 2 : 1]}
        />
      </Topic>
      {at === 0 && <Rolls scenario={scenario} />}
    </div>
  ));
  return [...numbered("Tables", bodies), ...unitTables(scenario)];
}

export function nationTables(scenario: Scenario, nation: Nation): Page[] {
  const { id, name, summary, centres, army, recruits, figures } = nation;
  const owner: Owner = { scenario, nation: id };
  const force = (troops: UnitId[]) => (
    <>
      {troopsInWords(owner, troops)}{" "}
      {!scenario.bare_points && (
        <small class="unbroken">({amount(scenario, apOf(scenario, troops)).replace(" ", "\u00a0")})</small>
      )}
    </>
  );
  const used = new Set([...army, ...recruits.flat()].flatMap(({ troops }) => troops));
  const profiles = (scenario.own_units ? [] : scenario.troops)
    .filter(({ type }) => used.has(type) || figures?.[type])
    .map((troop) => [
      <span class="legend">
        <TroopChip {...owner} type={troop.type} />
        <b>{troopName(owner, troop.type)}</b>
      </span>,
      `${troop.name}, ${troop.class}`,
      ...numbersOf(troop),
      ...(figures ? [figures[troop.type] ?? 0] : []),
    ]);
  const owned = Object.entries(figures ?? {}).map(([type, count]) => `${count} ${troopName(owner, type)}`);
  const rolls = recruits.map((row, face) => [
    face + 1,
    ...centres.map((centre) => force(row.filter(({ hex }) => hex === centre).flatMap(({ troops }) => troops))),
  ]);
  if (rolls.length + army.length === 0) return [];
  const bodies = (rolls.length > 0 ? chunks(rolls, ROWS_ON_A_PAGE) : [[]]).map((some, at) => (
    <div class="upright">
      <p class="lead">{summary}</p>
      {some.length > 0 && (
        <Topic name="Recruitment" lines={[["C4", "Roll in secret at the start of each turn."]]}>
          <PrintedTable
            heads={[dieFor(recruits), ...centres.map((hex) => whereIs(scenario, hex))]}
            rows={some}
            wordy={centres.map((_, column) => column + 1)}
          />
        </Topic>
      )}
      {at === 0 && army.length > 0 && (
        <Topic name="At the start" lines={[]}>
          <PrintedTable
            heads={["Group", capital(placeWord(scenario)), "Troops"]}
            rows={army.map(({ hex, troops }, group) => [
              group + 1,
              <span class="unbroken">{whereIs(scenario, hex)}</span>,
              force(troops),
            ])}
            wordy={[1, 2]}
          />
        </Topic>
      )}
      {at === 0 && profiles.length > 0 && (
        <Topic name="Its troops" lines={[]}>
          <PrintedTable
            heads={["Name", "Type", ...TROOP_HEADS, ...(figures ? ["Figures"] : [])]}
            rows={profiles}
            wordy={[0, 1]}
          />
        </Topic>
      )}
      {at === 0 && scenario.own_units && figures && <Topic name="Its figures" lines={[["C24", owned.join(", ")]]} />}
    </div>
  ));
  return numbered(`Tables: ${name}`, bodies);
}
