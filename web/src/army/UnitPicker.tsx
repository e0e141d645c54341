/** What there is to pick from. */
import { Glyph } from "../art/Glyph";
import type { Row } from "../drafts/wire";
import type { ScenarioInfo } from "../wire";
import type { ArmyClient } from "./armyClient";
import { countOf, kindOf } from "./rows";

interface Props {
  armyClient: ArmyClient;
  scenario: ScenarioInfo;
  side: string | undefined;
  title: string;
  picks: Row[];
  /** The list so far. */
  rows: Row[];
  onPick: (pick: Row) => void;
  onCopy: ((pick: Row) => void) | undefined;
}

export function UnitPicker({ armyClient, scenario, side, title, picks, rows, onPick, onCopy }: Props) {
  if (picks.length === 0) return null;
  const kinds = rows.map((row) => kindOf(armyClient, scenario, row));
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {picks.map((pick, index) => {
          const [name, kind] = [armyClient.nameOf(scenario, pick), kindOf(armyClient, scenario, pick)];
          const taken = rows.reduce((sum, row, at) => sum + (kinds[at] === kind ? countOf(row) : 0), 0);
          return (
            <li key={index} class="unit">
              <armyClient.Chip scenario={scenario} row={pick} side={side} />
              <p class="unit-name">
                <strong>{name}</strong>{" "}
                <small>
                  {armyClient.pointsOf(scenario, pick)} {armyClient.words.points}
                </small>
              </p>
              <div class="stepper">
                {taken > 0 && <span class="tag due">{taken} taken</span>}
                <button data-repeats aria-label={`Add ${name}`} onClick={() => onPick(pick)}>
                  <Glyph name="plus" /> Add
                </button>
              </div>
              <div class="facts">
                <armyClient.Facts scenario={scenario} row={pick} />
              </div>
              {onCopy && (
                <div class="unit-tools">
                  <button class="quiet" aria-label={`Change a copy of ${name}`} onClick={() => onCopy(pick)}>
                    Change a copy
                  </button>
                </div>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
