/**
 * What the client of 0caa95f left in a browser. That client was built and used by script, and `browser.json` is a dump of
 * its storage, with the photo's bytes as base64. `games.db.gz` is the database of the server that it was used with.
 */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { BLANK_PAGE, Designer } from "./designer";
import type { TestEnv } from "./env";

interface Dump {
  localStorage: Record<string, string>;
  indexedDB: Record<string, Record<string, Record<string, { image: string }>>>;
}

const fixture = (name: string) => readFileSync(new URL(`fixtures/0caa95f/${name}`, import.meta.url));
export const DUMP = JSON.parse(fixture("browser.json").toString()) as Dump;
export const oldDatabase = () => gunzipSync(fixture("games.db.gz"));
export const PHOTO_WIDTH = 160;

/** Runs in the page, and stores as that client did. */
export async function restoreDump(dump: Dump): Promise<void> {
  for (const [key, text] of Object.entries(dump.localStorage)) localStorage.setItem(key, text);
  for (const [name, stores] of Object.entries(dump.indexedDB)) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => Object.keys(stores).map((store) => opening.result.createObjectStore(store));
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction(Object.keys(stores), "readwrite");
    for (const [store, records] of Object.entries(stores))
      for (const [key, record] of Object.entries(records)) {
        const image = Uint8Array.from(atob(record.image), (letter) => letter.charCodeAt(0)).buffer;
        transaction.objectStore(store).put({ ...record, image }, key);
      }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }
}

export async function oldBrowser(env: TestEnv): Promise<Designer> {
  const old = await Designer.open(env, "laptop", BLANK_PAGE);
  await old.page.evaluate(restoreDump, DUMP);
  return old;
}
