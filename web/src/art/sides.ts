import { createContext } from "preact";

export type SideNames = Record<"blue" | "red", string>;

/** What the page calls the two sides, which in a campaign's battle is their nations. */
export const CurrentSideNames = createContext<SideNames>({ blue: "Blue", red: "Red" });
