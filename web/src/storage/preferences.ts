/** How this browser's user likes a game played out. */
import { isText } from "./json";
import { stored } from "./stored";

export const PACES = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
export type Pace = keyof typeof PACES;

export const sound = stored("sound", true);
export const pace = stored<Pace>("pace", "normal", { isValid: (name) => isText(name) && Object.hasOwn(PACES, name) });
