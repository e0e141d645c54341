/** The rule book on one page, with this scenario's own numbers. */
import { Lines } from "../../../hex/Ground";
import { Boxes, said, Topic } from "../../../print/Text";
import { capital, counted } from "../../../words";
import { numberSetting } from "../Placed";
import { isForPoints, scoringAdvice } from "../Score";
import type { Scenario } from "../wire";
import { inRuns } from "./runs";
import { Abilities, limitsOf } from "./Sheets";

interface Props {
  scenario: Scenario;
}

function reading(scenario: Scenario) {
  const n = (key: string) => numberSetting(scenario, key);
  return {
    n,
    word: (key: string) => String(scenario.settings.find((setting) => setting.key === key)?.value),
    hexes: (key: string) => counted(n(key), "hex", "hexes"),
    dice: (key: string) => counted(n(key), "die", "dice"),
  };
}

function lengthOf(scenario: Scenario): string {
  const minutes = scenario.table_minutes ?? numberSetting(scenario, "minutes");
  return said(
    `The game lasts ${counted(numberSetting(scenario, "rounds"), "round")}.`,
    minutes > 0 && `After ${counted(minutes, "minute")}, the round in hand is the last.`,
  );
}

function Ambush({ scenario }: Props) {
  const { n, word, hexes } = reading(scenario);
  const [hasTokens, hasBlock, hasCarts] = [n("groups") > 0, n("roadblock_hexes") > 0, n("carts") > 0];
  const ends = scenario.map.road_ends.map(({ name, hexes }) => `${name} (${inRuns(hexes)})`);
  const depths = Array.from({ length: n("carts") }, (_, cart) => n("cart_depth") - cart * n("cart_gap"));
  const targets = [hasCarts && "a cart", hasBlock && "the roadblock"].filter(Boolean).join(" or ");
  const atLimit = word("limit_winner") === "draw" ? "it is a draw" : `the ${capital(word("limit_winner"))} wins`;
  const reprieve = word("limit_winner") === "destroyer" ? ", except the Destroyer in the last round" : "";
  return (
    <>
      <Topic
        name="Winning"
        lines={[
          n("carts_to_exit") > 0 && [
            "A14",
            `The Protector wins by getting ${counted(n("carts_to_exit"), "cart")} off the exit, and the Destroyer once too few are left for that.`,
          ],
          word("elimination") === "yes" && [
            "A14",
            `A side with no figures${hasTokens ? ", even hidden," : ""} at the end of a round loses${reprieve}. If neither has any, ${atLimit}.`,
          ],
          ["A14, A15", `${lengthOf(scenario)} If nobody has won by then, ${atLimit}.`],
        ]}
      />
      <Topic
        name="Setting up"
        lines={[
          [
            "A1, A2",
            said(
              limitsOf(scenario),
              word("protector") === "roll"
                ? "Both roll, and the winner chooses to be Protector or Destroyer."
                : `${capital(word("protector"))} is the Protector.`,
            ),
          ],
          ["A3", `The Protector picks the entry: ${ends.join(" or ")}. The other end is the exit.`],
          hasTokens && [
            "A4",
            `The Destroyer makes ${counted(n("groups"), "secret group")} of ${n("group_least")} to ${n("group_most")} figures, and shuffles the tokens face down. Nobody may look under one.`,
          ],
          hasBlock && [
            "A5, A6",
            `The roadblock goes across the road, ${hexes("ambush_from_entry")} or more from the entry.`,
          ],
          hasTokens && [
            "A5",
            said(
              `Each token goes at least ${hexes("ambush_from_entry")} from the entry, ${n("token_spacing")} from the others and ${n("token_from_road")} from the road.`,
              n("road_tokens") > 0 &&
                `${n("road_tokens")} may be on the road${hasBlock ? ", behind the roadblock" : ""}.`,
            ),
          ],
          [
            "A8",
            said(
              hasCarts && `The carts start with their leading ends at most ${depths.join(", ")} hexes in.`,
              `Each of the Protector’s figures makes one move on, paying ${n("entry_cost")} for an entry hex.`,
              !hasTokens && "The Destroyer’s then enter by the exit.",
            ),
          ],
        ]}
      />
      <Topic
        name="The ambush"
        lines={[
          hasTokens && [
            "A9",
            "Once a round, in its action phase, the Destroyer may turn over a token. Its group goes on and round that hex, and may act at once.",
          ],
          hasTokens &&
            n("second_token_range") > 0 && [
              "A10",
              `One more token within ${hexes("second_token_range")} of it may then be tried, and comes out on ${n("second_token_roll")} or less.`,
            ],
          hasCarts && [
            "A7",
            `A cart has move ${n("cart_move")}, toughness ${n("cart_toughness")} and ${counted(n("cart_wounds"), "wound")}. It keeps to the road, blocks sight and movement, obeys kill zones, and pays ${n("exit_cost")} to leave the map.`,
          ],
          hasBlock && [
            "A6",
            `The roadblock has toughness ${n("roadblock_toughness")} and ${counted(n("roadblock_wounds"), "wound")}. Its front and ends are barriers. Any figure may stand on it.`,
          ],
          targets !== "" && [
            "A12, A13",
            `Shots cannot harm ${targets}. A figure that faces one may attack it instead of adding to its chain: alone, with no bonus or ability, and even if it is killed.`,
          ],
        ]}
      />
    </>
  );
}

