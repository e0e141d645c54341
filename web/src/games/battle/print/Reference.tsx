/** The battle rules on the two sides of a sheet, for a pitched battle or a campaign's. */
import type { Part } from "../../../print/kit";
import { Grid, Sign, Topic } from "../../../print/Text";
import type { Billing } from "../../../wire";
import { Counter } from "../Counters";
import type { Troop } from "../wire";

type Source = Billing & { troops: Troop[] };

/** The rule book's own numbers. A campaign has no settings for these, and fights by them. */
const USUAL = {
  bounds: 24,
  deploy_depth: 6,
  command_range: 12,
  hidden_command_range: 6,
  shooters_range: 2,
  artillery_range: 5,
  spell_range: 6,
  flee: 6,
};

export const TROOP_HEADS = ["AP", "Against foot", "Against others", "Road", "Good going", "Bad going"];

export function numbersOf({ type, ap, v_foot, v_others, road, good, bad }: Troop) {
  return [
    type === "stronghold" ? "–" : ap,
    `+${v_foot}`,
    `+${v_others}`,
    ...[road, good, bad].map((move) => move || "–"),
  ];
}

function Troops({ troops }: { troops: Troop[] }) {
  const rows = troops.map((troop) => [
    <span class="legend unbroken">
      <Sign reach={26}>
        <Counter side="red" type={troop.type} />
      </Sign>
      <span>
        <b>{troop.name}</b>
        <br />
        {troop.type !== "stronghold" && <small>{troop.class}</small>}
      </span>
    </span>,
    ...numbersOf(troop),
    <>
      {troop.beaten} <i>{troop.special}</i>
    </>,
  ]);
  return (
    <div class="upright">
      <p>
        Moves and ranges are in squares of 100 paces. Open ground, roads and hills are good going; woods, towns and
        rough are bad. A stronghold is fought as foot. <cite>B4, B21</cite>
      </p>
      <Grid heads={["Type", ...TROOP_HEADS, "If it is beaten; and what is special"]} rows={rows} wordy={[0, 7]} />
    </div>
  );
}

const FACTORS = [
  ["+2", "bespelled along a line within 6 of a cleric or paladin"],
  ["+2", "shot at or bespelled in a wood or town"],
  ["+1", "a general, unless it casts or opens the shooting"],
  ["+1", "on a hill, fighting ground troops that are not"],
  ["+1", "spears or warband with their like behind, out of bad going"],
  ["−1", "each flank overlapped or contacted, and the rear contacted"],
  ["−1", "each enemy, up to two, that aids a shot, spell or assault"],
  [
    "−2",
    "fighting in bad going, except shooters, warband, beasts and lurkers; mounted, except beasts, against an enemy in it; aerials against one in a wood or town",
  ],
  ["−2", "casting at an enemy within 6 of its own stronghold"],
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

function Play({ settings }: Billing) {
  const n = (key: keyof typeof USUAL) => settings.find((setting) => setting.key === key)?.value ?? USUAL[key];
  const defender = settings.find(({ key }) => key === "defender")?.value;
  return (
    <div class="columns">
      <Topic
        name="Setting up"
        lines={[
          defender === "roll" && ["B5", "Each side rolls a die, and the lower defends."],
          (defender === "blue" || defender === "red") && ["B5", `The ${defender} side defends.`],
          [
            "B5",
            `The defender places a stronghold on its edge, deploys within ${n("deploy_depth")} rows, and takes the first bound. The attacker deploys second. Gods, dragons and lurkers wait off the field.`,
          ],
        ]}
      />
      <Topic
        name="A bound"
        lines={[
          [
            "B7",
            "Each command rolls a die for PIPs. Then come arrivals and moves, spells, shooting, and close combat.",
          ],
          [
            "B8",
            `An element is out of command over ${n("command_range")} from its general, or over ${n("hidden_command_range")} behind a hill, wood or town, or with no general.`,
          ],
        ]}
      >
        <Grid
          heads={["PIPs", "Order"]}
          rows={PIPS.map(([cost, order]) => [<b class="unbroken">{cost}</b>, order])}
          wordy={[1]}
        />
      </Topic>
      <Topic
        name="Moving"
        lines={[
          ["B9", "Alone, an element takes any path and facing. Every second diagonal step costs 2."],
          [
            "B10",
            "A group touches and faces one way. It goes straight ahead, follows in column, or turns on the spot, at its slowest speed. Only a column enters bad going.",
          ],
          [
            "B12",
            "The two squares before an element are its zone. An enemy there must close and face it, stay and face it, or back straight away.",
          ],
          ["B13", "Only a faster element can break off: straight back, 2 or more, with no enemy on its flank or rear."],
        ]}
      />
      <Topic
        name="Shots and spells"
        lines={[
          [
            "B17",
            `Shooters reach ${n("shooters_range")} and artillery ${n("artillery_range")}, forward, in their own file or the next, and not into or out of close combat. Elements, woods, towns and hills block the shot. A target that can shoots back.`,
          ],
          ["B18", `A magician bespells any enemy within ${n("spell_range")}, if neither is in close combat.`],
        ]}
      />
      <Topic
        name="Close combat"
        lines={[
          [
            "B14",
            "An element attacked only in flank or rear turns to face. Pairs that are front to front fight, in the active side’s order.",
          ],
          ["B15", "One that is not front to front overlaps from beside a fighting friend, or on the enemy’s flank."],
        ]}
      />
      <Topic name="The roll" lines={[["B19", "Each rolls a die, and adds its factor and all of these that apply."]]}>
        <Grid heads={["Add", "If it is"]} rows={FACTORS.map(([add, when]) => [<b>{add}</b>, when])} wordy={[1]} />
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
            "A shooter suffers only if it is shot back at, and a caster only against a magician or god. Rear support dies with its front rank. Friends on the winner’s flank or rear recoil.",
          ],
          [
            "B23",
            `To recoil is to step back 1, pushing friends that face the same way. With no room, or an enemy’s front on its flank or rear, it is destroyed. To flee is to recoil, turn and run ${n("flee")}.`,
          ],
        ]}
      />
      <Topic
        name="Winning"
        lines={[
          [
            "B28",
            "After any bound, a side loses if its stronghold is taken or it has nobody left; or if it has lost more AP than the enemy, including its chief or half its army.",
          ],
          [
            "B29",
            "One command of several is demoralised by losing its general or half its AP. It cannot advance or bring anything on.",
          ],
          [
            "B30",
            `After ${n("bounds")} bounds each, a side that has lost a quarter of its AP, and more than the enemy, loses. Otherwise it is a draw.`,
          ],
        ]}
      />
    </div>
  );
}

export function reference(scenario: Source): Part {
  return {
    id: "reference",
    name: "Battle reference sheet",
    about: "The troops on one side of it, and the rules on the other.",
    pages: () => [
      { title: "Battle reference: troops", body: <Troops troops={scenario.troops} /> },
      { title: "Battle reference: play", body: <Play {...scenario} /> },
    ],
  };
}
