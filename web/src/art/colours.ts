/** The inks of counters. */
export const INK = "#1d1912";
export const CREAM = "#fdf6e0";
export const GOLD = "#ffd75e";
export const COLOURS = {
  blue: { face: "#2a5ca6", spent: "#7b8fae", edge: "#15305a" },
  red: { face: "#b93324", spent: "#b88a80", edge: "#66170f" },
};
