/** Which hexes look alike in the photo. */
import { towards } from "../art/plane";
import { project, type Matrix } from "../art/projection";
import { centre, RADIUS } from "../hex/geometry";
import { hexOf, type Extent } from "./editableMap";

type Pixels = Pick<ImageData, "width" | "height" | "data">;
type Tone = [light: number, red: number, blue: number];

/** Of the distance between tones. */
const ALIKE = 0.11;
/** Light falls unevenly on a table, so it counts for less than hue. */
const LIGHT_WEIGHT = 0.3;

const SAMPLES = [0.2, 0.45, 0.7].flatMap((reach) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((n) => ({ degrees: 45 * n + 90 * reach, length: reach * RADIUS })),
);

/** By the median, so that a printed number or a road does not tint the hex. Undefined off the photo. */
function toneOf({ width, height, data }: Pixels, fit: Matrix, hex: string): Tone | undefined {
  const places = SAMPLES.map(({ degrees, length }) => project(fit, towards(centre(hex), degrees, length)))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height)
    .map(({ x, y }) => 4 * (Math.floor(y) * width + Math.floor(x)));
  if (places.length < SAMPLES.length / 2) return undefined;
  // In logarithms a shadow moves all three alike.
  const [red = 0, green = 0, blue = 0] = [0, 1, 2].map((channel) => {
    const levels = places.map((place) => data[place + channel] ?? 0).sort((a, b) => a - b);
    return Math.log(16 + (levels[levels.length >> 1] ?? 0));
  });
  return [LIGHT_WEIGHT * green, red - green, blue - green];
}

export function hexesLike(pixels: Pixels, fit: Matrix, extent: Extent, model: string): string[] {
  const wanted = toneOf(pixels, fit, model);
  if (!wanted) return [];
  return Array.from({ length: extent.columns * extent.rows }, (_, index) => hexOf(extent, index)).filter((hex) => {
    const tone = toneOf(pixels, fit, hex);
    return tone && Math.hypot(tone[0] - wanted[0], tone[1] - wanted[1], tone[2] - wanted[2]) <= ALIKE;
  });
}
