import { Glyph } from "../../art/Glyph";
import { GameBoard } from "../../shell/GameBoard";
import type { UiProps } from "./controller";
import { Clashes, Counters } from "./Counters";
import { Gestures } from "./gestures";
import { HexNote } from "./HexNote";
import { Ground } from "./Map";
import { MapMarks, Sieges } from "./MapMarks";
import { Badge } from "./nations";
import { Fog, HexChoices, PlannedMarches, CursorMarks, Reach, Trails } from "./Marks";
import { Signs } from "./Sites";
import { latestExecution } from "./animation";

const labelOf = (noun: string) =>
  `The map. Arrow keys move the cursor and Enter picks its ${noun}. N takes the next group, H has it hold, and Escape lets go.`;

function Note({ ui, cell }: UiProps & { cell: string }) {
  return <HexNote ui={ui} cell={cell} plain />;
}

export function Board({ ui }: UiProps) {
  const { scenario, view, seat, session, playback } = ui;
  const shown = { scenario, control: view.control, magnified: ui.magnified.value, within: ui.within.value };
  return (
    <>
      <GameBoard
        ui={ui}
        gestures={new Gestures(ui)}
        label={labelOf(ui.geometry.noun)}
        Note={Note}
        ground={<Ground {...shown} closed={view.closed_kinds} />}
      >
        <Fog ui={ui} />
        <Reach ui={ui} />
        <HexChoices ui={ui} />
        <CursorMarks ui={ui} />
        <Trails ui={ui} />
        <PlannedMarches ui={ui} />
        <Clashes scenario={scenario} view={view} magnified={shown.magnified} />
        <Sieges {...shown} marks={view.marks} />
        <Signs {...shown} reader={seat} counters={ui.counters.value} />
        <Counters
          scenario={scenario}
          counters={ui.counters.value}
          forces={view.forces}
          fadeIn={view.in_sight !== undefined}
          selected={ui.hexChoices.value[0]?.group ?? ui.group?.id ?? null}
        />
        <MapMarks {...shown} marks={view.marks} />
      </GameBoard>
      {ui.isVast && seat && (
        <button class="own-lands" onClick={() => ui.showOwnLands()}>
          <Badge scenario={scenario} nation={seat} /> My lands
        </button>
      )}
      {ui.placings.length > 0 && (
        <button class="placing" onClick={() => ui.togglePlacing()}>
          {ui.isPlacing.value ? "Cancel" : "Place it in secret"}
        </button>
      )}
      {!playback.playing.value && latestExecution(session.log.value).length > 0 && (
        <button class="replay" aria-label="Replay the latest marches" onClick={() => ui.replay()}>
          <Glyph name="play" /> Replay
        </button>
      )}
    </>
  );
}
