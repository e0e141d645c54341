/** Picking a photo, and how it is shown. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Glyph } from "../art/Glyph";
import { mapSize } from "../hex/geometry";
import { FilePicker } from "../shell/FilePicker";
import { ConfirmButton } from "../shell/ConfirmButton";
import { Choice, Icon } from "./controls";
import type { Easel } from "./Easel";
import type { Motion } from "./fit";
import { NUDGE } from "./gestures";
import { pictureOf, type Photo } from "./photo";
import type { Tracing } from "./Tracing";

export function Opacity({ tracing }: { tracing: Tracing }) {
  const photo = tracing.photo.value;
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
        onInput={({ currentTarget }) => tracing.change({ opacity: currentTarget.valueAsNumber / 100 })}
      />
    </label>
  );
}

function Nudges({ easel }: { easel: Easel }) {
  const { width, height } = mapSize(easel.plot.value.columns, easel.plot.value.rows);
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
          onClick={() => easel.tracing.move(by, { x: width / 2, y: height / 2 })}
        >
          {icon}
        </button>
      ))}
    </div>
  );
}

function Adjustments({ easel, photo }: { easel: Easel; photo: Photo }) {
  const { tracing } = easel;
  return (
    <>
      <div class="row switch" role="group" aria-label="Where the photo lies">
        <Choice on={!photo.over} onPick={() => tracing.change({ over: false })}>
          Under the paint
        </Choice>
        <Choice on={photo.over} onPick={() => tracing.change({ over: true })}>
          Over the paint
        </Choice>
      </div>
      <Nudges easel={easel} />
      <button onClick={() => (tracing.fitting.value = photo)}>Fit the grid again</button>
    </>
  );
}

export function PhotoPanel({ easel }: { easel: Easel }) {
  const { tracing } = easel;
  const photo = tracing.photo.value;
  const unread = useSignal("");
  const open = async ([file]: File[]) => {
    const picture = file && (await pictureOf(file));
    unread.value = picture ? "" : (file?.name ?? "");
    if (picture) tracing.fitting.value = picture;
  };
  return (
    <>
      {photo && <Adjustments easel={easel} photo={photo} />}
      <div class="row painter-actions">
        <FilePicker accept="image/*" primary={!photo} onPick={(files) => void open(files)}>
          {photo ? "Another photo…" : "Pick a photo…"}
        </FilePicker>
        {photo && (
          <ConfirmButton
            label="Remove the photo"
            warning="Undo cannot bring it back."
            onConfirm={() => tracing.remove()}
          />
        )}
      </div>
      {unread.value && (
        <p class="why" role="alert">
          This browser cannot show {unread.value} as a picture. Save it as JPEG or PNG, and pick that.
        </p>
      )}
      {!tracing.isKept.value && (
        <p class="note">This browser will not store the photo, so it lasts only as long as this page.</p>
      )}
      {tracing.isMissing.value && (
        <p class="note">This map had a photo, which the browser did not keep. Pick it again.</p>
      )}
      <small>
        {!photo && "Photograph your map from above, or scan it, and paint over that. "}
        Players do not see the photo. It goes into the scenario’s download.
      </small>
    </>
  );
}
