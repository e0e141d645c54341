/** The rules of a bound on one page, with this scenario's own numbers. */
import { settingsReader } from "../../../print/settings";
import { PrintedTable, Topic } from "../../../print/Text";
import type { Setting } from "../../../wire";

const FACTORS = [
  ["+2", "bespelled along a line within 6 of a cleric or paladin"],
  ["+2", "shot at or bespelled in a wood or town"],
  ["+1", "a general, unless it casts or opens the shooting"],
  ["+1", "on a hill, fighting ground troops that are not"],
  ["+1", "spears or warband with their like behind, out of bad going"],
  ["−1", "each flank overlapped or contacted, and the rear contacted"],
  ["−1", "each enemy, up to two, that aids a shot or spell at it, or an attack on a stronghold"],
  [
    "−2",
    "fighting in bad going, except shooters, warband, beasts and lurkers; mounted, except beasts, against an enemy in it; aerials against one in a wood or town",
  ],
  ["−2", "casting at an enemy within 6 of that enemy’s stronghold"],
  ["−2", "in a demoralised command"],
];

const PIPS = [
  ["1", "Move an element or group; 1 more with an aerial or magician"],
  ["2", "Cast a spell; 1 for each magician that aids"],
  ["+1", "Any of those, out of command"],
  ["1", "Bring back a horde"],
  ["1, 2, 3", "Bring on a lurker, each time in turn"],
  ["6", "Bring on a god or all dragons; free the ensorcelled"],
];

export function Play({ settings }: { settings: Setting[] }) {
  const { n } = settingsReader(settings);
  return (
    <div class="columns">
      <Topic
        name="A bound"
        lines={[
          [
            "B7",
            "Each of the active side’s commands rolls a die for PIPs, which cannot be saved. Then come arrivals and moves, spells, shooting, and close combat.",
          ],
          [
            "B8",
            `An element is out of command over ${n("command_range")} from its general, or over ${n("hidden_command_range")} behind a hill, wood or town, or with no general on the field. A group is only if all in it are.`,
          ],
        ]}
      >
        <PrintedTable
          heads={["PIPs", "Order"]}
          rows={PIPS.map(([cost, order]) => [<b class="unbroken">{cost}</b>, order])}
          wordy={[1]}
        />
      </Topic>
      <Topic
        name="Moving"
        lines={[
          [
            "B9",
            "Each element moves once: alone, by any path and to any facing. Every second diagonal step costs 2. A move that touches bad going has that speed, and the road’s is only for one that never leaves it.",
          ],
          [
            "B10",
            "A group is of one command, touches and faces one way, and is all aerial or all ground. It goes straight ahead with at most one diagonal step, follows in column, or turns on the spot, at its slowest speed. Only a column enters bad going.",
          ],
          [
            "B12",
            "The square before an element is its zone, and so is the next if that is empty. An enemy there must close and face it, stay and face it, or move straight away. Ground troops’ zones do not bind aerials.",
          ],
          [
            "B13",
            "From front to front, only the faster can break off: alone, straight back, 2 or more, and with no enemy’s front on its flank or rear.",
          ],
        ]}
      />
      <Topic
        name="Spells and shots"
        lines={[
          [
            "B18",
            `In its own bound a magician bespells an enemy within ${n("spell_range")}, whatever is between, if neither is in close combat.`,
          ],
          [
            "B17",
            `Shooters reach ${n("shooters_range")} and artillery ${n("artillery_range")}, forward, in their own file or the next, once a bound, and not into or out of close combat. Elements, woods, towns, hills and a stronghold block the shot, but ground troops hide no aerial. The active side shoots first. A target that can shoots back, in the same roll, and others who shoot at it aid.`,
          ],
        ]}
      />
      <Topic
        name="Close combat"
        lines={[
          [
            "B14",
            "An element attacked only in flank or rear turns to face, an aerial only to an aerial, hero or paladin. Pairs that are front to front fight once, in the active side’s order.",
          ],
          ["B15", "One that is not front to front overlaps from beside a fighting friend, or on the enemy’s flank."],
          [
            "B16",
            "Up to three whose fronts touch a stronghold attack it in every bound. One rolls, and the others aid.",
          ],
        ]}
      />
      <Topic name="The roll" lines={[["B19", "Each rolls a die, and adds its factor and all of these that apply."]]}>
        <PrintedTable
          heads={["Add", "If it is"]}
          rows={FACTORS.map(([add, when]) => [<b>{add}</b>, when])}
          wordy={[1]}
        />
      </Topic>
      <Topic
        name="The outcome"
        lines={[
          [
            "B20, B21",
            "The lower total is beaten: see the troop table. With half the higher or less it is doubled, and destroyed. Equal totals do nothing, but in close combat equal odd ones destroy two heroes, or a paladin and a magician.",
          ],
          [
            "B22",
            "A shooter suffers only if it is shot back at, a caster only against a magician or god, and one that aids or overlaps never. Rear support dies with its front rank. Friends whose fronts touch the winner’s flank or rear recoil, as do those who aided against a stronghold.",
          ],
          [
            "B23",
            `To recoil is to step back 1, pushing friends that face the same way. With no room, or an enemy’s front on its flank or rear, it is destroyed. To flee is to recoil, turn and run ${n("flee")}, round what is in the way. With no way through it is destroyed, and over an edge it has left the field.`,
          ],
          [
            "B24",
            "One that pursues must step into the square that its opponent gives up, and its rear support follows.",
          ],
        ]}
      />
    </div>
  );
}
