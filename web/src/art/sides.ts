import { createContext } from "preact";

type SideNames = Record<"blue" | "red", string>;

/** What the page calls the two sides, which a child game takes from its parent's seats. */
export const CurrentSideNames = createContext<SideNames>({ blue: "Blue", red: "Red" });
