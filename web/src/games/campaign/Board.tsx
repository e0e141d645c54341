import { useMemo } from "preact/hooks";
import { Glyph } from "../../art/Glyph";
import { Callout, Viewport } from "../../board/Viewport";
import { centre } from "../../hex/geometry";
import { AdviceMarks } from "../../shell/Advice";
import { Clashes, Counters } from "./Counters";
import { Gestures } from "./gestures";
import { HexNote } from "./HexNote";
import { Ground } from "./Map";
import { HexChoices, PlannedMarches, CursorMarks, Reach, Trails } from "./Marks";
import type { UiController } from "./controller";
import { Holdings, Signs } from "./Sites";
import { latestExecution } from "./animation";

function Pointed({ ui }: { ui: UiController }) {
  const hex = ui.playback.playing.value ? null : ui.pointed.value;
  return (
    <>
      <div class="unseen" aria-live="polite" data-cursor={hex}>
        {hex && <HexNote ui={ui} hex={hex} />}
      </div>
      {hex && (
        <div aria-hidden="true">
          <Callout camera={ui.camera} at={centre(hex)}>
            <HexNote ui={ui} hex={hex} />
          </Callout>
        </div>
      )}
    </>
  );
}

export function Board({ ui }: { ui: UiController }) {
  const { scenario, view, seat, session, playback } = ui;
  const gestures = useMemo(() => new Gestures(ui), [ui]);
  return (
    <>
      <Viewport
        camera={ui.camera}
        label="The map. Arrow keys move the cursor and Enter picks its hex. N takes the next group, H has it hold, and Escape lets go."
        ground={<Ground chart={scenario.map} />}
        onPoint={(at) => gestures.point(at)}
        onPick={(at) => gestures.pick(at)}
        onDragFrom={(at) => gestures.grip(at)}
        onKey={(key) => gestures.press(key)}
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
        <AdviceMarks session={ui.session} centre={centre} />
      </Viewport>
      <Pointed ui={ui} />
      {!playback.playing.value && latestExecution(session.log.value).length > 0 && (
        <button class="replay" aria-label="Replay the latest marches" onClick={() => ui.replay()}>
          <Glyph name="play" /> Replay
        </button>
      )}
    </>
  );
}
