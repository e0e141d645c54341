/** The scenario on one page, with its own numbers: how it is won, how it is set up, and its special pieces. */
import { Boxes, sentences, Topic } from "../../../print/Text";
import { settingsReader } from "../../../print/settings";
import { capital, counted } from "../../../words";
import { isForPoints, scoringAdvice } from "../Score";
import type { Scenario } from "../wire";
import { MapKey } from "./Rules";
import { inRuns } from "./runs";
import { limitsOf } from "./Sheets";

interface Props {
  scenario: Scenario;
}

function lengthOf({ settings }: Scenario): string {
  const { n, many } = settingsReader(settings);
  return sentences(
    `The game lasts ${many("rounds", "round")}`,
    n("minutes") > 0
      ? `or ${many("minutes", "minute")}, from the first strategy roll. When the time is up, the round is finished and is the last.`
      : "and has no time limit.",
  );
}

function AmbushWinning({ scenario }: Props) {
  const { n, word, many } = settingsReader(scenario.settings);
  const atLimit = word("limit_winner") === "draw" ? "it is a draw" : `the ${capital(word("limit_winner"))} wins`;
  const reprieve = word("limit_winner") === "destroyer" ? ", except the Destroyer in the last round" : "";
  const share = n("destroyer_clock_percent");
  return (
    <Topic
      name="Winning"
      lines={[
        n("carts_to_exit") > 0 && [
          "A14",
          `The Protector wins at once by getting ${many("carts_to_exit", "cart")} off the exit, and the Destroyer once too few are left for that.`,
        ],
        word("elimination") === "yes" && [
          "A14",
          `A side with no figures${n("groups") > 0 ? ", even hidden," : ""} at the end of a round loses${reprieve}. If neither has any, ${atLimit}.`,
        ],
        ["A14, A15", `${lengthOf(scenario)} If nobody has won by then, ${atLimit}.`],
        n("minutes") > 0 &&
          share < 100 && [
            "A15",
            `Waiting for the Destroyer uses up at most ${share}% of that time, which is ${counted((n("minutes") * share) / 100, "minute")}. After that, stop the clock whenever it is the Destroyer’s turn.`,
          ],
      ]}
    />
  );
}

function AmbushSetUp({ scenario }: Props) {
  const { n, word, many } = settingsReader(scenario.settings);
  const [hasTokens, hasBlock] = [n("groups") > 0, n("roadblock_hexes") > 0];
  const ends = scenario.map.road_ends.map(({ name, hexes }) => `${name} (${inRuns(hexes)})`);
  const depths = Array.from({ length: n("carts") }, (_, cart) => n("cart_depth") - cart * n("cart_gap"));
  const fromEntry = many("ambush_from_entry", "hex", "hexes");
  return (
    <Topic
      name="Setting up"
      lines={[
        ["A1", `${limitsOf(scenario)} Both lists are open.`],
        [
          "A2",
          word("protector") === "roll"
            ? "Both roll, ties again. The winner chooses to be Protector or Destroyer."
            : `${capital(word("protector"))} is the Protector, and the other side the Destroyer.`,
        ],
        ["A3", `The Protector picks the entry: ${ends.join(" or ")}. The other end is the exit.`],
        hasTokens && [
          "A4",
          `The Destroyer divides all figures into ${many("groups", "secret group")} of ${n("group_least")} to ${n("group_most")}, and shuffles the tokens face down. Neither player may look under one.`,
        ],
        hasBlock && [
          "A5, A6",
          `The Destroyer lays the roadblock on a straight line of ${many("roadblock_hexes", "road hex", "road hexes")} that cuts the road, ${fromEntry} or more from the entry, with its front towards it.`,
        ],
        hasTokens && [
          "A5",
          sentences(
            `The Destroyer places each token at least ${fromEntry} from the entry, ${n("token_spacing")} from the others and ${n("token_from_road")} from the road.`,
            n("road_tokens") > 0 &&
              `Up to ${n("road_tokens")} may be on the road instead${hasBlock ? ", behind the roadblock" : ""}.`,
          ),
        ],
        depths.length > 0 && [
          "A8",
          `The Protector places ${many("carts", "cart")} wholly on the road, with ${depths.length > 1 ? "their leading ends" : "its leading end"} at most ${new Intl.ListFormat("en-GB").format(depths.map(String))} hexes in. An entry hex is 1, and one must stay free.`,
        ],
        [
          "A8",
          sentences(
            `Each of the Protector’s figures then makes one move on, paying ${n("entry_cost")} for an entry hex and spending no AP. Any that do not fit enter so in a later action phase.`,
            !hasTokens && "The Destroyer’s then enter in the same way by the exit.",
          ),
        ],
      ]}
    />
  );
}

