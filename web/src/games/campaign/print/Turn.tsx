/** The rules of a turn on one page, with this scenario's own numbers. */
import { settingsReader } from "../../../print/settings";
import { sentences, Topic, type RuleLine } from "../../../print/Text";
import type { Scenario } from "../wire";
import { amount, apWord, diceOfLosses, hasFormula, isHexMap, militiaInWords, uses, whenSitesScore } from "../words";

const WAYS: Record<string, string> = {
  ask: "The nations in a battle choose to fight it on a table or, with the referee, on screen or automatically.",
  table: "Battles are fought on a table.",
  screen: "With the referee, battles are fought on screen.",
  auto: "With the referee, battles are fought automatically.",
};

/** From port to port. A map of places has links for that, and its own rules tell of their hazards. */
export function hasVoyages(scenario: Scenario): boolean {
  const { map, settings } = scenario;
  const hasShips = settingsReader(settings).n("sea_lift") > 0 || uses(scenario, "fleets");
  return map.sites.filter(({ port }) => port).length > 1 && hasShips;
}

export function marchesOf(scenario: Scenario): string {
  const { n, many } = settingsReader(scenario.settings);
  if (!isHexMap(scenario))
    return "A group marches along links, as many as the slowest of them allows: see “Its own rules”.";
  return `A group moves ${many("cross_country", "land hex", "land hexes")}; or wholly by road, ${n("road_foot")} with any foot and ${n("road_mounted")} with none.`;
}

function waysOf(scenario: Scenario): string | false {
  const way = settingsReader(scenario.settings).word("battles");
  if (way === "auto" && hasFormula(scenario)) return "Battles are settled by the formula.";
  if (way === "ask" && scenario.own_units)
    return "The nations in a battle choose to fight it on a table, by the club’s rules, or to settle it by the formula.";
  return WAYS[way] ?? false;
}

function spottingOf({ settings }: Scenario): string {
  const { word, many } = settingsReader(settings);
  const [time, dice] = [many("spotting_seconds", "second"), "by a roll for each element on the spotting table"];
  if (word("spotting") === "table")
    return `Each nation’s spotter looks at the figures of all foreign groups from ten feet, for ${time}.`;
  if (word("spotting") === "report")
    return `Each nation is told what it sees of all foreign groups, ${dice}, and keeps that report while it plots.`;
  return `Each nation’s spotter sees all foreign groups for ${time}, and keeps only notes: ${dice}, or with figures, from ten feet.`;
}

