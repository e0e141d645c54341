/** The scenario's tables: those that all share, and each nation's own. */
import { numbered, type Page } from "../../../print/kit";
import { chunks } from "../../../print/paper";
import { PrintedTable, Topic } from "../../../print/Text";
import { capital } from "../../../words";
import { numbersOf, TROOP_HEADS } from "../../battle/print/Reference";
import type { TroopType } from "../../battle/wire";
import { NationName, placeOf } from "../nations";
import { TroopChip, troopName, troopsInWords, type Owner } from "../Troops";
import type { Hex, Nation, Scenario } from "../wire";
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
  return placeOf(scenario, hex) === hex ? hex : `${placeOf(scenario, hex)} (${hex})`;
}

function apOf({ troops }: Scenario, types: TroopType[]): number {
  return types.reduce((sum, type) => sum + (troops.find((troop) => troop.type === type)?.ap ?? 0), 0);
}

function Rolls({ scenario }: { scenario: Scenario }) {
  const { sights, storms, silhouettes, troops } = scenario;
  const storm = ({ crosses, dice }: Scenario["storms"][number]) =>
    `It ${crosses ? "crosses" : "lands back where it sailed"}${dice > 0 ? `, and loses ${dice}D6 AP` : ""}.`;
  const shapedLike = (shape: string) => troops.filter(({ type }) => silhouettes[type] === shape);
  const shapes = [...new Set(Object.values(silhouettes))];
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

export function sharedTables(scenario: Scenario): Page[] {
  const named = (nation: string) => <NationName scenario={scenario} nation={nation} />;
  const rows = scenario.map.sites.map(({ name, hex, port, control, points }) => [
    <>
      <b>{name}</b>
      {port && ", a port"}
    </>,
    hex,
    control ? named(control) : "–",
    ...scenario.nations.map(({ id }) => points[id] ?? 0),
  ]);
  const bodies = chunks(rows, SITES_ON_A_PAGE).map((some, at) => (
    <div class="upright">
      <Topic name="Victory points" lines={[["C22", "What each site gives the nation that controls it, every turn."]]}>
        <PrintedTable
          heads={["Site", "Hex", "Held at first by", ...scenario.nations.map(({ id }) => named(id))]}
          rows={some}
          wordy={[0, 2]}
        />
      </Topic>
      {at === 0 && <Rolls scenario={scenario} />}
    </div>
  ));
  return numbered("Tables", bodies);
}

export function nationTables(scenario: Scenario, nation: Nation): Page[] {
  const { id, name, summary, centres, army, recruits, figures } = nation;
  const owner: Owner = { scenario, nation: id };
  const force = (troops: TroopType[]) => (
    <>
      {troopsInWords(owner, troops)} <small class="unbroken">({apOf(scenario, troops)}&nbsp;AP)</small>
    </>
  );
  const used = new Set([...army, ...recruits.flat()].flatMap(({ troops }) => troops));
  const profiles = scenario.troops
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
  const rolls = recruits.map((row, face) => [
    face + 1,
    ...centres.map((centre) => force(row.filter(({ hex }) => hex === centre).flatMap(({ troops }) => troops))),
  ]);
  const bodies = chunks(rolls, ROWS_ON_A_PAGE).map((some, at) => (
    <div class="upright">
      <p class="lead">{summary}</p>
      <Topic name="Recruitment" lines={[["C4", "Roll in secret at the start of each turn."]]}>
        <PrintedTable
          heads={[dieFor(recruits), ...centres.map((hex) => whereIs(scenario, hex))]}
          rows={some}
          wordy={centres.map((_, column) => column + 1)}
        />
      </Topic>
      {at === 0 && army.length > 0 && (
        <Topic name="At the start" lines={[]}>
          <PrintedTable
            heads={["Group", "Hex", "Troops"]}
            rows={army.map(({ hex, troops }, group) => [
              group + 1,
              <span class="unbroken">{whereIs(scenario, hex)}</span>,
              force(troops),
            ])}
            wordy={[1, 2]}
          />
        </Topic>
      )}
      {at === 0 && (
        <Topic name="Its troops" lines={[]}>
          <PrintedTable
            heads={["Name", "Type", ...TROOP_HEADS, ...(figures ? ["Figures"] : [])]}
            rows={profiles}
            wordy={[0, 1]}
          />
        </Topic>
      )}
    </div>
  ));
  return numbered(`Tables: ${name}`, bodies);
}
