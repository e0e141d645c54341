/** The kinds of ground in each game: the mark in a file, the name, and a flat colour to sketch it with. */
import { ROAD, type Game } from "./editableMap";

export interface Terrain {
  mark: string;
  name: string;
  colour: string;
}

export const TERRAINS: Record<Game, Terrain[]> = {
  skirmish: [
    { mark: ".", name: "clear", colour: "#c9cf98" },
    { mark: ",", name: "scrub", colour: "#8fa863" },
    { mark: ":", name: "field", colour: "#dcc673" },
    { mark: "~", name: "water", colour: "#7fb0c0" },
    { mark: "#", name: "rocks", colour: "#8b8676" },
    { mark: "x", name: "gap", colour: "#f1e8cf" },
    { mark: ROAD, name: "road", colour: "#ead7a8" },
  ],
  campaign: [
    { mark: ".", name: "plains", colour: "#c9cf98" },
    { mark: ":", name: "farmland", colour: "#dcd07f" },
    { mark: "f", name: "forest", colour: "#6f9550" },
    { mark: "h", name: "hills", colour: "#bfa46c" },
    { mark: "^", name: "mountains", colour: "#8d8370" },
    { mark: "d", name: "desert", colour: "#f3e2ab" },
    { mark: "m", name: "marsh", colour: "#8fb39c" },
    { mark: "t", name: "town", colour: "#c58a68" },
    { mark: "~", name: "sea", colour: "#7fb0c0" },
  ],
};

export function terrainOf(game: Game, mark: string | undefined): Terrain | undefined {
  return TERRAINS[game].find((ground) => ground.mark === mark);
}

/** Of a mark in the picture of heights. */
export function heightOf(mark: string | undefined): number {
  return Number(mark) || 0;
}
