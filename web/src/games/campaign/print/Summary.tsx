/** The campaign on one page: its nations, how it is won, and the key to its map. */
import { settingsReader } from "../../../print/settings";
import { Boxes, sentences, Topic } from "../../../print/Text";
import { counted } from "../../../words";
import { NationName, placeOf } from "../nations";
import type { Nation, Scenario } from "../wire";
import { lengthInWords, uses } from "../words";
import { MapKey } from "./Map";

function lasting(minutes: number): string {
  const parts = { day: Math.floor(minutes / (24 * 60)), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 };
  return sentences(...Object.entries(parts).map(([unit, count]) => count > 0 && counted(count, unit)));
}

const WINTER_ORDERS: Record<string, string> = {
  to_spend: "In winter quarters, orders are given only if there are things to buy.",
  never: "In winter quarters, no orders are given.",
  always: "Orders are given in winter quarters too.",
};

/** The settings that the scenario's own rule book leaves out. */
function FurtherSetUp({ scenario }: { scenario: Scenario }) {
  const { n, word, many } = settingsReader(scenario.settings);
  return (
    <Topic
      name="Unless the scenario says otherwise"
      lines={[
        uses(scenario, "income") && ["C44", `A nation starts with ${n("starting_gold")} gold.`],
        uses(scenario, "garrisons") && ["C55", `A garrison has ${many("garrison_size", "element")}.`],
        uses(scenario, "seasons") && word("winter") === "quarters" && ["C32", WINTER_ORDERS[word("winter_orders")]],
      ]}
    />
  );
}

function Deadlines({ scenario }: { scenario: Scenario }) {
  const { n, word } = settingsReader(scenario.settings);
  const [orders, choices, battles] = [n("order_minutes"), n("choice_minutes"), n("battle_minutes")];
  return (
    <Topic
      name="Deadlines"
      lines={[
        orders > 0 && ["C10", `Orders are due within ${lasting(orders)}.`],
        choices > 0 && ["C15", `Each other choice is due within ${lasting(choices)}.`],
        orders + choices > 0 && [
          "",
          word("missing") === "quick"
            ? "The computer decides for a nation that is late."
            : "A late nation’s orders stand as they are drawn, and groups without one hold. Where it has not said, it offers a truce and stands.",
        ],
        battles > 0 && ["C20", `A battle that is not on a table is fought automatically after ${lasting(battles)}.`],
      ]}
    />
  );
}

function standingOf(scenario: Scenario, { neutral, centres, recruits, joins, leaves }: Nation): string {
  const where = centres.map((hex) => placeOf(scenario, hex)).join(" and ");
  return sentences(
    neutral === true && "It is neutral, and nobody plays it.",
    centres.length > 0 && (recruits.length > 0 ? `It recruits at ${where}.` : `It is based at ${where}.`),
    joins === "later"
      ? "It joins when the host brings it in."
      : joins !== undefined && joins > 1 && `It joins in turn ${joins}.`,
    Boolean(leaves) && `It is gone from turn ${leaves}.`,
  );
}

export function Summary({ scenario }: { scenario: Scenario }) {
  const { n } = settingsReader(scenario.settings);
  return (
    <div class="upright">
      <p class="lead">{scenario.summary}</p>
      <div class="columns">
        <Topic
          name="The nations"
          lines={scenario.nations.map((nation) => [
            "",
            <>
              <b>
                <NationName scenario={scenario} nation={nation.id} />.
              </b>{" "}
              {nation.summary} {standingOf(scenario, nation)}
            </>,
          ])}
        />
        <Topic
          name="Winning"
          lines={[
            [
              "C23",
              `The highest score after ${lengthInWords(scenario, n("turns"))} wins. A tie goes to the nation with more ${scenario.own_units ? "points of troops" : "army points (AP)"} left, or else is shared. A nation with no troops still recruits and scores.`,
            ],
            scenario.rule_book.length > 0 && ["", <b>Where “Its own rules” differ from this summary, they hold.</b>],
            [
              "C2",
              sentences(
                uses(scenario, "hidden_counters")
                  ? "A group is seen only from close by."
                  : "Everybody sees where each group stands.",
                "Only its own nation knows what is in it, and its orders.",
              ),
            ],
          ]}
        />
        <Topic
          name="Setting up"
          lines={[
            [
              "C2, C3",
              "Each nation puts a numbered counter on the map for each group that it starts with, and a marker on each site that it holds at first: see the tables. Troops stay off the map, behind a screen or on the order sheet. The tables, scores and control are open to all.",
            ],
            [
              "C1",
              sentences(
                !uses(scenario, "diplomacy") && "Every nation is the enemy of every other.",
                "Dice have six sides, unless a table has other rows.",
              ),
            ],
          ]}
        />
        <FurtherSetUp scenario={scenario} />
        <Deadlines scenario={scenario} />
        <MapKey scenario={scenario} />
      </div>
      <p>
        <b>Turn</b> <Boxes count={n("turns")} counting /> <small>The small numbers are those of the rule book.</small>
      </p>
    </div>
  );
}