function ForPoints({ scenario }: Props) {
  const { n, word } = reading(scenario);
  const { zones, objectives } = scenario.map;
  const worths = objectives.map(({ name, points }) => `${name} ${points}`).join(", ");
  return (
    <>
      <Topic
        name="Winning"
        lines={[
          ...scoringAdvice(scenario).map(({ rule, text }): [string, string] => [rule, text]),
          objectives.length > 0 && ["G5", `Points a round: ${worths}.`],
          [
            "G7, G9",
            said(
              lengthOf(scenario),
              "The higher score wins.",
              word("tie_break") === "yes" && "A level score goes to the side that killed more army points.",
            ),
          ],
          word("elimination") === "yes" && [
            "G8",
            "A side with no figures at the end of a round loses, whatever the score.",
          ],
        ]}
      />
      <Topic
        name="Setting up"
        lines={[
          ["G1", limitsOf(scenario)],
          [
            "G2",
            word("first_zone") === "roll"
              ? `Both roll. The winner picks a zone, ${zones.map(({ name }) => name).join(" or ")}, and deploys first.`
              : `${capital(word("first_zone"))} takes the zone ${zones[0]?.name ?? ""}, and deploys first.`,
          ],
          [
            "G3",
            `The sides take turns to place ${n("deploy_at_once") > 0 ? counted(n("deploy_at_once"), "figure") : "a whole army"} in their own zones, facing any way.`,
          ],
        ]}
      />
    </>
  );
}

function EverySkirmish({ scenario }: Props) {
  const { n, hexes, dice } = reading(scenario);
  const kinds = {
    rough: `Rough: ${n("rough_cost")} more to cross.`,
    wall: "Wall: no movement, melee or sight.",
    barrier: "Barrier: no movement or melee, but shots pass.",
  };
  return (
    <>
      <Topic
        name="A round"
        lines={[
          [
            "K5",
            "Both roll. The winner chooses who is the attacker, and each side switches on its strategy abilities.",
          ],
          ["K6", "The attacker acts, then the defender: each figure may move or shoot, once. Then comes combat."],
        ]}
      />
      <Topic
        name="Moving"
        lines={[
          [
            "K7",
            said(
              `A step costs ${n("step_cost")}${n("road_cost") > 0 ? `, and ${n("road_cost")} more onto or off the road` : ""}.`,
              n("move_per_ap") > 0 && `Each action point (AP) adds ${n("move_per_ap")} to the move.`,
              "A figure may pass friends, and ends facing any side. Water and rocks are impassable.",
            ),
          ],
          [
            "K2, K8, K9",
            "A figure’s kill zone is its three front hexes. Stepping into an enemy’s ends the move, and leaving one draws a free attack.",
          ],
        ]}
      >
        {Object.entries(kinds).map(([kind, text]) => (
          <p key={kind} class="legend">
            <svg class="swatch" viewBox="10 -5 40 10" aria-hidden="true">
              <Lines kind={kind} lines={[{ hex: "0101", side: "N" }]} />
            </svg>
            <span>
              {text} <cite>K1</cite>
            </span>
          </p>
        ))}
      </Topic>
      <Topic
        name="Dice"
        lines={[
          [
            "K10",
            said(
              `An attack die hits on ${n("hit_on")} or more.`,
              n("glancing_face") > 0 && `A ${n("glancing_face")} becomes a hit for ${n("glancing_cost")} AP.`,
            ),
          ],
          [
            "K11",
            said(
              "Each hit gives a damage die, which wounds if it equals or beats the toughness.",
              n("critical_face") > 0 &&
                `For ${n("critical_cost")} AP a ${n("critical_face")} becomes a critical, which always wounds.`,
            ),
          ],
        ]}
      />
      <Topic
        name="Shooting"
        lines={[
          [
            "K12",
            said(
              "A figure in no enemy kill zone may shoot at one in range and in sight, at once.",
              n("high_shot_dice") > 0 && `Higher ground adds ${dice("high_shot_dice")}.`,
            ),
          ],
          [
            "K13, K14",
            said(
              "Sight is blocked by a wall, a hex higher than both ends, or a figure as high as both.",
              n("sight_limit") > 0 && `Fog ends it at ${hexes("sight_limit")}.`,
            ),
          ],
        ]}
      />
      <Topic
        name="Combat"
        lines={[
          [
            "K15, K16",
            said(
              "Enemies that are linked by kill zones form a chain. Each side pools the attacks of those who face an enemy.",
              n("flanking_dice") > 0 && `Each adds ${dice("flanking_dice")} if such an enemy does not face it.`,
              n("elevation_dice") > 0 && `Each adds ${dice("elevation_dice")} if one stands lower.`,
            ),
          ],
          [
            "K17, K18",
            "The attacker rolls first, and each side puts its damage dice on enemies that it faces. The dead still strike, and go when the phase ends.",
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
        {isForPoints(scenario) ? <ForPoints scenario={scenario} /> : <Ambush scenario={scenario} />}
        <EverySkirmish scenario={scenario} />
        <Abilities abilities={scenario.abilities} />
      </div>
      <p>
        <b>Round</b> <Boxes count={numberSetting(scenario, "rounds")} counting />{" "}
        <small>The small numbers are those of the rule book.</small>
      </p>
    </div>
  );
}
