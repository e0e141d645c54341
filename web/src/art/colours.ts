/** The inks of counters. */
export const INK = "#1d1912";
export const CREAM = "#fdf6e0";
export const GOLD = "#ffd75e";
export const COLOURS = {
  blue: { face: "#2a5ca6", spent: "#7b8fae", edge: "#15305a" },
  red: { face: "#b93324", spent: "#b88a80", edge: "#66170f" },
};

export function isPale(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 150;
}
