/** The map of places, with what is selected, what is being dragged, and the referee's findings. */
import { useComputed } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { middle, polyline, xy, type Point } from "../../../../art/plane";
import { ARROWS, Viewport } from "../../../../board/Viewport";
import { startsWith } from "../../../../drafts/tomlData";
import { LevelSign } from "../../../../painter/Findings";
import { useStudio } from "../../../../studio/context";
import type { LocatedFinding } from "../../../../studio/findings";
import { PixelMap } from "../../Map";
import { LinkLine } from "../../places/Links";
import { wordFor } from "../references";
import type { PlaceEditor } from "./editor";
import { LINKS } from "./edits";
import { linesOf, pointOf, type Sheet } from "./sheet";

/** In pixels of the screen. */
const KEY_STEP = 20;
/** In pixels of the screen to a unit of the art. */
const AFAR = 0.25;
const LABEL =
  "The map. Arrow keys move the cursor, and N takes it to the next place. Space adds or picks a place. L links the picked place to the one at the cursor, Shift with an arrow moves it, and Delete removes it.";

export function isAboutPlace({ path, hexes }: LocatedFinding, index: number, name: string): boolean {
  return startsWith(path, ["site", index]) || hexes.some((hex) => wordFor(hex) === wordFor(name));
}

/** Says whether it used the key. */
function press(editor: PlaceEditor, key: string, shift: boolean): boolean {
  const { cursor, selection, box, pixels } = editor;
  const picked = selection?.of === "place" ? selection.index : undefined;
  const pixel = picked === undefined ? undefined : pixels[picked];
  const here = cursor.value ?? (pixel ? pointOf(pixel) : { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  const [arrow, under, step] = [ARROWS[key], editor.placeAt(here), editor.inPixels(KEY_STEP)];
  let next = here;
  if (arrow) {
    const from = shift && pixel ? pointOf(pixel) : here;
    next = pointOf(editor.inside({ x: from.x + step * arrow[0], y: from.y + step * arrow[1] }));
    if (shift && picked !== undefined) editor.move(picked, next, `move ${picked}`);
    editor.news.value = editor.nameAt(editor.placeAt(next) ?? -1);
  } else if (key.toLowerCase() === "n" && pixels.length > 0) {
    const index = ((under ?? -1) + (shift ? pixels.length - 1 : 1) + pixels.length) % pixels.length;
    [next, editor.news.value] = [pointOf(pixels[index] ?? [0, 0]), editor.nameAt(index)];
  } else if (key.toLowerCase() === "l") {
    if (picked !== undefined && under !== undefined && under !== picked) editor.link(picked, under);
    else editor.news.value = "Pick a place, and put the cursor on another.";
  } else if (key === " " || key === "Enter") editor.tap(here);
  else if ((key === "Delete" || key === "Backspace") && selection) editor.remove(selection);
  else if (key === "Escape") editor.select(null);
  else return false;
  cursor.value = next;
  editor.reveal([next]);
  return true;
}

function Ground({ editor: { map, nations, camera, unit, box } }: { editor: PlaceEditor }) {
  // In steps, so that a pinch does not draw it all anew at every frame.
  const steps = useComputed(() => Math.round(3 * Math.log2(camera.transform.value.k)));
  const pixelsPerUnit = 2 ** (steps.value / 3) * unit;
  // From afar the art leaves out all but the centres.
  const dots = pixelsPerUnit < AFAR * (map.frame?.scale ?? 1) ? map.sites : [];
  return useMemo(
    () => (
      <g transform={`scale(${unit})`}>
        <rect {...box} fill="#e9dfc5" />
        <PixelMap {...{ map, nations, pixelsPerUnit }} />
        <path
          class="place-dots"
          stroke-width={5 / pixelsPerUnit}
          d={dots.map(({ at }) => `M${at.join(" ")}h0`).join("")}
        />
      </g>
    ),
    [map, pixelsPerUnit],
  );
}

/** The worst finding about each place and link that has any. */
function flagsOf(map: Sheet, findings: LocatedFinding[]) {
  const flag = (point: () => Point, finding?: LocatedFinding) =>
    finding ? { point: point(), level: finding.level } : [];
  const places = map.sites.flatMap(({ name, at }, index) =>
    flag(
      () => pointOf(at),
      findings.find((finding) => isAboutPlace(finding, index, name)),
    ),
  );
  const links = map.links.flatMap(({ index }) =>
    flag(
      () => middle(linesOf(map).get(index) ?? []),
      findings.find(({ path }) => startsWith(path, [...LINKS, index])),
    ),
  );
  return [...places, ...links];
}

/** Its signs keep their size on the screen. */
function Marks({ editor }: { editor: PlaceEditor }) {
  const { map, camera, unit, pixels, selection, dragging, cursor } = editor;
  const { findings } = useStudio();
  const size = 1 / camera.transform.value.k / unit;
  const on = (point: Point) => `translate(${xy(point)}) scale(${size})`;
  const ring = (index: number | undefined, look: string) => {
    const pixel = pixels[index ?? -1];
    return pixel && <circle class={look} r="22" transform={on(pointOf(pixel))} />;
  };
  const lineOf = (index: number) => linesOf(map).get(index) ?? [];
  const flags = useMemo(() => flagsOf(map, findings), [map, findings]);
  const [drag, start] = [dragging.value, pixels[dragging.value?.from ?? -1]];
  return (
    <g transform={`scale(${unit})`}>
      {selection?.of === "link" && (
        <path class="picked-link" stroke-width={14 * size} d={polyline(lineOf(selection.index))} />
      )}
      {selection?.of === "place" && ring(selection.index, "picked-place")}
      {flags.map(({ point, level }, index) => (
        <g key={index} class="place-flag" transform={`${on(point)} translate(-34 -10)`}>
          <LevelSign level={level} />
        </g>
      ))}
      {drag && start && editor.tool.value === "draw" && (
        <>
          <LinkLine
            kinds={map.kinds}
            kind={editor.kind}
            d={polyline([pointOf(start), drag.to])}
            weight={1.3 * size}
            isCased
          />
          {ring(editor.placeAt(drag.to), "picked-place")}
        </>
      )}
      {drag && editor.tool.value === "move" && <circle class="picked-place" r="22" transform={on(drag.to)} />}
      {cursor.value && <path class="place-cursor" d="M-14 0h9M5 0h9M0-14v9M0 5v9" transform={on(cursor.value)} />}
    </g>
  );
}

function hintFor({ pixels, map, tool, settler }: PlaceEditor): string {
  if (tool.value === "move") return "Drag a place to move it.";
  if (pixels.length < 2) return "Tap the map to add a place.";
  if (settler) return `Tap the map to add a home for ${settler}.`;
  return map.links.length < 2 ? "Drag from one place to another to link them." : "";
}

export function PlaceCanvas({ editor }: { editor: PlaceEditor }) {
  const { camera, unit, dragging, cursor } = editor;
  // A drag outlives the render in which it began.
  const latest = useRef(editor);
  latest.current = editor;
  const toPixels = ({ x, y }: Point) => ({ x: x / unit, y: y / unit });
  const startDrag = (at: Point) => {
    const from = editor.placeAt(toPixels(at));
    cursor.value = null;
    if (from === undefined) return undefined;
    return {
      drag: (to: Point) => (dragging.value = { from, to: toPixels(to) }),
      drop: (to: Point | null) => {
        dragging.value = null;
        if (to) latest.current.drop(from, toPixels(to));
      },
    };
  };
  return (
    <div class="board">
      <Viewport
        key={camera}
        camera={camera}
        label={LABEL}
        ground={<Ground key={camera} editor={editor} />}
        onPoint={() => undefined}
        onPick={(at) => editor.tap(toPixels(at))}
        onDragFrom={startDrag}
        onKey={(key, shift) => press(editor, key, shift)}
      >
        <Marks editor={editor} />
      </Viewport>
      <p class="painter-readout" aria-live="polite">
        {editor.news.value || hintFor(editor)}
      </p>
    </div>
  );
}
