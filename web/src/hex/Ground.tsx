/** A hex map drawn as a printed sheet. It is plain SVG, with no style sheet or filter, so it prints as it shows. */
import { useId } from "preact/hooks";
import { centre, hexName, mapSize, type Direction } from "./geometry";
import { curve } from "./outline";
import * as scenery from "./scenery";
import type { Sheet } from "./scenery";

const MARGIN = 26;
const PAPER = "#f1e8cf";
const INK = "#2b251b";
const ROAD = "#ead7a8";
const HILLS = ["#cfc088", "#bfa46c", "#ad8b58", "#9a7549"];

export function sheetBox(sheet: Pick<Sheet, "columns" | "rows">) {
  const { width, height } = mapSize(sheet.columns, sheet.rows);
  return { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

function hexesOf(sheet: Sheet, terrain: string): string[] {
  return sheet.hexes.filter((hex) => hex.terrain === terrain).map((hex) => hex.hex);
}

function Hill({ sheet, height }: { sheet: Sheet; height: number }) {
  const hexes = sheet.hexes.filter((hex) => hex.height >= height).map((hex) => hex.hex);
  const rings = scenery.shores(sheet, hexes, 1, 4);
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
function Banded({ d, fill, bands }: { d: string; fill: string; bands: [width: number, colour: string][] }) {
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

function Road({ sheet }: { sheet: Sheet }) {
  const hexes = hexesOf(sheet, "road");
  const d = scenery.patch(sheet, hexes, 4, 1.2);
  const rut = "#dcc590";
  return (
    <g>
      <path d={d} fill="none" stroke="#8d8a4e" stroke-width="9" opacity="0.25" />
      <Banded
        d={d}
        fill={ROAD}
        bands={[
          [116, rut],
          [109, ROAD],
          [76, rut],
          [69, ROAD],
          [22, "#e3cd9b"],
          [9, "#d5bb84"],
        ]}
      />
      <path d={d} fill="none" stroke="#7d6238" stroke-width="1.6" />
      <path d={scenery.pebbles(hexes)} fill="#9c8252" opacity="0.55" />
    </g>
  );
}

function Water({ sheet }: { sheet: Sheet }) {
  const hexes = hexesOf(sheet, "water");
  const d = scenery.patch(sheet, hexes, 1, 2.5);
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
      <path d={scenery.ripples(hexes)} fill="none" stroke="#e4f1f0" stroke-width="1.1" stroke-linecap="round" />
    </g>
  );
}

function Cover({ sheet }: { sheet: Sheet }) {
  const furrows = useId();
  const [scrub, rocks] = [hexesOf(sheet, "scrub"), hexesOf(sheet, "rocks")];
  const { crowns, lights } = scenery.bushes(scrub);
  const boulders = scenery.boulders(rocks);
  return (
    <g stroke-linejoin="round">
      <pattern id={furrows} width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(30)">
        <rect width="7" height="7" fill="#dfce86" />
        <rect width="2" height="7" fill="#c4ae62" />
      </pattern>
      <path
        d={scenery.patch(sheet, hexesOf(sheet, "field"), 1, 0)}
        fill={`url(#${furrows})`}
        stroke="#8f8d4c"
        stroke-width="2"
      />
      <path d={scenery.patch(sheet, scrub, 1, 4)} fill="#7f9a55" opacity="0.33" />
      <path d={crowns} transform="translate(1.6 2)" fill="#33401f" opacity="0.3" />
      <path d={crowns} fill="#718f4d" stroke="#4b6434" stroke-width="1.4" paint-order="stroke" />
      <path d={lights} fill="#98b068" />
      <path d={scenery.patch(sheet, rocks, 0, 2)} fill="#8b8676" opacity="0.6" />
      <path d={boulders.stones} transform="translate(2 2.5)" fill={INK} opacity="0.35" />
      <path d={boulders.stones} fill="#96917f" stroke="#4d493e" stroke-width="1" />
      <path d={boulders.lights} fill="#c4bfad" />
    </g>
  );
}

/** K1's three kinds of line. */
export function Lines({ kind, lines }: { kind: string; lines: { hex: string; side: Direction }[] }) {
  const d = scenery.sides(lines);
  return (
    <g fill="none" stroke-linecap="round">
      <path d={d} stroke={PAPER} stroke-width={kind === "rough" ? 5.5 : 7.5} opacity="0.75" />
      {kind === "rough" && <path d={d} stroke="#d3561c" stroke-width="3.2" />}
      {kind === "wall" && <path d={d} stroke="#17140f" stroke-width="5.5" />}
      {kind === "barrier" && (
        <path
          d={d}
          stroke="#17140f"
          stroke-width="4.5"
          stroke-linecap="butt"
          stroke-dasharray="6 4"
          stroke-dashoffset="3"
        />
      )}
    </g>
  );
}

export function MapLines({ sheet }: { sheet: Sheet }) {
  return (
    <g>
      {["rough", "barrier", "wall"].map((kind) => (
        <Lines key={kind} kind={kind} lines={sheet.lines.filter((line) => line.kind === kind)} />
      ))}
    </g>
  );
}

function Margins({ sheet }: { sheet: Sheet }) {
  const { width, height } = mapSize(sheet.columns, sheet.rows);
  const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
  const label = (n: number, x: number, y: number) => (
    <text x={x} y={y + 4}>
      {String(n).padStart(2, "0")}
    </text>
  );
  return (
    <g>
      <rect width={width} height={height} fill="none" stroke={INK} stroke-width="1.6" />
      <rect x="-3.5" y="-3.5" width={width + 7} height={height + 7} fill="none" stroke={INK} stroke-width="0.6" />
      <g font-size="12" fill="#5b503c" text-anchor="middle">
        {upTo(sheet.columns).map((n) => [-14, height + 14].map((y) => label(n, centre(hexName(n, 1)).x, y)))}
        {upTo(sheet.rows).map((n) => [
          label(n, -15, centre(hexName(1, n)).y),
          label(n, width + 15, centre(hexName(sheet.columns, n)).y),
        ])}
      </g>
    </g>
  );
}

export function HexNumbers({ sheet }: { sheet: Sheet }) {
  return (
    <g class="hex-numbers" font-size="8" fill="#4a4028" text-anchor="middle">
      {sheet.hexes.map(({ hex }) => (
        <text key={hex} x={centre(hex).x} y={centre(hex).y - 17}>
          {hex}
        </text>
      ))}
      {sheet.hexes
        .filter(({ height }) => height > 0)
        .map(({ hex, height }) => (
          <text key={hex} x={centre(hex).x} y={centre(hex).y + 21} font-size="6.5">
            height {height}
          </text>
        ))}
    </g>
  );
}

export function Ground({ sheet }: { sheet: Sheet }) {
  const clip = useId();
  const size = mapSize(sheet.columns, sheet.rows);
  const all = sheet.hexes.map((hex) => hex.hex);
  const top = Math.max(0, ...sheet.hexes.map((hex) => hex.height));
  return (
    <g>
      <rect {...sheetBox(sheet)} rx="3" fill={PAPER} />
      <clipPath id={clip}>
        <rect {...size} />
      </clipPath>
      <g clip-path={`url(#${clip})`}>
        <rect {...size} fill="#c9cf98" />
        <path d={scenery.mottles(all, 10)} fill="#a9ba78" opacity="0.2" />
        <path d={scenery.mottles(all, 20)} fill="#e6e0ac" opacity="0.25" />
        <path d={scenery.mottles(all, 30)} fill="#b3bd7c" opacity="0.18" />
        {Array.from({ length: top }, (_, below) => (
          <Hill key={below} sheet={sheet} height={below + 1} />
        ))}
        <path
          d={scenery.tufts(hexesOf(sheet, "clear"))}
          fill="none"
          stroke="#66733a"
          stroke-width="0.8"
          opacity="0.55"
        />
        <Cover sheet={sheet} />
        <Water sheet={sheet} />
        <Road sheet={sheet} />
        <path d={scenery.grid(all)} fill="none" stroke="#463c22" stroke-width="0.9" opacity="0.4" />
      </g>
      <MapLines sheet={sheet} />
      <Margins sheet={sheet} />
      <g
        font-family="Alegreya, serif"
        font-style="italic"
        font-weight="500"
        font-size="19"
        text-anchor="middle"
        letter-spacing="0.8"
      >
        {sheet.labels.map(({ hex, text }) => (
          <text
            key={hex}
            x={Math.min(Math.max(centre(hex).x, 5 * text.length), size.width - 5 * text.length)}
            y={centre(hex).y + 6}
            fill="#3d3320"
            stroke={PAPER}
            stroke-width="3"
            stroke-opacity="0.65"
            stroke-linejoin="round"
            paint-order="stroke"
          >
            {text}
          </text>
        ))}
      </g>
    </g>
  );
}
