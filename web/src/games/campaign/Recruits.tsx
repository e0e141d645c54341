/** A nation's recruitment table, and the row that its die chose. */
import { Die } from "../../art/Die";
import { RuleNote } from "../../shell/Help";
import { nationOf, placeOf } from "./nations";
import { TroopLine, troopsInWords, type Owner } from "./Troops";
import type { Entry, Forces } from "./wire";
import { apWord } from "./words";

/** A table need not have six rows. */
function Face({ face }: { face: number }) {
  return face <= 6 ? <Die face={face} /> : <b>{face}</b>;
}

export function RecruitTable({ die, ...owner }: Owner & { die: number | undefined }) {
  const { recruits = [], centres = [] } = nationOf(owner.scenario, owner.nation) ?? {};
  return (
    <table class="recruit-table">
      <thead>
        <tr>
          <th scope="col">Die</th>
          {centres.map((hex) => (
            <th key={hex} scope="col">
              {placeOf(owner.scenario, hex)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {recruits.map((row, index) => (
          <tr key={index} aria-current={index + 1 === die}>
            <th scope="row">
              <Face face={index + 1} />
            </th>
            {row.map(({ hex, troops }) => (
              <td key={hex}>
                <TroopLine {...owner} troops={troops} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `entry` is the log's account of this turn's roll. */
export function Recruits({ entry: { dice: [die] = [], levies = [] }, ...owner }: Owner & { entry: Entry }) {
  return (
    <details class="fold recruits">
      <summary>
        Recruits {die && <Face face={die} />}{" "}
        {levies.length > 0 ? (
          <TroopLine {...owner} troops={levies.flatMap(({ troops }) => troops)} />
        ) : (
          <small>half the row, with every centre lost</small>
        )}
      </summary>
      {levies.map(({ hex, troops }) => (
        <p key={hex} class="aside">
          At {placeOf(owner.scenario, hex)}: {troopsInWords(owner, troops)}.
        </p>
      ))}
      <RecruitTable {...owner} die={die} />
    </details>
  );
}

interface FreeProps extends Owner {
  free: NonNullable<Forces["free_figures"]>;
  /** This turn's, from the log. */
  swaps: Entry[];
}

/** What is still in the box, for a nation that is held to the figures that it owns. */
export function FreeFigures({ free, swaps, ...owner }: FreeProps) {
  const troops = Object.entries(free).flatMap(([type, count]) => Array<string>(count ?? 0).fill(type));
  return (
    <details class="fold recruits" open={swaps.length > 0}>
      <summary>
        Free figures {troops.length > 0 ? <TroopLine {...owner} troops={troops} /> : <small>none</small>}
      </summary>
      {swaps.map(({ n, text }) => (
        <p key={n} class="aside">
          {text}
        </p>
      ))}
      <RuleNote rule="C24">
        A recruit with no free figure is swapped for others of equal {apWord(owner.scenario)}.
      </RuleNote>
    </details>
  );
}
