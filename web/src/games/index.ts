import type { Games } from "../shell/game";
import { battle } from "./battle";
import { campaign } from "./campaign";
import { skirmish } from "./skirmish";

export const GAMES: Games = { skirmish, battle, campaign };
