import { Glyph } from "../../art/Glyph";
import { GameBoard } from "../../shell/GameBoard";
import type { UiProps } from "./controller";
import { Clashes, Counters } from "./Counters";
import { Gestures } from "./gestures";
import { HexNote } from "./HexNote";
import { Ground } from "./Map";
import { HexChoices, PlannedMarches, CursorMarks, Reach, Trails } from "./Marks";
import { Holdings, Signs } from "./Sites";
import { latestExecution } from "./animation";

const LABEL =
  "The map. Arrow keys move the cursor and Enter picks its hex. N takes the next group, H has it hold, and Escape lets go.";

export function Board({ ui }: UiProps) {
  const { scenario, view, seat, session, playback } = ui;
  return (
    <>
      <GameBoard
        ui={ui}
        gestures={new Gestures(ui)}
        label={LABEL}
        Note={HexNote}
        ground={<Ground map={scenario.map} />}
      >
        <Holdings scenario={scenario} control={view.control} />
        <Reach ui={ui} />
        <HexChoices ui={ui} />
        <CursorMarks ui={ui} />
        <Trails ui={ui} />
        <PlannedMarches ui={ui} />
        <Clashes view={view} />
        <Signs scenario={scenario} control={view.control} reader={seat} />
        <Counters
          scenario={scenario}
          counters={ui.counters.value}
          forces={view.forces}
          selected={ui.hexChoices.value[0]?.group ?? ui.group?.id ?? null}
        />
      </GameBoard>
      {!playback.playing.value && latestExecution(session.log.value).length > 0 && (
        <button class="replay" aria-label="Replay the latest marches" onClick={() => ui.replay()}>
          <Glyph name="play" /> Replay
        </button>
      )}
    </>
  );
}