export function Turn({ scenario }: { scenario: Scenario }) {
  const { n, word } = settingsReader(scenario.settings);
  const { own_units, steps } = scenario;
  const [onHexes, points] = [isHexMap(scenario), apWord(scenario)];
  const [hex, hexes, land] = onHexes ? ["hex", "hexes", "land hex"] : ["place", "places", "place"];
  const rolls = scenario.nations.some(({ recruits }) => recruits.length > 0);
  const others = (...rules: string[]): RuleLine => {
    const paragraphs = scenario.rule_book.filter(({ rule }) => rules.includes(rule));
    const titles = [...new Set(paragraphs.map(({ title }) => title.toLowerCase()))];
    return titles.length > 0 && ["", <b>See also its own rules: {titles.join(", ")}.</b>];
  };
  const ports = scenario.map.sites.filter(({ port }) => port).map(({ name }) => name);
  return (
    <div class="columns">
      <Topic
        name="1. Recruitment"
        lines={[
          rolls && [
            "C4",
            "Each nation rolls in secret on its table. Each part of the row forms a new group at its centre.",
          ],
          rolls && [
            "C5, C6",
            `A centre is lost while foreign troops are in it, and its part goes to the first that is left. With all lost, the nation picks up to half the row’s ${points}, rounded down, and after the others places them in one empty ${land} next to a centre.`,
          ],
          scenario.nations.some(({ figures }) => figures) && [
            "C24",
            `A nation whose table lists figures never has more of a type on the map. A recruit with no free figure is swapped for others of equal ${points}, or the nearest sum below.`,
          ],
          !rolls && ["", "No nation rolls for recruits."],
          others("C31", "C44", "C45", "C49", "C56", "C59"),
        ]}
      />
      <Topic name="2. Spotting" lines={[["C7 to C9", spottingOf(scenario)]]} />
      <Topic
        name="3. Plotting"
        lines={[
          [
            "C10",
            `All write their orders in secret: the start, the ${hexes} passed and the finish. A group with none holds. Groups in one ${hex} may merge, or split into parts of ${amount(scenario, n("min_group"))} or more.`,
          ],
          ["C11", sentences(marchesOf(scenario), onHexes && "Aerials count as mounted. Terrain slows nobody.")],
          hasVoyages(scenario) && [
            "C12",
            `Once a turn, a nation may ship ${uses(scenario, "fleets") ? "what its ships can carry" : `up to ${amount(scenario, n("sea_lift"))}`} between two ports that it controls (${ports.join(", ")}). It starts in the port, sails after the meetings before step 1, rolls on the storm table, and lands in step ${steps}.`,
          ],
          others("C28", "C29", "C30", "C32", "C33", "C37", "C46", "C47", "C48", "C50", "C51"),
        ]}
      />
      <Topic
        name="4. Execution"
        lines={[
          [
            "C13, C14",
            `In each of ${steps === 3 ? "three" : steps} steps, all groups move one ${hex} at once. Where enemies would swap ${hexes}, they meet in ${onHexes ? "the lower-numbered" : "the one listed first"} on a roll of 1 to 3, or else in the other. Those who stayed run a step late.`,
          ],
          [
            "C15",
            `Nations that share a ${hex}, before step 1 or on entering it, each choose fight or truce in secret. If all choose truce, each group stays or goes on.`,
          ],
          [
            "C16",
            sentences(
              `One that offered a truce and is attacked may stand, or withdraw all that it has there to one adjacent ${land} with no foreign troops, battle or meeting, and move no further.`,
              n("desertion") > 0 && `Withdrawing costs ${diceOfLosses(scenario, n("desertion"))} in deserters.`,
            ),
          ],
          (n("desertion") > 0 || hasVoyages(scenario)) && [
            "C12, C16",
            scenario.bare_points
              ? "Exactly that many points are lost."
              : `To lose ${points}, the owner removes elements of that force until they are worth at least the roll.`,
          ],
          [
            "C17, C18",
            sentences(
              "If two or more nations remain and one chose to fight, a battle is set, and all who are there or enter stop.",
              own_units
                ? "A group that comes in a later step joins the battle late."
                : `A group that comes one step late joins on bound ${n("one_step_late")}, and two steps late on bound ${n("two_steps_late")}.`,
              "A battle set before step 1 counts as set in it.",
            ),
          ],
          others("C27", "C35", "C54", "C55"),
        ]}
      />
      <Topic
        name="5. Battles"
        lines={[
          [
            "C19",
            `The nation that has been in the ${hex} longest defends; on a tie, the one that controls it, or else a die decides. The next by that test that chose to fight attacks. Any further nation picks a side, and keeps its own generals.`,
          ],
          [
            "C19",
            sentences(
              n("militia") > 0 &&
                `In a victory point ${hex} the defender may add up to ${militiaInWords(scenario, n("militia"))} of militia, for this battle only.`,
              !scenario.bare_points &&
                `A nation may name a general for each full ${amount(scenario, n("general_ap"))} that it fields, up to ${n("most_generals")}, and names at least one if it can.`,
            ),
          ],
          [
            "C20",
            sentences(
              waysOf(scenario),
              own_units
                ? "What is destroyed is gone, and what left the field returns. In a draw the attacker’s side retreats."
                : "Destroyed elements are gone, but for hordes that came back. Those that left the field or were ensorcelled return. If time is called, it is as if night fell. In a draw the attacker’s side retreats.",
            ),
          ],
          [
            "C21",
            `When all battles are over, each group of a losing side retreats one ${land}: back the way it came; or if it did not move, towards the nearest victory point ${hex} that it controls; or else as its owner likes. With ${onHexes ? "no land next to it" : "no way out"}, it is destroyed. A retreat into foreign troops is a meeting next turn.`,
          ],
          others("C41", "C42", "C43", "C53"),
        ]}
      />
      <Topic
        name="6. Scoring"
        lines={[
          [
            "C3, C22",
            sentences(
              "A nation takes a site by being alone there at the end of a turn, and keeps it after it leaves.",
              whenSitesScore(scenario) === "a turn"
                ? "Each then adds the points of all its sites."
                : `Each adds the points of all its sites ${word("scoring") === "end" ? "only at the end" : "once a year"}.`,
            ),
          ],
          ["C22", "Where nations act one at a time, the lowest score goes first, and a die settles a tie."],
          others("C34", "C36", "C39", "C52"),
        ]}
      />
    </div>
  );
}
