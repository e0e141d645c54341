/** What one edition adds to the screens. It is handed in, so that the other holds none of its code. */
import { createContext, type ComponentChildren } from "preact";

export interface Edition {
  /** Above every page. */
  notice?: ComponentChildren;
  /** At the front page's top, below its list of games, and at its foot. */
  news?: ComponentChildren;
  belowGames?: ComponentChildren;
  about?: ComponentChildren;
  /** The address at which to get the program that is a server, if any is known. */
  findDownload?: () => Promise<string | undefined>;
}

export const CurrentEdition = createContext<Edition>({});
