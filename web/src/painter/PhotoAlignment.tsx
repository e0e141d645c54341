/** Fitting the grid to a photo, by marking the middles of hexes whose numbers are known. */
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { distance, polyline, xy, type Point } from "../art/plane";
import { Camera } from "../board/camera";
import { ARROWS, Viewport, type DragHandler } from "../board/Viewport";
import { centre, coordinates, corners, hexName, mapSize } from "../hex/geometry";
import { painted } from "./brush";
import { ToggleButton, TextEntry } from "./controls";
import type { MapEditorState } from "./MapEditorState";
import { depthOf, fitTo, project, roughFit, type Matrix } from "../art/projection";
import { useObjectUrl } from "./Layers";
import { ExtentFields, NOT_DRAWABLE } from "./MapPanel";
import { pictureOf, type Picture } from "./photo";
import { GAP, hexesBetween, isOn, type Extent } from "./editableMap";
import { isDrawable, resized } from "./resize";

const CORNERS = ["top left", "top right", "bottom right", "bottom left"];
/** In pixels of the screen. */
const PIN = 16;
/** A larger grid is drawn as a lattice, to keep up with a pin. */
const MOST_DRAWN = 1500;
const NEW_PHOTO = { opacity: 0.85, over: false };

function cornersOf({ columns, rows }: Extent, first: number): string[] {
  return [hexName(first, 1), hexName(columns, 1), hexName(columns, rows), hexName(first, rows)];
}

function gridPath(fit: Matrix, { columns, rows }: Extent, first: number): string {
  const onLattice = ([column, row]: [number, number]) =>
    column === first || column === columns || row === 1 || row === rows || (column % 4 === 0 && row % 4 === 0);
  return hexesBetween(hexName(first, 1), hexName(columns, rows))
    .filter((hex) => columns * rows <= MOST_DRAWN || onLattice(coordinates(hex)))
    .map((hex) => corners(hex))
    .filter((ring) => ring.every((corner) => depthOf(fit, corner) > 0))
    .map((ring) => `${polyline(ring.map((corner) => project(fit, corner)))}Z`)
    .join("");
}

function Pins({ camera, pins, current }: { camera: Camera; pins: (Point | undefined)[]; current: number }) {
  const scale = 1 / camera.transform.value.k;
  const d = `M${-PIN} 0h12m8 0h12M0 ${-PIN}v12m0 8v12M${-PIN} 0a${PIN} ${PIN} 0 1 0 0-.01`;
  return (
    <g>
      {pins.map(
        (at, index) =>
          at && (
            <g
              key={index}
              class={index === current ? "painter-pin current" : "painter-pin"}
              transform={`translate(${xy(at)}) scale(${scale})`}
            >
              <path d={d} />
              <path d={d} />
              <text x={PIN} y={-PIN + 4}>
                {index + 1}
              </text>
            </g>
          ),
      )}
    </g>
  );
}

