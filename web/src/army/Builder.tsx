/** The editor of one army list, for any game that has them. */
import { useContext } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { CurrentGame } from "../ui/RuleBook";
import { Toggles } from "../ui/Switch";
import { armyStore, ownFigures } from "./armyStore";
import { BuilderFoot, NoticeBar } from "./BuilderFoot";
import { useBuilder, type BuilderProps } from "./builderState";
import { BuilderTools } from "./BuilderTools";
import { UnitPicker } from "./UnitPicker";
import { UnitRow } from "./UnitRow";

export function Builder(props: BuilderProps) {
  const builder = useBuilder(props);
  const { armyClient, scenario, rows, profilesOnly, pane } = builder;
  const { words } = armyClient;
  const saved = armyStore.of(useContext(CurrentGame));
  const expanded = rows.map((row) => armyClient.expanded(scenario, row));
  const panes = [["list", "The list"] as const, ["picker", `Pick ${words.figure}s`] as const];
  const own = ownFigures(armyClient, scenario, saved, expanded);
  return (
    <div class={`builder showing-${pane.value}`} data-checked={builder.armyCheck.isFresh}>
      <BuilderTools builder={builder} />
      {Boolean(builder.notice.value?.findings.length) && <NoticeBar builder={builder} />}
      {!profilesOnly && (
        <Toggles label="Show" value={pane.value} options={panes} onChange={(to) => (pane.value = to)} />
      )}
      <div class={profilesOnly ? "panes alone" : "panes"}>
        <div class="list-pane">
          <section aria-label={profilesOnly ? words.catalogue : "The list"}>
            {!profilesOnly && <h3>The list</h3>}
            {rows.length === 0 && (
              <p class="aside">
                {profilesOnly
                  ? "There are none yet."
                  : `Nothing yet. Pick ${words.figure}s, start from a ready army, or load a list.`}
              </p>
            )}
            <ul>
              {rows.map((row, index) => (
                <UnitRow key={index} builder={builder} row={row} index={index} />
              ))}
            </ul>
          </section>
          {armyClient.ownFigure && (
            <button class="own-figure" onClick={() => builder.append(armyClient.ownFigure ?? {})}>
              <Glyph name="plus" /> Add a {words.figure} of my own
            </button>
          )}
        </div>
        {!profilesOnly && (
          <div class="picker-pane">
            <UnitPicker builder={builder} title={`My own ${words.figure}s`} picks={own} />
            <UnitPicker builder={builder} title={words.catalogue} picks={armyClient.catalogue(scenario)} />
          </div>
        )}
      </div>
      <BuilderFoot builder={builder} />
    </div>
  );
}
