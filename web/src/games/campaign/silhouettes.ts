import { dot } from "../../art/Emblem";
import type { Silhouette } from "./wire";

/** Each stands on the bottom of a box 40 high. */
export const SHADOWS: Record<Silhouette, { width: number; d: string }> = {
  foot: {
    width: 16,
    d: `${dot(7, 17, 2.8)}M3.5 21h7l3 3V11l-1-1L14 5l1.6 5-1 1v29h-1.1V27l-3-2v6l1 9H8.5l-1.5-7-1.5 7h-3l1-9C0 29 0 23 3.5 21z`,
  },
  mounted: {
    width: 32,
    d: `${dot(15, 10, 2.7)}M12 13.5h6l1 8h1l5-7 .5-3 2 3 4.5 6-2 2-4-2-1.5 8 1.5 5-1 6.5h-2l.3-6-2.3-3H11l-3 4 .5 5h-2.3L5 34l.7-8C3 27 4 32 0 33c2-4 1-11 8-11.5h3.5z`,
  },
  large: {
    width: 34,
    d: `${dot(18, 7, 4.6)}M10 9h15c5 2 7 9 7 14l2 8-5 1-1-9-3-5-1 9 3 13h-8l-2-9-2 9H7l3-13-1-9-3 5-1 9-5-1 2-8c0-5 3-12 8-14z`,
  },
  flying: {
    width: 30,
    d: `${dot(15, 12, 2.2)}M13 14C10 7 5 5 0 7c3 1 4 3 4 6 3 0 4 1 5 4l4 1-2 7 4-2 4 2-2-7 4-1c1-3 2-4 5-4 0-3 1-5 4-6-5-2-10 0-13 7zM8 39q7-2 14 0-7 2-14 0z`,
  },
};
