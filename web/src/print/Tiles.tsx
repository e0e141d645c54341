/** A map over several pages, and the plan by which they join. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Box } from "../board/camera";
import { counted } from "../words";
import { cropped } from "./crop";
import type { Format, Page, Part } from "./kit";
import { INCH, roomOn, rounded, DoesNotFit, upTo } from "./paper";
import { OVERLAP, tileName, tilingOf, type Tiling } from "./tiling";

const MOST_TILES = 120;
/** For the marks above and below a tile. Those at its sides stand in the page's margin. */
const RIM = 4;

interface TileProps {
  /** The id of the map, which is drawn once. Each page has a copy of a part of it. */
  id: string;
  box: Box;
  tiling: Tiling;
  format: Format;
  column: number;
  row: number;
}

/** The drawing that `MapPart` copies from. It is not shown. */
export function Original({ id, children }: { id: string; children: ComponentChildren }) {
  return (
    <svg class="original" aria-hidden="true">
      <defs>
        <g id={id}>{children}</g>
      </defs>
    </svg>
  );
}

export function MapPart({ id, window, width, height }: { id: string; window: Box; width: number; height: number }) {
  const frame = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const map = document.getElementById(id);
    if (map) frame.current?.replaceChildren(...cropped(map, window));
  });
  return (
    <svg ref={frame} {...{ width, height }} viewBox={`${window.x} ${window.y} ${window.width} ${window.height}`} />
  );
}

function Tile({ id, box, tiling: { columns, rows, step, turned }, format: { paper, scale }, column, row }: TileProps) {
  const room = roomOn(paper);
  const [west, north, east, south] = [column > 0, row > 0, column < columns - 1, row < rows - 1];
  const [width, height] = [step.width + (east ? OVERLAP : 0), step.height + (south ? OVERLAP : 0)];
  const [x, y] = [box.x + (column * step.width) / scale, box.y + (row * step.height) / scale];
  const down = (x: number) => `M${x} ${-RIM}V-0.5M${x} ${height + 0.5}V${height + RIM}`;
  const across = (y: number) => `M${-RIM} ${y}H-0.5M${width + 0.5} ${y}H${width + RIM}`;
  const cut = (onto: string) => `Cut along this edge, and lay it on ${onto}`;
  const glue = (under: string) => `Glue ${under} over this strip, up to the dotted marks`;
  return (
    <svg class="drawing" viewBox={`0 0 ${room.width} ${room.height}`} aria-hidden="true">
      <g
        transform={`translate(${room.width / 2} ${room.height / 2}) rotate(${turned ? -90 : 0}) translate(${-width / 2} ${-height / 2})`}
      >
        <MapPart window={{ x, y, width: width / scale, height: height / scale }} {...{ id, width, height }} />
        <g fill="none" stroke="#000" stroke-width="0.2">
          <path d={(west ? down(0) : "") + (north ? across(0) : "")} />
          <path d={(east ? down(step.width) : "") + (south ? across(step.height) : "")} stroke-dasharray="0.6 0.4" />
        </g>
        <g font-size="2.8" text-anchor="middle">
          {north && <text transform={`translate(${width / 2} -1.2)`}>{cut(tileName(column, row - 1))}</text>}
          {west && (
            <text transform={`translate(-1.2 ${height / 2}) rotate(-90)`}>{cut(tileName(column - 1, row))}</text>
          )}
          {south && <text transform={`translate(${width / 2} ${height + 3})`}>{glue(tileName(column, row + 1))}</text>}
          {east && (
            <text transform={`translate(${width + 1.2} ${height / 2}) rotate(90)`}>
              {glue(tileName(column + 1, row))}
            </text>
          )}
        </g>
      </g>
    </svg>
  );
}

function placesOf({ columns, rows }: Tiling) {
  return upTo(rows).flatMap((row) => upTo(columns).map((column) => ({ column: column - 1, row: row - 1 })));
}

function AssemblyPlan({ id, box, tiling, format: { scale } }: Omit<TileProps, "column" | "row">) {
  const { columns, rows } = tiling;
  const [width, height] = [box.width / columns, box.height / rows];
  const lengths = (unit: number) =>
    [box.width, box.height].map((each) => rounded((each * scale) / unit, 1)).join(" by ");
  const letter = Math.min(width, height) / 3.5;
  return (
    <div class="upright">
      <p>
        The map is {lengths(10)} cm ({lengths(INCH)} in), on {counted(columns * rows, "page")}: {columns} across and{" "}
        {rows} down. Start with A1, and add the others row by row. Cut each page along the edges that say so, between
        the solid marks. Then glue it over its neighbours’ {OVERLAP} mm strips, with the cut edge on their dotted marks.
      </p>
      <FittedMap box={box} label="How the pages join">
        {/* The art runs past the box, and a nested svg cuts it off. */}
        <svg {...box} viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}>
          <use href={`#${id}`} />
        </svg>
        {placesOf(tiling).map(({ column, row }) => (
          <g key={tileName(column, row)} transform={`translate(${box.x + column * width} ${box.y + row * height})`}>
            <rect {...{ width, height }} fill="#fff" fill-opacity="0.45" stroke="#000" stroke-width={box.width / 400} />
            <text x={width / 2} y={height / 2 + letter / 3} font-size={letter} font-weight="700" text-anchor="middle">
              {tileName(column, row)}
            </text>
          </g>
        ))}
      </FittedMap>
    </div>
  );
}

/** A map at whatever size there is room for, in a page that is `upright`. */
export function FittedMap({ box, label, children }: { box: Box; label: string; children: ComponentChildren }) {
  return (
    <svg
      class="picture"
      viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
      preserveAspectRatio="xMidYMin"
      role="img"
      aria-label={label}
    >
      {children}
    </svg>
  );
}

export function tiled(title: string, box: Box, art: ComponentChildren, format: Format): Page[] {
  const [id, room] = [`kit-${title}`, roomOn(format.paper)];
  const tiling = tilingOf(
    { width: box.width * format.scale, height: box.height * format.scale },
    { width: room.width, height: room.height - 2 * RIM },
  );
  const count = tiling.columns * tiling.rows;
  if (count > MOST_TILES)
    throw new DoesNotFit(
      `At this size it would take ${count} pages, and ${MOST_TILES} is the most. Choose a smaller size.`,
    );
  const tiles = placesOf(tiling).map((place) => ({
    title: count > 1 ? `${title} ${tileName(place.column, place.row)}` : title,
    body: <Tile {...{ id, box, tiling, format }} {...place} />,
    toScale: true,
  }));
  const plan = { title: `${title}: how its pages join`, body: <AssemblyPlan {...{ id, box, tiling, format }} /> };
  const original = <Original id={id}>{art}</Original>;
  return (count > 1 ? [plan, ...tiles] : tiles).map((page, at) =>
    at === 0 ? { ...page, body: [original, page.body] } : page,
  );
}

export function mapPart(name: string, box: Box, art: ComponentChildren): Part {
  const about = "At the size that you chose, with a plan of its pages.";
  return { id: "map", name, about, pages: (format) => tiled(name, box, art, format) };
}
