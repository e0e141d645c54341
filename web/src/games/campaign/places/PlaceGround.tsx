/** What lies under a map's places and links: the club's picture, or a country of our own in the style of the hex maps. */
import type { ComponentChildren } from "preact";
import { useContext, useId, useMemo } from "preact/hooks";
import { INK, PAPER, Paper, SaveInk, Water } from "../../../art/Land";
import { curve, distance, xy, type Point, type Size } from "../../../art/plane";
import { noise, nudge } from "../../../art/scenery";
import { Ornaments, Patches } from "../Country";
import type { Terrain } from "../geometry";
import type { PlaceMap } from "../wire";
import { chartOf, type Chart } from "./chart";
import { coastOf, type Land } from "./land";
import { swell } from "./raster";

const CELL = 47;
/** A town's houses stand within this of it. */
const TOWN = 48;
/** More cells of land than this are ornamented more thinly. */
const FULLY_ORNAMENTED = 900;

function cellsOver({ width, height }: Size): Point[] {
  const [columns, rows] = [Math.ceil(width / CELL), Math.ceil(height / CELL)];
  return Array.from({ length: columns * rows }, (_, n) => {
    const [column, row] = [n % columns, Math.floor(n / columns)];
    return nudge({ x: CELL * (column + (row % 2 > 0 ? 0.75 : 0.25)), y: CELL * (row + 0.5) }, 9);
  });
}

/** In the corner with the most open sea, if one has enough. */
function Compass({ land: { raster, heights, courses }, size: { width, height } }: { land: Land; size: Size }) {
  const corners = [56, height - 46].flatMap((y) => [width - 50, 50].map((x) => ({ x, y })));
  const at = corners.find((corner) => {
    let highest = -Infinity;
    raster.round([corner], 26, (cell) => (highest = Math.max(highest, heights[cell] ?? 0)));
    return highest < 0 && courses.every(({ points }) => points.every((point) => distance(point, corner) > 40));
  });
  if (!at) return null;
  return (
    <g transform={`translate(${xy(at)})`} stroke="#27566b" stroke-width="0.7" stroke-linejoin="round" data-reach="40">
      <circle r="17" fill="none" />
      <circle r="14.5" fill="none" stroke-dasharray="1 2" />
      {[45, 135, 225, 315, 0, 90, 180, 270].map((turn) => (
        <g key={turn} transform={`rotate(${turn}) scale(${turn === 0 ? 1.2 : turn % 90 === 0 ? 1 : 0.62})`}>
          <path d="M0 0V-26L4.5-4.5z" fill="#27566b" />
          <path d="M0 0V-26L-4.5-4.5z" fill={PAPER} />
        </g>
      ))}
    </g>
  );
}

/** What is drawn at a spot. A map that names no terrain is not left bare: it gets copses, and knolls by its tracks. */
function sceneryOf({ sites }: PlaceMap, { courses }: Chart, { raster, owners }: Land): (at: Point) => Terrain {
  if (sites.some(({ terrain }) => terrain !== "plains"))
    return (at) => sites[owners[raster.cellAt(at)] ?? -1]?.terrain ?? "plains";
  const isRough = new Uint8Array(raster.length);
  for (const { link, points } of courses)
    if (link.kind === "rough") raster.along(points, 34, (cell, off) => (isRough[cell] ||= Number(off < 34)));
  return (at) => (isRough[raster.cellAt(at)] ? "hills" : swell(at, 55, 8) > 0.25 ? "forest" : "plains");
}

/** The layers below the nations' colours, and those above. */
function layersOf(map: PlaceMap, chart: Chart, land: Land) {
  const { raster, heights, clearances, owners } = land;
  const { size, nodes } = chart.layout;
  const all = cellsOver(size);
  const heightAt = (at: Point) => heights[raster.cellAt(at)] ?? 0;
  const terrainAt = sceneryOf(map, chart, land);
  const dry = all.filter((at) => heightAt(at) > -10);
  const keeps = (spot: Point, kind: Terrain) =>
    terrainAt(spot) === kind &&
    heightAt(spot) > 8 &&
    (clearances[raster.cellAt(spot)] ?? 0) > (kind === "mountains" || kind === "hills" ? 5 : 1) &&
    (kind !== "town" || distance(spot, nodes[owners[raster.cellAt(spot)] ?? -1] ?? spot) < TOWN) &&
    noise(spot, 11) < Math.sqrt(FULLY_ORNAMENTED / dry.length);
  // The sea is a sheet with the land cut out of it.
  const [left, top, right, bottom] = [-40, -40, size.width + 40, size.height + 40];
  const sea = `M${left} ${top}V${bottom}H${right}V${top}Z${coastOf(land).map(curve).join("")}`;
  const area = (...kinds: Terrain[]) =>
    chart.outline(map.sites.filter(({ terrain }) => kinds.includes(terrain)).map(({ hex }) => hex));
  return {
    dry,
    below: <Patches area={area} />,
    above: (
      <>
        <path d={chart.borders()} fill="none" stroke="#463c22" stroke-width="0.9" opacity="0.38" />
        <Water d={sea} cells={all.filter((at) => heightAt(at) < -22 && noise(at, 12) < 0.4)} />
        <Ornaments cells={(kind) => dry.filter((at) => terrainAt(at) === kind)} keeps={keeps} />
        <Compass land={land} size={size} />
      </>
    ),
  };
}

interface Props {
  map: PlaceMap;
  /** The nations' colours. */
  children?: ComponentChildren;
}

function DrawnGround({ map, land, children }: Props & { land: Land }) {
  const chart = chartOf(map);
  const { dry, below, above } = useMemo(() => layersOf(map, chart, land), [map]);
  return (
    <Paper size={chart.layout.size} cells={dry} grid="">
      {below}
      {children}
      {above}
    </Paper>
  );
}

function PictureGround({ map, picture, children }: Props & { picture: NonNullable<PlaceMap["picture"]> }) {
  const [id, savesInk, chart] = [useId(), useContext(SaveInk), chartOf(map)];
  const { size, toBoard, frame } = chart.layout;
  const [width, height] = [picture.width * frame.scale, picture.height * frame.scale];
  const borders = useMemo(() => chart.borders(), [map]);
  return (
    <g>
      {!savesInk && <rect x="-26" y="-26" width={size.width + 52} height={size.height + 52} rx="3" fill={PAPER} />}
      {/* Each page of a printed map has a copy of what is drawn, but not of what is defined. */}
      <defs>
        <image id={id} href={picture.data} {...toBoard([0, 0])} {...{ width, height }} preserveAspectRatio="none" />
      </defs>
      <use href={`#${id}`} class="map-picture" opacity={savesInk ? 0.4 : undefined} />
      {children}
      <g fill="none" stroke-linejoin="round">
        <path d={borders} stroke={PAPER} stroke-width="2.6" opacity="0.6" />
        <path d={borders} stroke={INK} stroke-width="0.9" />
        <rect {...size} stroke={INK} stroke-width="1.6" />
        <rect x="-3.5" y="-3.5" width={size.width + 7} height={size.height + 7} stroke={INK} stroke-width="0.6" />
      </g>
    </g>
  );
}

export function PlaceGround(props: Props) {
  const [{ picture }, { land }] = [props.map, chartOf(props.map)];
  return picture ? <PictureGround {...props} picture={picture} /> : land && <DrawnGround {...props} land={land} />;
}
