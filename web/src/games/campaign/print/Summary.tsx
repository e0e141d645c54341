/** The campaign's rules on one page, with this scenario's own numbers. */
import { Boxes, said, Sign, Topic } from "../../../print/Text";
import { counted } from "../../../words";
import { Named, placeOf, settingOf } from "../nations";
import { Anchor, Coin, Keep } from "../Sites";
import type { Scenario } from "../wire";

export function hasVoyages(scenario: Scenario): boolean {
  return scenario.map.sites.filter(({ port }) => port).length > 1 && settingOf(scenario, "sea_lift") > 0;
}

export function marchesOf(scenario: Scenario): string {
  const n = (key: string) => settingOf(scenario, key);
  return `A group moves ${counted(n("cross_country"), "land hex", "land hexes")}; or wholly by road, ${n("road_foot")} with any foot and ${n("road_mounted")} with none.`;
}

export function Summary({ scenario }: { scenario: Scenario }) {
  const n = (key: string) => settingOf(scenario, key);
  const ports = scenario.map.sites.filter(({ port }) => port).map(({ name }) => name);
  return (
    <div class="upright">
      <p class="lead">{scenario.summary}</p>
      <div class="columns">
        <Topic
          name="The nations"
          lines={scenario.nations.map(({ id, summary, centres }) => [
            "",
            <>
              <b>
                <Named scenario={scenario} nation={id} />.
              </b>{" "}
              {summary} It recruits at {centres.map((hex) => placeOf(scenario, hex)).join(" and ")}.
            </>,
          ])}
        />
        <Topic
          name="Winning"
          lines={[
            [
              "C23",
              `The highest score after ${counted(n("turns"), "turn")} wins. A tie goes to the nation with more army points (AP) left.`,
            ],
            ["C2", "Everybody sees where each group stands. Only its own nation knows what is in it, and its orders."],
          ]}
        />
        <Topic
          name="1. Recruitment"
          lines={[
            ["C4", "Each nation rolls in secret on its table. Each part of the row forms a new group at its centre."],
            [
              "C5, C6",
              "A centre is lost while foreign troops are in it, and its part goes to the first that is left. With all lost, the nation picks up to half the row’s AP, and places them in one empty land hex next to a centre.",
            ],
            scenario.nations.some(({ figures }) => figures) && [
              "C24",
              "A recruit with no free figure is swapped for others of equal AP.",
            ],
          ]}
        />
        <Topic
          name="2. Spotting"
          lines={[
            [
              "C7, C8",
              `Each nation’s spotter looks at all foreign groups from ten feet, for ${counted(n("spotting_seconds"), "second")}. Without figures, roll for each element on the spotting table.`,
            ],
          ]}
        />
        <Topic
          name="3. Plotting"
          lines={[
            [
              "C10",
              `All write their orders in secret: the start, the hexes passed and the finish. A group with none holds. Groups in one hex may merge, or split into parts of ${n("min_group")} AP or more.`,
            ],
            ["C11", `${marchesOf(scenario)} Aerials count as mounted.`],
            hasVoyages(scenario) && [
              "C12",
              `Once a turn, a nation may ship one group of up to ${n("sea_lift")} AP between two ports that it controls (${ports.join(", ")}). It rolls on the storm table, and lands in step 3.`,
            ],
          ]}
        />
        <Topic
          name="4. Execution"
          lines={[
            [
              "C13, C14",
              "In each of three steps, all groups move one hex at once. Where enemies would swap hexes, they meet in the lower-numbered on a roll of 1 to 3, or else in the other.",
            ],
            [
              "C15",
              "Nations that share a hex, before step 1 or on entering it, each choose fight or truce in secret. If all choose truce, each group stays or goes on.",
            ],
            [
              "C16",
              said(
                "One that offered a truce and is attacked may stand, or withdraw to an adjacent land hex with no foreign troops.",
                n("desertion") > 0 && `Withdrawing costs ${n("desertion")}D6 AP in deserters.`,
              ),
            ],
            [
              "C17, C18",
              `Otherwise a battle is set, and all there stop. A group that comes one step late joins on bound ${n("one_step_late")}, and two steps late on bound ${n("two_steps_late")}.`,
            ],
          ]}
        />
        <Topic
          name="5. Battles"
          lines={[
            [
              "C19",
              said(
                "The nation that has been in the hex longest defends.",
                n("militia") > 0 && `In a victory point hex it may add ${counted(n("militia"), "horde")} of militia.`,
                `A nation names a general for each full ${n("general_ap")} AP, and at least one. Further nations pick a side.`,
              ),
            ],
            [
              "C20",
              "Destroyed elements are gone. Those that left the field or were ensorcelled return. In a draw the attacker retreats.",
            ],
            [
              "C21",
              "The loser retreats one hex: back the way it came, or if it did not move, towards its nearest victory point hex. A retreat into foreign troops is fought out next turn.",
            ],
          ]}
        />
        <Topic
          name="6. Scoring"
          lines={[
            [
              "C3, C22",
              "A nation takes a site by being alone there at the end of a turn, and keeps it after it leaves. Each then adds the points of all its sites. Where nations act one at a time, the lowest score goes first.",
            ],
          ]}
        />
        <Topic name="On the map" lines={[]}>
          <p class="legend">
            <Sign reach={9}>
              <Coin worth="2" />
            </Sign>
            A site’s points. Where they differ by nation, see the tables.
          </p>
          <p class="legend">
            <Sign reach={14}>
              <Keep isCentre />
            </Sign>
            A centre, where recruits appear.
          </p>
          {ports.length > 0 && (
            <p class="legend">
              <Sign reach={9}>
                <Anchor />
              </Sign>
              A port.
            </p>
          )}
        </Topic>
      </div>
      <p>
        <b>Turn</b> <Boxes count={n("turns")} counting /> <small>The small numbers are those of the rule book.</small>
      </p>
    </div>
  );
}
