/** A battle's armies, field, start and end on one page, with this scenario's own numbers. */
import { settingsReader } from "../../../print/settings";
import { Boxes, sentences, Swatch, Topic } from "../../../print/Text";
import { Lattice } from "../../../square/lattice";
import type { Setting } from "../../../wire";
import { capital } from "../../../words";
import { Field } from "../Field";
import { GOINGS, TERRAINS } from "../pieces";

const ONE_SQUARE = new Lattice(1, 1);

function FieldKey() {
  return (
    <div class="key-grid">
      {Object.entries(TERRAINS).map(([mark, terrain]) => (
        <p key={mark} class="legend">
          <Swatch at={ONE_SQUARE.centre("0101")}>
            <Field lattice={ONE_SQUARE} field={[mark]} />
          </Swatch>
          {capital(terrain)}: {GOINGS[terrain]}
        </p>
      ))}
    </div>
  );
}

export function SetUp({ settings }: { settings: Setting[] }) {
  const { n, word, many } = settingsReader(settings);
  // In a campaign, the map decides the armies, the country and the defender.
  const isPitched = word("defender") !== "";
  return (
    <div class="upright">
      <div class="columns">
        <Topic
          name="Armies"
          lines={[
            isPitched && [
              "B1, B2",
              sentences(
                n("points") > 0
                  ? `An army has up to ${n("points")} army points (AP).`
                  : "An army may have any number of army points (AP).",
                word("half_small") === "yes" && "At most half of them may go on elements that cost 3 or more.",
                "It may have a general for each 24 AP or part.",
              ),
            ],
            [
              "B2",
              "Any element but a god, dragon, paladin, lurker or sneaker may be a general, and a side’s first is its chief. Before deploying, share the elements among the generals. A general and its elements are a command.",
            ],
          ]}
        />
        <Topic
          name="The field"
          lines={[
            [
              "B3",
              "A square is 100 paces, and holds one element, which faces one of its sides. For a distance, count the columns and the rows, and add half the smaller, rounded down, to the larger.",
            ],
            [
              "B3, B4",
              sentences(
                "A field is 24 squares deep and 16 wide, or 24 wide once a side has 48 AP, and 8 more for each further 24 AP, up to 48.",
                `Its terrain suits ${isPitched ? `the country, which is ${word("terrain")}` : "the hex"}: mostly good going, with four or more features, two of them bad going near the centre.`,
                "Only aerials cross what is impassable, and nobody stops there.",
              ),
            ],
          ]}
        >
          <FieldKey />
        </Topic>
        <Topic
          name="Setting up"
          lines={[
            isPitched && [
              "B3, B5",
              sentences(
                "Blue has the south edge, which is row 24.",
                word("defender") === "roll"
                  ? "Each side rolls a die, ties again, and the lower defends."
                  : `${capital(word("defender"))} defends.`,
              ),
            ],
            [
              "B5",
              `The defender places a stronghold of 2 by 2 squares against its edge, in good going and in the middle half of the width, and deploys within ${many("deploy_depth", "row")} of that edge. The attacker then deploys as deep along the other. Gods, dragons and lurkers wait off the field. The defender takes the first turn, or bound.`,
            ],
            ["B6", "Late troops are placed on their side’s edge row as their bound starts, for no PIPs, and can move."],
          ]}
        />
        <Topic
          name="Passing through"
          lines={[
            [
              "B11",
              "Gods and sneakers pass through anyone, and anyone through sneakers. Magicians pass through friends, and mounted through friendly foot that face their way or the opposite. Aerials fly over ground troops, but cannot stop in a wood or town. Ground troops pass under friendly aerials, and under enemy flyers and aerial heroes that are not in close combat. Nobody else passes.",
            ],
          ]}
        />
        <Topic
          name="Coming and going"
          lines={[
            [
              "B25",
              "A lost horde returns, and dragons come, on their side’s edge row; a god anywhere in its half. Each must be more than 2 from every enemy. A god or dragon that leaves is lost for good.",
            ],
            [
              "B26",
              "A lurker appears in bad going with its front against an enemy, and stays in that feature. With no enemy within 6 at the end of a bound it hides again, which is no loss.",
            ],
            [
              "B27",
              "The ensorcelled leave the field. They return for 6 PIPs, or when the enemy who did it is lost: a magician to its square, and a hero to the enemy’s edge. A magician’s own second 1 is beyond freeing.",
            ],
            ["B8", "Whatever PIPs have brought on or freed counts as having moved."],
          ]}
        />
        <Topic
          name="Winning"
          lines={[
            [
              "B28",
              "Losses are the AP that are destroyed, ensorcelled or driven off. After any bound, a side loses if its stronghold is taken; if it has nobody on the field and no late troops to come; or if its losses are greater than the enemy’s, and include its chief or half its AP. If both lose, it is a draw.",
            ],
            [
              "B29",
              "One command of several is demoralised by losing its general or half its AP. It cannot end a move nearer the enemy, or bring anything on.",
            ],
            [
              "B30",
              `Night falls after ${many("bounds", "bound")} each. A side that has then lost a quarter of its AP, and more than the enemy, loses. Otherwise it is a draw.`,
            ],
          ]}
        />
      </div>
      <p>
        <b>Bound</b> <Boxes count={n("bounds")} counting />
      </p>
      <small>Dice have six sides. The small numbers are those of the rule book.</small>
    </div>
  );
}
