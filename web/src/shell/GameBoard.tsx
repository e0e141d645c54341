/** A game's board: its viewport, the computer's advice, and a note on the cell under the cursor. */
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Point } from "../art/plane";
import type { GameController } from "../board/GameController";
import { Callout, Viewport, type DragHandler } from "../board/Viewport";
import type { LogEntry } from "../wire";
import { AdviceMarks } from "./Advice";

type Ui = Pick<GameController<unknown, LogEntry, unknown>, "camera" | "centre" | "playback" | "pointed" | "session">;

/** As `Viewport` describes them. */
interface Gestures {
  point(at: Point | null): void;
  pick(at: Point, byTouch: boolean, shift: boolean): unknown;
  dragFrom?(at: Point): DragHandler | undefined;
  press(key: string, shift: boolean): boolean;
}

interface NoteProps<Own> {
  ui: Own;
  Note: FunctionComponent<{ ui: Own; cell: string }>;
  /** Whether there is anything to say of that cell. */
  hasNote?: (cell: string) => boolean;
}

/** On its own, so that nothing else is redrawn as the mouse moves. */
function CursorNote<Own extends Ui>({ ui, Note, hasNote = () => true }: NoteProps<Own>) {
  const cell = ui.playback.playing.value ? null : ui.pointed.value;
  return (
    <>
      <div class="unseen" aria-live="polite" data-cursor={cell}>
        {cell && <Note ui={ui} cell={cell} />}
      </div>
      {cell && hasNote(cell) && (
        <div aria-hidden="true">
          <Callout camera={ui.camera} at={ui.centre(cell)}>
            <Note ui={ui} cell={cell} />
          </Callout>
        </div>
      )}
    </>
  );
}

export function GameBoard<Own extends Ui>(
  props: NoteProps<Own> & { gestures: Gestures; label: string; ground: ComponentChildren; children: ComponentChildren },
) {
  const { gestures, label, ground, children, ...note } = props;
  return (
    <>
      <Viewport
        {...{ camera: note.ui.camera, label, ground }}
        onPoint={(at) => gestures.point(at)}
        onPick={(at, byTouch, shift) => void gestures.pick(at, byTouch, shift)}
        onDragFrom={(at) => gestures.dragFrom?.(at)}
        onKey={(key, shift) => gestures.press(key, shift)}
      >
        {children}
        <AdviceMarks session={note.ui.session} centre={note.ui.centre} />
      </Viewport>
      <CursorNote {...note} />
    </>
  );
}
