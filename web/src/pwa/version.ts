/** What the build, the service worker and the page agree on. */

export const SERVICE_WORKER = "sw.js";

/** A page's message to a version that waits. The answer says whether it does take over. */
export const TAKE_OVER = "take over";

export interface Version {
  /** The text of index.html. It names all the other files, so it travels with the list of them. */
  page: string;
  files: { url: string; integrity: string; revision: string | null }[];
}
