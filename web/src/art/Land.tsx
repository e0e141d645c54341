/** A printed map's paper and countryside, for any grid. `cells` are centres, and `d` is an outline. */
import { createContext, type ComponentChildren } from "preact";
import { useContext, useId } from "preact/hooks";
import { curve, type Point, type Size } from "./plane";
import * as scenery from "./scenery";

const MARGIN = 26;
const HILLS = ["#cfc088", "#bfa46c", "#ad8b58", "#9a7549"];
export const PAPER = "#f1e8cf";
export const INK = "#2b251b";
export const ROAD = "#ead7a8";

/** For a printer: the paper and the meadow are left white, and the rest of the ground is pale. */
export const SaveInk = createContext(false);

export function withMargin({ width, height }: Size) {
  return { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

interface PaperProps {
  size: Size;
  cells: Point[];
  grid: string;
  /** The outline of land that does not fill the sheet. */
  shape?: string;
  children: ComponentChildren;
}

/** The sheet and its meadow, with the children under the grid. */
export function Paper({ size, cells, grid, shape, children }: PaperProps) {
  const clip = useId();
  const savesInk = useContext(SaveInk);
  return (
    <g>
      {!savesInk && <rect {...withMargin(size)} rx="3" fill={PAPER} />}
      <clipPath id={clip}>{shape === undefined ? <rect {...size} /> : <path d={shape} />}</clipPath>
      <g clip-path={`url(#${clip})`}>
        {!savesInk && (
          <>
            <rect {...size} fill="#c9cf98" />
            <path d={scenery.mottles(cells, 10)} fill="#a9ba78" opacity="0.2" />
            <path d={scenery.mottles(cells, 20)} fill="#e6e0ac" opacity="0.25" />
            <path d={scenery.mottles(cells, 30)} fill="#b3bd7c" opacity="0.18" />
          </>
        )}
        {children}
        {savesInk && <rect {...size} fill="#fff" opacity="0.5" />}
        <path d={grid} fill="none" stroke="#463c22" stroke-width="0.9" opacity={savesInk ? 0.6 : 0.4} />
      </g>
      <g fill="none" stroke={INK}>
        {shape !== undefined && <path d={shape} stroke-width="1.6" stroke-linejoin="round" />}
        <rect {...size} stroke-width="1.6" />
        <rect x="-3.5" y="-3.5" width={size.width + 7} height={size.height + 7} stroke-width="0.6" />
      </g>
    </g>
  );
}

export function Grass({ cells }: { cells: Point[] }) {
  return <path d={scenery.tufts(cells)} fill="none" stroke="#66733a" stroke-width="0.8" opacity="0.55" />;
}

export function Hill({ rings, height }: { rings: Point[][]; height: number }) {
  const d = rings.map(curve).join("");
  return (
    <g>
      <path d={d} transform="translate(6 7)" fill="#4a3a1c" opacity="0.12" />
      <path d={d} transform="translate(3 3.5)" fill="#4a3a1c" opacity="0.22" />
      <path d={d} transform="translate(-2 -2)" fill="#fffbe6" opacity="0.55" />
      <path d={d} fill={HILLS[height - 1] ?? HILLS.at(-1)} stroke="#7b5f33" stroke-width="1.1" />
      <path d={rings.map(scenery.hachures).join("")} stroke="#6d5229" stroke-width="0.8" opacity="0.55" />
    </g>
  );
}

/** Strokes of falling width, clipped to the shape, leave lines that follow its edge: ruts, or a shelving shore. */
export function Banded({ d, fill, bands }: { d: string; fill: string; bands: [width: number, colour: string][] }) {
  const clip = useId();
  return (
    <g>
      <clipPath id={clip}>
        <path d={d} />
      </clipPath>
      <path d={d} fill={fill} />
      <g clip-path={`url(#${clip})`} fill="none" stroke-linejoin="round">
        {bands.map(([width, colour]) => (
          <path key={width} d={d} stroke={colour} stroke-width={width} />
        ))}
      </g>
    </g>
  );
}

export function Water({ d, cells }: { d: string; cells: Point[] }) {
  return (
    <g>
      <path d={d} fill="none" stroke="#d9cf9f" stroke-width="9" />
      <Banded
        d={d}
        fill="#7fb0c0"
        bands={[
          [30, "#90bcc8"],
          [14, "#a9cdd2"],
        ]}
      />
      <path d={d} fill="none" stroke="#3f7186" stroke-width="1.4" />
      <path d={scenery.ripples(cells)} fill="none" stroke="#e4f1f0" stroke-width="1.1" stroke-linecap="round" />
    </g>
  );
}

export function Bushes({ cells, share = 0.8 }: { cells: Point[]; share?: number }) {
  const { crowns, lights } = scenery.foliage(scenery.scatter(cells, 4, share, 6), 2.4);
  return (
    <g>
      <path d={crowns} transform="translate(1.6 2)" fill="#33401f" opacity="0.3" />
      <path d={crowns} fill="#718f4d" stroke="#4b6434" stroke-width="1.4" paint-order="stroke" />
      <path d={lights} fill="#98b068" />
    </g>
  );
}

export function Rocks({ d, cells }: { d: string; cells: Point[] }) {
  const { stones, lights } = scenery.boulders(cells);
  return (
    <g stroke-linejoin="round">
      <path d={d} fill="#8b8676" opacity="0.6" />
      <path d={stones} transform="translate(2 2.5)" fill={INK} opacity="0.35" />
      <path d={stones} fill="#96917f" stroke="#4d493e" stroke-width="1" />
      <path d={lights} fill="#c4bfad" />
    </g>
  );
}