export function PhotoAlignment({ editor, picture }: { editor: MapEditorState; picture: Picture }) {
  const { underlay } = editor;
  const { file, image, width, height } = picture;
  // Another tab may change either while the marks are being placed.
  const [map, old] = [editor.map.value, underlay.photo.value];
  const before = old?.file === file && old.marked.every((hex) => isOn(map, hex)) ? old : undefined;
  const camera = useMemo(() => new Camera({ x: 0, y: 0, width, height }), []);
  const address = useObjectUrl(image);

  const counted = useSignal<Extent>({ columns: map.columns, rows: map.rows });
  /** Our first column stands high, so a map whose first stands low begins in our second. */
  const first = useSignal(1);
  const named = useSignal<(string | undefined)[]>(before?.marked ?? []);
  const pins = useSignal(
    CORNERS.map((_, n) => before?.marked[n]).map((hex) =>
      before && hex ? project(before.fit, centre(hex)) : undefined,
    ),
  );
  /** The mark in hand, or -1. */
  const current = useSignal(pins.peek().indexOf(undefined));

  const extent = { columns: counted.value.columns + first.value - 1, rows: counted.value.rows };
  const isSized = isDrawable(counted.value) && isDrawable(extent);
  const usual = cornersOf(isSized ? extent : map, first.value);
  const hexes = usual.map((hex, index) => named.value[index] ?? hex);
  const marks = hexes.flatMap((hex, index) => {
    const photo = pins.value[index];
    return photo ? [{ hex, map: centre(hex), photo }] : [];
  });
  const stray = hexes.find((hex) => !isOn(extent, hex));
  const fit = isSized && !stray ? fitTo(marks) : undefined;
  const grid = fit ? gridPath(fit, extent, first.value) : "";

  const place = (index: number, at: Point) => {
    current.value = index;
    pins.value = pins.value.map((pin, other) => (other === index ? at : pin));
  };
  const pinNear = (at: Point) =>
    pins.value.findIndex((pin) => pin && distance(pin, at) * camera.transform.peek().k < 1.5 * PIN);
  const mark = (at: Point) => {
    // With no mark in hand, a tap beside one corrects it, and a stray tap does nothing.
    place(current.value >= 0 ? current.value : pinNear(at), at);
    current.value = pins.value.indexOf(undefined);
  };
  const grip = (from: Point): DragHandler | undefined => {
    const index = pinNear(from);
    const start = pins.value[index];
    if (!start) return undefined;
    const drag = (to: Point) => place(index, { x: start.x + to.x - from.x, y: start.y + to.y - from.y });
    const drop = (at: Point | null) => {
      drag(at ?? from);
      current.value = pins.value.indexOf(undefined);
    };
    return { drag, drop };
  };
  const press = (key: string, shift: boolean) => {
    const [arrow, index] = [ARROWS[key], Math.max(0, current.value)];
    const at =
      pins.value[index] ??
      project(fit ?? roughFit(mapSize(map.columns, map.rows), picture), centre(hexes[index] ?? ""));
    const stride = (shift ? 12 : 1) / camera.transform.peek().k;
    if (arrow) place(index, { x: at.x + stride * arrow[0], y: at.y + stride * arrow[1] });
    else if (key === " " || key === "Enter") {
      place(index, at);
      current.value = (index + 1) % CORNERS.length;
    } else return false;
    return true;
  };

  const turn = async () => (underlay.aligning.value = (await pictureOf(image, true)) ?? picture);
  const finish = (chosen: Matrix) => {
    const sized = resized(map, { right: extent.columns - map.columns, bottom: extent.rows - map.rows });
    const spare = first.value > 1 && map.game === "skirmish" ? hexesBetween("0101", hexName(1, extent.rows)) : [];
    editor.commit(painted(sized, { paints: "terrain", mark: GAP, shape: 0 }, spare.map(centre)));
    underlay.set({
      ...(old ?? NEW_PHOTO),
      file,
      image,
      width,
      height,
      fit: chosen,
      marked: marks.map(({ hex }) => hex),
    });
    underlay.aligning.value = null;
  };
  const inHand = hexes[current.value] ?? "";
  const wanted = inHand === usual[current.value] ? `the ${CORNERS[current.value] ?? ""} hex` : `hex ${inHand}`;
  const trouble = !isSized
    ? NOT_DRAWABLE
    : stray
      ? `${stray} is not a hex of this map. A hex's number is its column, then its row: 0412.`
      : marks.length > 1 && !fit
        ? "No grid fits these marks. Check that each is on its own hex, and that no three are in a line."
        : "";

  return (
    <div class="painter fitting">
      <p class="painter-prompt" aria-live="polite">
        {current.value >= 0
          ? `Mark ${current.value + 1} of 4: pick the middle of ${wanted}.`
          : "Drag the marks until the grid lies on your hexes. If only the corners agree, count the columns and rows again."}
      </p>
      <div class="board painting">
        <Viewport
          camera={camera}
          label="The photo. Arrow keys move the mark, faster with Shift, and Space takes the next."
          ground={<image href={address} width={width} height={height} />}
          onPoint={() => undefined}
          onPick={mark}
          onDragFrom={grip}
          onKey={press}
        >
          <path class="painter-fitted casing" d={grid} />
          <path class="painter-fitted" d={grid} />
          <Pins camera={camera} pins={pins.value} current={current.value} />
        </Viewport>
      </div>
      <div class="painter-side">
        <section class="painter-options" aria-label="Fit the grid">
          <div class="painter-form">
            <ExtentFields
              extent={counted.value}
              onChange={(other) => {
                counted.value = other;
                named.value = [];
              }}
            />
            <button data-repeats onClick={() => void turn()}>
              Turn the photo
            </button>
          </div>
          {trouble && (
            <p class="why" role="alert">
              {trouble}
            </p>
          )}
          <small>Count the hexes of your map. Turn the photo until they have flat tops and stand in columns.</small>
          <label class="check">
            <input
              type="checkbox"
              checked={first.value > 1}
              onChange={({ currentTarget }) => {
                first.value = currentTarget.checked ? 2 : 1;
                named.value = [];
              }}
            />
            Its first column stands lower than its second
          </label>
          <div class="painter-marks switch">
            {hexes.map((hex, index) => (
              <div key={index}>
                <TextEntry
                  label={`Hex of mark ${index + 1}`}
                  value={hex}
                  onEnter={(text) =>
                    (named.value = CORNERS.map((_, n) => (n === index ? text || undefined : named.value[n])))
                  }
                />
                <ToggleButton on={index === current.value} onPick={() => (current.value = index)}>
                  Place {index + 1}
                </ToggleButton>
              </div>
            ))}
          </div>
          <small>
            If a corner is hidden, give that mark another hex. Two marks fit a scan; four also take out the slant of a
            photo.
          </small>
        </section>
        <div class="row painter-actions painter-foot">
          <button onClick={() => (underlay.aligning.value = null)}>Cancel</button>
          <button class="primary" disabled={!fit} onClick={() => fit && finish(fit)}>
            Use this fit
          </button>
        </div>
      </div>
    </div>
  );
}
