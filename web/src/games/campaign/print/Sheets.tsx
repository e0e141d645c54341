/** The sheets that are written on. */
import { numbered, type Page, type Part } from "../../../print/kit";
import { chunks, upTo } from "../../../print/paper";
import { numberSetting } from "../../../print/settings";
import { Blanks, PrintedTable, sentences } from "../../../print/Text";
import { capital } from "../../../words";
import { nameOf, NationName } from "../nations";
import { hitsInWords, troopsInWords } from "../Troops";
import type { Scenario, View } from "../wire";
import { amount, apWord, isHexMap, placeWord, seated, turnsInAYear } from "../words";
import { whereIs } from "./Tables";

const TURNS_ON_A_PAGE = 12;
const GROUPS_ON_A_PAGE = 16;
const SITES_ON_A_PAGE = 18;

/** The forces that the view holds: a nation's own, or all of them for an umpire. */
export function forceSheets(scenario: Scenario, { forces, turn }: View): Page[] {
  return Object.entries(forces).flatMap(([nation, { groups, ap }]) => {
    const rows = groups.map(({ number, hex, elements, ap }) => [
      number,
      <span class="unbroken">{whereIs(scenario, hex)}</span>,
      sentences(
        troopsInWords(
          { scenario, nation },
          elements.map(({ type }) => type),
        ),
        ...elements.map((element) => element.hits > 0 && `(${element.name}: ${hitsInWords(element)})`),
      ),
      ap,
    ]);
    const bodies = chunks(rows, GROUPS_ON_A_PAGE).map((some) => (
      <div class="upright">
        <p>
          <b>Secret.</b> In turn {turn} it has {scenario.own_units ? amount(scenario, ap) : `${ap} army points (AP)`}.{" "}
          <cite>C2</cite>
        </p>
        <PrintedTable
          heads={["Group", capital(placeWord(scenario)), "Troops", capital(apWord(scenario))]}
          rows={some}
          wordy={[1, 2]}
        />
      </div>
    ));
    return numbered(`Forces: ${nameOf(scenario, nation)}`, bodies);
  });
}

export function scoreSheets(scenario: Scenario): Page[] {
  const [nations, year] = [seated(scenario), turnsInAYear(scenario)];
  const heads = upTo(numberSetting(scenario, "turns")).map((turn) => (
    <>
      {turn} {year > 0 && <small>{scenario.seasons[(turn - 1) % year]?.name.slice(0, 3)}</small>}
    </>
  ));
  // On a map of places, many are only on the way to others.
  const held = scenario.map.sites.filter(({ points }) => isHexMap(scenario) || Object.values(points).some(Boolean));
  const first = Math.min(SITES_ON_A_PAGE, SITES_ON_A_PAGE + 8 - nations.length);
  const bodies = chunks(heads, TURNS_ON_A_PAGE).flatMap((turns) =>
    [held.slice(0, first), ...chunks(held.slice(first), SITES_ON_A_PAGE)].map((sites, at) => (
      <div class="upright">
        {at === 0 && (
          <>
            <h3>Each nation’s score so far</h3>
            <PrintedTable
              form
              heads={["Turn", ...turns]}
              rows={nations.map(({ id }) => [<NationName scenario={scenario} nation={id} />])}
            />
          </>
        )}
        <h3>Who controls each site</h3>
        <PrintedTable form heads={["Turn", ...turns]} rows={sites.map(({ name }) => [name])} />
      </div>
    )),
  );
  return numbered("Score sheet", bodies);
}

/** For a table that fights by the club's own battle rules. */
export function resultSheet(scenario: Scenario): Part {
  const hasHits = scenario.units.some(({ hits }) => hits > 1);
  const heads = scenario.bare_points
    ? ["Nation", "Points fielded", "Arrives", "Points lost"]
    : ["Unit", "Points", "Arrives", ...(hasHits ? ["Hits"] : []), "Destroyed", "Left field"];
  const body = (
    <div class="upright">
      <Blanks names={["Turn", "Battle of", "Winner"]} />
      {["Defender", "Attacker"].map((side) => (
        <div key={side} class="stack">
          <Blanks names={[side, "General"]} />
          <PrintedTable heads={heads} rows={[]} blanks={scenario.bare_points ? 4 : 11} />
        </div>
      ))}
    </div>
  );
  return {
    id: "result",
    name: "Battle sheet",
    about: "Both armies and their losses. Each battle takes a copy.",
    pages: () => [{ title: "Battle sheet", body }],
  };
}