function AmbushPieces({ scenario }: Props) {
  const { n, many } = settingsReader(scenario.settings);
  const [hasTokens, hasBlock, hasCarts] = [n("groups") > 0, n("roadblock_hexes") > 0, n("carts") > 0];
  const targets = [hasCarts && "an enemy cart", hasBlock && "the enemy’s roadblock"].filter(Boolean).join(" or ");
  return (
    <Topic
      name="The ambush"
      lines={[
        hasTokens && [
          "A9",
          "Once a round, at any point in its action phase, the Destroyer may turn over a token. One figure of that group goes on its hex and the rest next to it, or as near as they can, facing any way. They may move or shoot at once.",
        ],
        hasTokens &&
          n("second_token_range") > 0 &&
          n("second_token_roll") > 0 && [
            "A10",
            `Straight after, one more token within ${many("second_token_range", "hex", "hexes")} of it may be tried. It comes out on a roll of ${n("second_token_roll")} or less. There is no third.`,
          ],
        hasTokens && ["A11", "Tokens block nothing, have no kill zone and cannot be attacked."],
        hasCarts && [
          "A7",
          `A cart covers two hexes, and has move ${n("cart_move")}, toughness ${n("cart_toughness")} and ${many("cart_wounds", "wound")}, with no kill zone and no AP. It blocks sight and movement. Either end may lead a move, into empty road hexes only, and the other follows. The leading end pays for lines, stops in a kill zone, and pays ${n("exit_cost")} to leave the map from an exit hex. A free attack or Stalwart applies to either end.`,
        ],
        hasBlock && [
          "A6",
          `The roadblock has toughness ${n("roadblock_toughness")} and ${many("roadblock_wounds", "wound")}. Its front and ends are barriers until it is destroyed. Any figure may stand on it.`,
        ],
        targets !== "" && [
          "A12, A13",
          `Shots cannot harm ${targets}. A figure that has one in its front hexes${hasBlock ? ", or stands on the roadblock," : ""} may attack it instead of adding to its chain, and says so before any chain is rolled. It rolls after the chains, alone, with its plain attacks and its own AP, even if it has been killed.`,
        ],
      ]}
    />
  );
}

function ForPoints({ scenario }: Props) {
  const { n, word, many } = settingsReader(scenario.settings);
  const { zones, objectives } = scenario.map;
  const worths = objectives.map(({ name, points, hexes }) => `${points} for ${name} (${inRuns(hexes)})`).join("; ");
  return (
    <>
      <Topic
        name="Winning"
        lines={[
          ...scoringAdvice(scenario).map(({ rule, text }): [string, string] => [rule, text]),
          objectives.length > 0 && [
            "G4, G5",
            `Points a round, once the dead are removed: ${worths}. An empty objective scores for nobody.`,
          ],
          ["G7, G9", lengthOf(scenario)],
          [
            "G7",
            sentences(
              "The higher score wins.",
              word("tie_break") === "yes"
                ? "A level score goes to the side that killed more army points, or else is a draw."
                : "A level score is a draw.",
            ),
          ],
          [
            "G8",
            sentences(
              word("elimination") === "yes" &&
                "A side with no figures at the end of a round loses, whatever the score.",
              "If neither side has any figures, the game ends there and the score decides.",
            ),
          ],
        ]}
      />
      <Topic
        name="Setting up"
        lines={[
          ["G1", `${limitsOf(scenario)} Both lists are open.`],
          [
            "G2",
            word("first_zone") === "roll"
              ? `Both roll, ties again. The winner picks a hatched zone, ${zones.map(({ name }) => name).join(" or ")}, and deploys first.`
              : `${capital(word("first_zone"))} takes the zone ${zones[0]?.name ?? ""}, and deploys first.`,
          ],
          [
            "G3",
            n("deploy_at_once") > 0
              ? `The sides take turns to place ${many("deploy_at_once", "figure")} in their own zones, facing any way. Once one has placed all, the other places the rest.`
              : "Each side in turn places its whole army in its own zone, facing any way.",
          ],
        ]}
      />
    </>
  );
}

export function Summary({ scenario }: Props) {
  return (
    <div class="upright">
      <p class="lead">{scenario.summary}</p>
      <div class="columns">
        {isForPoints(scenario) ? (
          <ForPoints scenario={scenario} />
        ) : (
          <>
            <AmbushWinning scenario={scenario} />
            <AmbushSetUp scenario={scenario} />
            <AmbushPieces scenario={scenario} />
          </>
        )}
        <MapKey scenario={scenario} />
      </div>
      <p>
        <b>Round</b> <Boxes count={settingsReader(scenario.settings).n("rounds")} counting />{" "}
        <small>Dice have six sides. The small numbers are those of the rule book.</small>
      </p>
    </div>
  );
}
