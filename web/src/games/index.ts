import type { GameClient, Games } from "../shell/game";

/** In the studio's order. Each is a folder here, whose index.tsx exports its client by the same name. */
const NAMES = ["skirmish", "battle", "campaign"];

const folders = import.meta.glob<Record<string, GameClient>>("./*/index.tsx", { eager: true });

export const GAMES = Object.fromEntries(NAMES.map((name) => [name, folders[`./${name}/index.tsx`]?.[name]])) as Games;
