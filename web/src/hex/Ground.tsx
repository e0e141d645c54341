/** A hex map drawn as a printed sheet. It is plain SVG, with no style sheet or filter, so it prints as it shows. */
import { useId } from "preact/hooks";
import { Banded, Bushes, Grass, Hill, Paper, PAPER, ROAD, Rocks, Water, withMargin } from "../art/Land";
import { pebbles } from "../art/scenery";
import { centre, hexName, mapSize, type Direction } from "./geometry";
import { outline } from "./outline";
import * as scenery from "./scenery";
import type { HexMap } from "./scenery";

export function mapBox(map: Pick<HexMap, "columns" | "rows">) {
  return withMargin(mapSize(map.columns, map.rows));
}

function hexesOf(map: HexMap, terrain: string): string[] {
  return map.hexes.filter((hex) => hex.terrain === terrain).map((hex) => hex.hex);
}

/** All but the gaps. */
export function landOf(map: Pick<HexMap, "hexes">): HexMap["hexes"] {
  return map.hexes.filter((hex) => hex.terrain !== "gap");
}

function Road({ map }: { map: HexMap }) {
  const hexes = hexesOf(map, "road");
  const d = scenery.patch(map, hexes, 4, 1.2);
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
      <path d={pebbles(hexes.map(centre))} fill="#9c8252" opacity="0.55" />
    </g>
  );
}

function Cover({ map }: { map: HexMap }) {
  const furrows = useId();
  const [scrub, rocks] = [hexesOf(map, "scrub"), hexesOf(map, "rocks")];
  return (
    <g stroke-linejoin="round">
      <pattern id={furrows} width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(30)">
        <rect width="7" height="7" fill="#dfce86" />
        <rect width="2" height="7" fill="#c4ae62" />
      </pattern>
      <path
        d={scenery.patch(map, hexesOf(map, "field"), 1, 0)}
        fill={`url(#${furrows})`}
        stroke="#8f8d4c"
        stroke-width="2"
      />
      <path d={scenery.patch(map, scrub, 1, 4)} fill="#7f9a55" opacity="0.33" />
      <Bushes cells={scrub.map(centre)} />
      <Rocks d={scenery.patch(map, rocks, 0, 2)} cells={rocks.map(centre)} />
    </g>
  );
}

/** Rough lines, barriers or walls along hex sides. */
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

export function MapLines({ map }: { map: HexMap }) {
  return (
    <g>
      {["rough", "barrier", "wall"].map((kind) => (
        <Lines key={kind} kind={kind} lines={map.lines.filter((line) => line.kind === kind)} />
      ))}
    </g>
  );
}

function Margins({ map }: { map: HexMap }) {
  const { width, height } = mapSize(map.columns, map.rows);
  const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
  const label = (n: number, x: number, y: number) => (
    <text x={x} y={y + 4}>
      {String(n).padStart(2, "0")}
    </text>
  );
  return (
    <g font-size="12" fill="#5b503c" text-anchor="middle">
      {upTo(map.columns).map((n) => [-14, height + 14].map((y) => label(n, centre(hexName(n, 1)).x, y)))}
      {upTo(map.rows).map((n) => [
        label(n, -15, centre(hexName(1, n)).y),
        label(n, width + 15, centre(hexName(map.columns, n)).y),
      ])}
    </g>
  );
}

export function HexNumbers({ map }: { map: HexMap }) {
  return (
    <g class="small-print" font-size="8" fill="#4a4028" text-anchor="middle">
      {landOf(map).map(({ hex }) => (
        <text key={hex} x={centre(hex).x} y={centre(hex).y - 17}>
          {hex}
        </text>
      ))}
      {landOf(map)
        .filter(({ height }) => height > 0)
        .map(({ hex, height }) => (
          <text key={hex} x={centre(hex).x} y={centre(hex).y + 21} font-size="6.5">
            height {height}
          </text>
        ))}
    </g>
  );
}

export function Ground({ map }: { map: HexMap }) {
  const size = mapSize(map.columns, map.rows);
  const all = landOf(map).map((hex) => hex.hex);
  const shape = all.length < map.hexes.length ? outline(all) : undefined;
  const water = hexesOf(map, "water");
  const above = (level: number) => map.hexes.filter((hex) => hex.height > level).map((hex) => hex.hex);
  const top = Math.max(0, ...map.hexes.map((hex) => hex.height));
  return (
    <g>
      <Paper size={size} cells={all.map(centre)} grid={scenery.grid(all)} shape={shape}>
        {Array.from({ length: top }, (_, below) => (
          <Hill key={below} rings={scenery.shores(map, above(below), 1, 4)} height={below + 1} />
        ))}
        <Grass cells={hexesOf(map, "clear").map(centre)} />
        <Cover map={map} />
        <Water d={scenery.patch(map, water, 1, 2.5)} cells={water.map(centre)} />
        <Road map={map} />
      </Paper>
      <MapLines map={map} />
      <Margins map={map} />
      <g
        font-family="Alegreya, serif"
        font-style="italic"
        font-weight="500"
        font-size="19"
        text-anchor="middle"
        letter-spacing="0.8"
      >
        {map.labels.map(({ hex, text }) => (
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
