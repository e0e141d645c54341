/** The inks of counters. */
export const INK = "#1d1912";
export const CREAM = "#fdf6e0";
export const GOLD = "#ffd75e";
export const COLOURS = {
  blue: { face: "#2a5ca6", spent: "#7b8fae", edge: "#15305a" },
  red: { face: "#b93324", spent: "#b88a80", edge: "#66170f" },
};

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** The same hue as a watercolour, since a dark ink that is thinned only turns grey. */
export function washOf(colour: string): string {
  const channels = channelsOf(colour);
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  const depth = Math.min(1.5 * (most - least), 150);
  const [top, share] = [Math.min(170 + most / 2, 250), depth / (most - least || 1)];
  return `rgb(${channels.map((channel) => Math.round(top - (most - channel) * share)).join()})`;
}

export function isPale(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 150;
}
