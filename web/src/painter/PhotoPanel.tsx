/** Picking a photo, and how it is shown. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Glyph } from "../art/Glyph";
import type { Motion } from "../art/projection";
import { mapSize } from "../hex/geometry";
import { ConfirmButton } from "../ui/ConfirmButton";
import { RepeatButton } from "../ui/Fields";
import { FilePicker } from "../ui/FilePicker";
import { Toggles } from "../ui/Switch";
import { Icon } from "./controls";
import { NUDGE } from "./gestures";
import type { EditorProps } from "./MapEditorState";
import { pictureOf } from "./photo";
import type { PhotoUnderlay } from "./PhotoUnderlay";

const LAYERINGS = [[false, "Under the paint"] as const, [true, "Over the paint"] as const];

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
  const middle = { x: width / 2, y: height / 2 };
  // Each press moves the map's corners by one nudge.
  const share = NUDGE / Math.hypot(middle.x, middle.y);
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
        <RepeatButton key={label} label={label} onClick={() => editor.underlay.move(by, middle)}>
          {icon}
        </RepeatButton>
      ))}
    </div>
  );
}

export function PhotoPanel({ editor }: EditorProps) {
  const { underlay } = editor;
  const photo = underlay.photo.value;
  const unread = useSignal("");
  const setOver = (over: boolean) => underlay.change({ over });
  const open = async ([file]: File[]) => {
    const picture = file && (await pictureOf(file));
    unread.value = picture ? "" : (file?.name ?? "");
    if (picture) underlay.aligning.value = picture;
  };
  return (
    <>
      {photo && (
        <>
          <Toggles label="Where the photo lies" value={photo.over} options={LAYERINGS} onChange={setOver} />
          <Nudges editor={editor} />
          <button onClick={() => (underlay.aligning.value = photo)}>Fit the grid again</button>
        </>
      )}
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
