/** The units that can be added to the list. */
import { Glyph } from "../art/Glyph";
import type { Row } from "../drafts/wire";
import type { BuilderState } from "./builderState";
import { countOf, kindOf, withOneMore } from "./rows";

export function UnitPicker({ builder, title, picks }: { builder: BuilderState; title: string; picks: Row[] }) {
  const { armyClient, scenario, side, rows, copy } = builder;
  const add = (pick: Row) => builder.edit(withOneMore(armyClient, scenario, rows, pick));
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
                <button data-repeats aria-label={`Add ${name}`} onClick={() => add(pick)}>
                  <Glyph name="plus" /> Add
                </button>
              </div>
              <div class="facts">
                <armyClient.Facts scenario={scenario} row={pick} />
              </div>
              {armyClient.ownFigure && (
                <div class="unit-tools">
                  <button class="quiet" aria-label={`Change a copy of ${name}`} onClick={() => copy(pick)}>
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
