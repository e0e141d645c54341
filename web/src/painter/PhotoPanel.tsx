/** Picking a photo, and how it is shown. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Glyph } from "../art/Glyph";
import type { Motion } from "../art/projection";
import { mapSize } from "../hex/geometry";
import { ConfirmButton } from "../ui/ConfirmButton";
import { FilePicker } from "../ui/FilePicker";
import { Icon, ToggleButton } from "./controls";
import { NUDGE } from "./gestures";
import type { EditorProps, MapEditorState } from "./MapEditorState";
import { pictureOf, type Photo } from "./photo";
import type { PhotoUnderlay } from "./PhotoUnderlay";

export function Opacity({ underlay }: { underlay: PhotoUnderlay }) {
  const photo = underlay.photo.value;
  if (!photo) return null;
  return (
    <label class="painter-opacity">
      Photo
      <input
        type="range"
        aria-label="Photo opacity"
        min="0"
        max="100"
        step="5"
        value={Math.round(100 * photo.opacity)}
        onInput={({ currentTarget }) => underlay.change({ opacity: currentTarget.valueAsNumber / 100 })}
      />
    </label>
  );
}

function Nudges({ editor }: EditorProps) {
  const { width, height } = mapSize(editor.map.value.columns, editor.map.value.rows);
  // Each press moves the map's corners by one nudge.
  const share = NUDGE / Math.hypot(width / 2, height / 2);
  const degrees = (share * 180) / Math.PI;
  const nudges: [string, Motion, ComponentChildren][] = [
    ["Nudge the photo left", { x: -NUDGE }, <Glyph name="arrow" turn={270} />],
    ["Nudge the photo up", { y: -NUDGE }, <Glyph name="arrow" />],
    ["Nudge the photo down", { y: NUDGE }, <Glyph name="arrow" turn={180} />],
    ["Nudge the photo right", { x: NUDGE }, <Glyph name="arrow" turn={90} />],
    ["Shrink the photo", { scale: 1 / (1 + share) }, <Glyph name="minus" />],
    ["Enlarge the photo", { scale: 1 + share }, <Glyph name="plus" />],
    ["Turn the photo anticlockwise", { degrees: -degrees }, <Icon name="anticlockwise" />],
    ["Turn the photo clockwise", { degrees }, <Icon name="clockwise" />],
  ];
  return (
    <div class="painter-nudges" role="group" aria-label="Adjust the photo">
      {nudges.map(([label, by, icon]) => (
        <button
          key={label}
          aria-label={label}
          title={label}
          data-repeats
          onClick={() => editor.underlay.move(by, { x: width / 2, y: height / 2 })}
        >
          {icon}
        </button>
      ))}
    </div>
  );
}

function Adjustments({ editor, photo }: { editor: MapEditorState; photo: Photo }) {
  const { underlay } = editor;
  return (
    <>
      <div class="row switch" role="group" aria-label="Where the photo lies">
        <ToggleButton on={!photo.over} onPick={() => underlay.change({ over: false })}>
          Under the paint
        </ToggleButton>
        <ToggleButton on={photo.over} onPick={() => underlay.change({ over: true })}>
          Over the paint
        </ToggleButton>
      </div>
      <Nudges editor={editor} />
      <button onClick={() => (underlay.aligning.value = photo)}>Fit the grid again</button>
    </>
  );
}

export function PhotoPanel({ editor }: EditorProps) {
  const { underlay } = editor;
  const photo = underlay.photo.value;
  const unread = useSignal("");
  const open = async ([file]: File[]) => {
    const picture = file && (await pictureOf(file));
    unread.value = picture ? "" : (file?.name ?? "");
    if (picture) underlay.aligning.value = picture;
  };
  return (
    <>
      {photo && <Adjustments editor={editor} photo={photo} />}
      <div class="row painter-actions">
        <FilePicker accept="image/*" primary={!photo} onPick={(files) => void open(files)}>
          {photo ? "Another photo…" : "Pick a photo…"}
        </FilePicker>
        {photo && (
          <ConfirmButton
            label="Remove the photo"
            warning="Undo cannot bring it back."
            onConfirm={() => underlay.remove()}
          />
        )}
      </div>
      {unread.value && (
        <p class="why" role="alert">
          This browser cannot show {unread.value} as a picture. Save it as JPEG or PNG, and pick that.
        </p>
      )}
      {!underlay.isSaved.value && (
        <p class="note">This browser will not store the photo, so it lasts only as long as this page.</p>
      )}
      {underlay.isMissing.value && (
        <p class="note">This map had a photo, which the browser did not keep. Pick it again.</p>
      )}
      <small>
        {!photo && "Photograph your map from above, or scan it, and paint over that. "}
        Players do not see the photo. It goes into the scenario’s download.
      </small>
    </>
  );
}
