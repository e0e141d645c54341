/** A picture for each troop type, in a square from 0 to 48. */
import { dot } from "../../art/Emblem";
import type { TroopType } from "./wire";

/** Drawn in order. `fill` and `line` are in the ink; `cut` and `score` take ink away again. */
type Stroke = [pen: "fill" | "cut", d: string] | [pen: "line" | "score", d: string, width: number];

const fill = (d: string): Stroke => ["fill", d];
const cut = (d: string): Stroke => ["cut", d];
const line = (width: number, d: string): Stroke => ["line", d, width];
const score = (width: number, d: string): Stroke => ["score", d, width];
/** A shape that stands clear of what is behind it. */
const before = (d: string): Stroke[] => [score(3.4, d), fill(d)];

const spearhead = (x: number, y: number) => `M${x} ${y}q5 7 4 11l-4 4-4-4q-1-4 4-11z`;
const peasant = (x: number, y: number) => `${dot(x, y, 4.6)}M${x - 8} ${y + 18}v-5q0-7 8-7t8 7v5z`;

export const ICONS: Record<TroopType, Stroke[]> = {
  god: [
    line(3, "M1.5 24h6M40.5 24h6M5 10l6 4.5M37 33.5l6 4.5M45 11l-4.5 3.5M3.5 37l5.5-3.5M14 2l2.5 5M31.5 41l2.5 5"),
    fill("M24 1h13l-8 17h9L14 47l6-20h-8z"),
  ],
  dragon: [
    fill("M23 29C20 20 22 11 28 2c3 6 10 9 19 9-4 3-5 6-4 10-4-1-7 1-8 5-3-1-5 1-6 5z"),
    score(1.3, "M28 7l13 12M27 9l7 15"),
    fill(
      "M1 15l6-5 3-1 6-6-1 6 4-1-2 4c3 5-1 10 2 14 4 0 11 1 14 6 2 4 8 5 9 0l-3-1 6-7 2 9-2-1c0 9-9 11-15 7l1 6h-8l3-2-2-3h-5l-2 5h-7l4-3v-5c-6-5-3-12-2-17l-6 4-2-1 5-4z",
    ),
    cut(dot(10.5, 12.3, 1.2)),
  ],
  airboat: [
    fill("M2 15C2 7 13 4 23 4c7 0 13 2 16 6l7-5v20l-7-5c-3 4-9 6-16 6C13 26 2 23 2 15z"),
    score(1.4, "M3 15h36M6 12q15-6 31 0M6 18q15 6 31 0"),
    line(1.6, "M13 24l3 11M23 25v10M33 24l-3 11"),
    fill("M6 32l7 3h19v-3h7c-1 8-5 13-11 13h-9c-7 0-11-6-13-13z"),
  ],
  flyers: [
    fill(
      "M24 22C20 12 12 8 1 7c0 4 2 6 5 7l-4 1c1 3 4 5 8 5l-4 2c2 3 5 4 9 3l-3 3c3 2 6 1 8 0l1 5-6 9 5-1 4 5 4-5 5 1-6-9 1-5c2 1 5 2 8 0l-3-3c4 1 7 0 9-3l-4-2c4 0 7-2 8-5l-4-1c3-1 5-3 5-7-11 1-19 5-23 15z",
    ),
    fill("M21 22v-7l-5 1c0-4 3-7 7-7 3 0 4 2 4 5v8z"),
    cut(dot(22.5, 12.3, 0.9)),
  ],
  "aerial-hero": [
    fill(
      "M15 30C6 29 2 24 3 20l4 2C2 18 0 13 1 9l5 5C4 10 4 5 6 1c2 8 9 11 12 17zM33 30c9-1 13-6 12-10l-4 2c5-4 7-9 6-13l-5 5c2-4 2-9 0-13-2 8-9 11-12 17z",
    ),
    ...before("M24 13c8 0 11 6 11 13v9l1 6-9 6V33h-6v14l-9-6 1-6v-9c0-7 3-13 11-13z"),
    cut("M15.5 26l7 1.5V34h3v-6.5l7-1.5v3.5L27 32v4h-6v-4l-5.5-2.5z"),
  ],
  hero: [
    fill("M9 9C17-1 35-1 42 11c4 7 3 17 5 26-7-2-9-8-9-14C37 12 24 6 14 14z"),
    ...before("M10 27c0-8 5-13 13-13s12 6 12 14c0 4 1 7 4 10-4 2-9 1-13-2l-3 5-15 6 4-13 7-3v-4l-7 1-3 7-1-1z"),
  ],
  paladin: [
    fill("M24 10c5 3 10 4 15 4 0 16-3 26-15 33C12 40 9 30 9 14c5 0 10-1 15-4z"),
    cut("M21.5 16h5v7H34v5h-7.5v12h-5V28H14v-5h7.5z"),
    line(2.6, "M24 1.5v4M13 3.5l2 4M35 3.5l-2 4M3.5 8l3 2.5M44.5 8l-3 2.5"),
  ],
  knights: [
    line(2.4, "M40 46V3"),
    fill("M40 2H25l5 4-5 4h15z"),
    ...before("M10 46c0-8 7-11 8-18-3 2-5 2-8 6-3 2-9-1-8-5l9-14 1-8 5 5c14-1 19 14 17 34z"),
    cut(dot(12.5, 20, 1.6)),
    score(1.5, "M20 17c7 3 9 12 9 23"),
  ],
  riders: [
    fill("M1 20l5-8 1-4 3 3c4 1 6 6 9 10h14c4 0 6 2 6 6l-1 4H16c-4-2-5-7-6-11l-6 3z"),
    line(3, "M16 28l-8 3-2 6M18 30l-3 6 3 7M35 28l3 7 7 4M33 29l-1 7 4 7M38 23q5-3 8 3"),
    score(6.4, "M26 19l-3 6 1 6"),
    line(3.4, "M26 19l-3 6 1 7M25 13l-7 4"),
    line(5.6, "M25 13l1 6"),
    fill(dot(24, 5.5, 3.6)),
  ],
  behemoth: [
    fill(
      "M4 20C4 11 9 6 16 6c3 0 5 1 7 3 12-3 23 1 23 14v20h-7v-9l-2-1v10h-6V33h-5v10h-8V29l-7-2c-1 5-1 9 2 10v5c-8 0-9-9-9-22z",
    ),
    score(1.7, "M22 10c5 3 5 14-2 16-3-1-4-3-4-6"),
    score(5, "M14 27q-5 6-12 2"),
    line(2.6, "M14 26q-5 7-13 2"),
    cut(dot(11, 16.5, 1.5)),
  ],
  beasts: [
    fill("M7 1l11 10h12L41 1l2 17 4 10-5-1 1 7-11 5-4 8h-8l-4-8-11-5 1-7-5 1 4-10z"),
    cut("M11 20l10 4-1 4-6-2zM37 20l-10 4 1 4 6-2zM19.5 37h9L24 42.5zM10 8l5 5-5 3zM38 8l-5 5 5 3z"),
    score(1.3, "M20.5 27l-2.5 9M27.5 27l2.5 9"),
  ],
  blades: [
    fill("M45 3l-2 9-25 23-5-5L36 5z"),
    ...before("M3 3l2 9 25 23 5-5L12 5z"),
    line(3.4, "M9 28l11 11M39 28L28 39M14 34l-7 7M34 34l7 7"),
    fill(dot(5.5, 42.5, 3) + dot(42.5, 42.5, 3)),
  ],
  spears: [
    fill(spearhead(10, 4) + spearhead(24, 0) + spearhead(38, 4)),
    line(2.8, "M10 17v29M24 13v12M38 17v29"),
    ...before(dot(24, 34, 11.5)),
    score(1.6, dot(24, 34, 3.8)),
  ],
  shooters: [
    line(4, "M6 7C30 1 47 18 41 42"),
    line(1.5, "M6 7l8 27 27 8"),
    line(2.6, "M7 41L40 8"),
    ...before("M47 1l-4 13-9-9z"),
    fill("M1 41l6-6h6v6l-6 6v-6z"),
  ],
  warband: [
    line(4, "M24 4v42"),
    fill("M21 12c-4 0-7-3-8-9C2 9 2 25 13 31c1-6 4-9 8-9zM27 12c4 0 7-3 8-9 11 6 11 22 0 28-1-6-4-9-8-9z"),
    score(1.3, "M11 9c-4 5-4 11 0 16M37 9c4 5 4 11 0 16"),
  ],
  artillery: [
    fill("M2 9l4-2 1 2 28 7c8 3 5 15-4 12L4 17l-2 1z"),
    fill(dot(42, 25, 2.4)),
    line(4.4, "M26 31l14 11h5"),
    ...before(dot(21, 33, 12)),
    cut(dot(21, 33, 8.8)),
    line(1.9, "M21 23v20M11 33h20M14 26l14 14M28 26L14 40"),
    fill(dot(21, 33, 3)),
  ],
  hordes: [
    fill(peasant(15, 9) + peasant(33, 9)),
    ...before(peasant(8.5, 26) + peasant(39.5, 26)),
    ...before(peasant(24, 28)),
  ],
  lurkers: [
    fill("M2 43c-1-6 1-9 3-11-4-6-2-13 4-14-1-7 4-11 9-9 3-7 11-7 13-1 6-1 10 4 8 10 7 1 8 9 4 14 3 3 4 7 3 11z"),
    cut("M8 23c6 0 11 2 14 8-6 4-13 1-14-8zM40 23c-6 0-11 2-14 8 6 4 13 1 14-8z"),
    fill("M15 24q3 4 0 8-3-4 0-8zM33 24q3 4 0 8-3-4 0-8z"),
  ],
  sneakers: [
    fill("M20 1c8 5 13 12 13 21l-3 5c4 4 5 10 5 19H2c0-9 3-15 8-19l-3-5C7 13 12 6 20 1z"),
    cut("M20 12c5 2 8 6 9 10l-9 7-9-7c1-4 4-8 9-10z"),
    fill("M13.5 19.5l5 1.5-1 2-3-.5zM26.5 19.5l-5 1.5 1 2 3-.5z"),
    ...before("M41 11l3 6-1 15h-4l-1-15z"),
    line(2.8, "M36.5 33.5h9M41 34v9"),
  ],
  magician: [
    fill("M11 35L22 8c3-6 11-8 17-1-5-1-8 1-7 5l5 23z"),
    ...before("M1 40c3-3 7-4 10-5 8 3 18 3 26 0 3 1 7 2 10 5-8 8-38 8-46 0z"),
    cut("M25 17l2 5h5.5L28 25.5l1.5 5.5-4.5-3-4.5 3 1.5-5.5-4.5-3.5H23z"),
    fill(
      "M8 7l1.7 5.3L15 14l-5.3 1.7L8 21l-1.7-5.3L1 14l5.3-1.7zM42 15l1.2 3.8L47 20l-3.8 1.2L42 25l-1.2-3.8L37 20l3.8-1.2z",
    ),
  ],
  cleric: [
    fill("M18 3c9 7 14 14 14 22l-3 13H7L4 25C4 17 9 10 18 3zM7 40h22v5H7z"),
    cut("M16 14h4v6h6v4h-6v11h-4V24h-6v-4h6z"),
    line(3, "M38 46V20c0-4 7-4 7-10 0-8-12-8-12-1 0 4 5 4 6 2"),
  ],
  stronghold: [
    fill("M2 45V13h4v4h3v-4h4v14h3V9h4v3h2V9h4v3h2V9h4v18h3V13h4v4h3v-4h4v32z"),
    cut("M19 45v-8c0-7 10-7 10 0v8zM22.5 17h3v7h-3zM6 24h3v6H6zM39 24h3v6h-3z"),
    fill("M23 10V0l10 2.5L24.5 5v5z"),
  ],
};
