/** Aligns the grid with a photo, from pins in the middles of hexes whose numbers are known. */
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { polyline } from "../art/plane";
import { depthOf, fitTo, project, roughFit, type Matrix } from "../art/projection";
import { Camera } from "../board/camera";
import { Viewport } from "../board/Viewport";
import { centre, coordinates, corners, hexName, mapSize } from "../hex/geometry";
import { terrainBrush } from "./brush";
import { GAP, hexesBetween, isOn, terrainOf, type Extent } from "./editableMap";
import { GridForm, type GridSpec } from "./GridForm";
import { useObjectUrl } from "./Layers";
import type { EditorProps } from "./MapEditorState";
import { NOT_DRAWABLE } from "./MapPanel";
import { pictureOf, type Picture } from "./photo";
import { Pins, usePins } from "./Pins";
import { isDrawable, resized } from "./resize";

const CORNERS = ["top left", "top right", "bottom right", "bottom left"];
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

function problemWith(isSized: boolean, offMap: string | undefined, isUnfit: boolean): string {
  if (!isSized) return NOT_DRAWABLE;
  if (offMap) return `${offMap} is not a hex of this map. A hex's number is its column, then its row: 0412.`;
  return isUnfit ? "No grid fits these marks. Check that each is on its own hex, and that no three are in a line." : "";
}

export function PhotoAlignment({ editor, picture }: EditorProps & { picture: Picture }) {
  const [{ underlay }, { file, image, width, height }] = [editor, picture];
  // Another tab may change either while the pins are being placed.
  const [map, old] = [editor.map.value, underlay.photo.value];
  const before = old?.file === file && old.marked.every((hex) => isOn(map, hex)) ? old : undefined;
  const camera = useMemo(() => new Camera({ x: 0, y: 0, width, height }), []);
  const url = useObjectUrl(image);
  const spec = useSignal<GridSpec>({ counted: map, firstColumn: 1, named: before?.marked ?? [] });
  const oldPins = before?.marked.map((hex) => project(before.fit, centre(hex))) ?? [];
  const initialPins = CORNERS.map((_, n) => oldPins[n]);
  const { pins, current, tap, startDrag, press } = usePins(initialPins, camera);

  const { counted, firstColumn, named } = spec.value;
  const extent = { columns: counted.columns + firstColumn - 1, rows: counted.rows };
  const isSized = isDrawable(counted) && isDrawable(extent);
  const cornerHexes = cornersOf(isSized ? extent : map, firstColumn);
  const hexes = cornerHexes.map((hex, index) => named[index] ?? hex);
  const matches = hexes.flatMap((hex, index) => (pins[index] ? [{ hex, map: centre(hex), photo: pins[index] }] : []));
  const offMap = hexes.find((hex) => !isOn(extent, hex));
  const fit = isSized && !offMap ? fitTo(matches) : undefined;
  const grid = fit ? gridPath(fit, extent, firstColumn) : "";

  const guess = (index: number) =>
    project(fit ?? roughFit(mapSize(map.columns, map.rows), picture), centre(hexes[index] ?? ""));
  const turn = async () => (underlay.aligning.value = (await pictureOf(image, true)) ?? picture);
  const finish = (fit: Matrix) => {
    const sized = resized(map, { right: extent.columns - map.columns, bottom: extent.rows - map.rows });
    const spare = firstColumn > 1 && terrainOf(map, GAP) ? hexesBetween("0101", hexName(1, extent.rows)) : [];
    editor.commit(terrainBrush(GAP, 0).paint(sized, spare.map(centre)));
    underlay.set({ ...(old ?? NEW_PHOTO), file, image, width, height, fit, marked: matches.map(({ hex }) => hex) });
    underlay.aligning.value = null;
  };
  const hex = hexes[current.value] ?? "";
  const wanted = hex === cornerHexes[current.value] ? `the ${CORNERS[current.value] ?? ""} hex` : `hex ${hex}`;
  const problem = problemWith(isSized, offMap, matches.length > 1 && !fit);

  return (
    <div class="painter aligning">
      <p class="painter-prompt" aria-live="polite">
        {current.value >= 0
          ? `Mark ${current.value + 1} of 4: pick the middle of ${wanted}.`
          : "Drag the marks until the grid lies on your hexes. If only the corners agree, count the columns and rows again."}
      </p>
      <div class="board painting">
        <Viewport
          camera={camera}
          label="The photo. Arrow keys move the mark, faster with Shift, and Space takes the next."
          ground={<image href={url} width={width} height={height} />}
          onPoint={() => undefined}
          onPick={tap}
          onDragFrom={startDrag}
          onKey={(key, shift) => press(key, shift, guess)}
        >
          <path class="painter-fitted casing" d={grid} />
          <path class="painter-fitted" d={grid} />
          <Pins camera={camera} pins={pins} current={current.value} />
        </Viewport>
      </div>
      <div class="painter-side">
        <GridForm {...{ spec, hexes, current, problem }} onTurn={() => void turn()} />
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
