/** The rules of every skirmish on one page, with this scenario's own numbers, and the key to its map. */
import { centre } from "../../../hex/geometry";
import { Ground, Lines } from "../../../hex/Ground";
import { settingsReader } from "../../../print/settings";
import { sentences, Swatch, Topic } from "../../../print/Text";
import type { Scenario, Terrain } from "../wire";
import { Abilities } from "./Sheets";

interface Props {
  scenario: Scenario;
}

/** Only what this map has. */
export function MapKey({ scenario: { map, settings } }: Props) {
  const { n } = settingsReader(settings);
  const grounds: [Terrain, string][] = [
    ["road", n("road_cost") > 0 ? `Road: ${n("road_cost")} more to step onto or off.` : "Road: as clear ground."],
    ["scrub", "Scrub: as clear ground, but for its lines."],
    ["field", "Field: as clear ground, but for its lines."],
    ["water", "Water: impassable."],
    ["rocks", "Rocks: impassable."],
  ];
  const lines = {
    rough: `Rough: ${n("rough_cost")} more to cross.`,
    wall: "Wall: no movement, melee or sight.",
    barrier: "Barrier: no movement or melee, but sight and shots pass.",
  };
  const sample = (terrain: Terrain, height: number, text: string) => (
    <p key={text} class="legend">
      <Swatch at={centre("0101")}>
        <Ground map={{ columns: 1, rows: 1, hexes: [{ hex: "0101", terrain, height }], lines: [], labels: [] }} />
      </Swatch>
      {text}
    </p>
  );
  return (
    <Topic name="On the map" lines={[["K1", "Each hex has its number: the column, then the row."]]}>
      {map.hexes.some(({ height }) => height > 0) &&
        sample("clear", 1, "Hill: its height is printed, and all else is 0. It costs nothing to climb.")}
      {grounds
        .filter(([terrain]) => map.hexes.some((hex) => hex.terrain === terrain))
        .map(([terrain, text]) => sample(terrain, 0, text))}
      {Object.entries(lines)
        .filter(([kind]) => map.lines.some((line) => line.kind === kind))
        .map(([kind, text]) => (
          <p key={kind} class="legend">
            <svg class="swatch" viewBox="10 -5 40 10" aria-hidden="true">
              <Lines kind={kind} lines={[{ hex: "0101", side: "N" }]} />
            </svg>
            {text}
          </p>
        ))}
    </Topic>
  );
}

export function Rules({ scenario }: Props) {
  const { n, many } = settingsReader(scenario.settings);
  const dice = (key: string) => many(key, "die", "dice");
  return (
    <div class="columns">
      <Topic
        name="A round"
        lines={[
          [
            "K5",
            "Strategy phase: both roll, ties again. The winner chooses who is this round’s attacker. The attacker, then the defender, switches on strategy abilities.",
          ],
          [
            "K6",
            "Action phases: the attacker’s, then the defender’s. Each figure may move or shoot, once, in any order. One that is killed now leaves at once. Then comes the combat phase.",
          ],
          ["K3", "A figure’s action points (AP) never come back. With no wounds left, it is killed."],
        ]}
      />
      <Topic
        name="Moving"
        lines={[
          [
            "K7",
            sentences(
              `A step costs ${n("step_cost")}${n("rough_cost") > 0 ? `, ${n("rough_cost")} more across a rough line` : ""}${n("road_cost") > 0 ? `, and ${n("road_cost")} more onto or off the road` : ""}.`,
              n("move_per_ap") > 0 && `Each AP spent adds ${n("move_per_ap")} to the move.`,
              "A figure may pass friends but not enemies, and ends in an empty hex, facing any side.",
            ),
          ],
          [
            "K2, K8",
            "A figure’s kill zone is its three front hexes, less any behind a wall or barrier. Stepping into an enemy’s ends the move.",
          ],
          [
            "K9",
            "A piece that starts in kill zones and leaves its hex first takes a free attack from each of those enemies: plain attacks, with no bonus, ability or AP. Turning on the spot is a move, but draws none.",
          ],
        ]}
      />
      <Topic
        name="Dice"
        lines={[
          [
            "K10",
            sentences(
              `Roll a die for each attack. It hits on ${n("hit_on")} or more.`,
              n("glancing_face") > 0 &&
                `A ${n("glancing_face")} is a glancing blow, which ${n("glancing_cost")} AP makes a hit.`,
            ),
          ],
          [
            "K11",
            sentences(
              "Roll a damage die for each hit. One that equals or beats the target’s toughness takes a wound.",
              n("critical_face") > 0 &&
                `For ${n("critical_cost")} AP a ${n("critical_face")} becomes a critical, which wounds whatever the toughness.`,
            ),
          ],
        ]}
      />
      <Topic
        name="Shooting"
        lines={[
          [
            "K12",
            sentences(
              "A figure in no enemy kill zone may shoot at one enemy figure in range and in sight. It turns towards it, and rolls its shot dice at once.",
              n("high_shot_dice") > 0 && `Higher ground adds ${dice("high_shot_dice")}.`,
            ),
          ],
          [
            "K13, K14",
            sentences(
              `Sight runs from centre to centre. It is blocked by a wall, ${n("carts") > 0 ? "a cart, " : ""}a hex higher than both ends, or a figure that stands as high as both. Along a hex side, either hex will do.`,
              n("sight_limit") > 0 && `Fog ends it at ${many("sight_limit", "hex", "hexes")}.`,
            ),
          ],
        ]}
      />
      <Topic
        name="The combat phase"
        lines={[
          [
            "K15",
            "Two enemies are linked if either is in the other’s kill zone. All who are so connected form a chain.",
          ],
          [
            "K16",
            sentences(
              "In a chain, each side pools the attacks of those who have an enemy in their kill zone.",
              n("flanking_dice") > 0 &&
                `Each adds ${dice("flanking_dice")} for flanking, if it is outside the kill zone of one such enemy.`,
              n("elevation_dice") > 0 && `Each adds ${dice("elevation_dice")} for elevation, if one stands lower.`,
            ),
          ],
          [
            "K17",
            "Both sides name their abilities for all chains, the attacker first. Then in each chain each side, the attacker first, rolls its pool, buys glancing blows, rolls damage, rerolls, buys criticals, and puts each damage die on an enemy in the kill zone of one who added dice. Any who added dice may pay the AP.",
          ],
          ["K18", "The dead still strike, and are removed when the phase ends."],
        ]}
      />
      <Abilities
        abilities={scenario.abilities}
        lead="Its cost in AP is on the army sheet. One that costs 0 and has no drawback is always on; any other may be used once a round."
      />
    </div>
  );
}
