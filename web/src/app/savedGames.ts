/** The games in the file of "Save everything". Only the browser edition puts them there, since it alone keeps them. */
import { asRefusal } from "../net/api";
import { exportedRecord, loadRecord, packRecord, storedGames } from "../net/records";
import { counted } from "../words";
import { adoptLoaded, isLoaded } from "./adoptGame";

/** The records, packed, and a sentence about any that could not be had. */
export async function gamesToSave(): Promise<{ records: ArrayBuffer[]; trouble?: string }> {
  const games = await storedGames().catch(() => undefined);
  if (!games) return { records: [], trouble: "Your games cannot be read just now, so none of them is in the file." };
  const [records, missing]: [ArrayBuffer[], string[]] = [[], []];
  for (const { id, title } of games) {
    try {
      records.push(await packRecord(new Blob([await exportedRecord(id)])));
    } catch {
      missing.push(title || id);
    }
  }
  const trouble = `These games could not be read, and are not in the file: ${missing.join(", ")}.`;
  return { records, trouble: missing.length > 0 ? trouble : undefined };
}

/** A record that has moves which the game here lacks comes beside it. Says what was done, if anything was. */
export async function restoreGames(records: ArrayBuffer[]): Promise<{ done?: string; trouble?: string }> {
  let [added, beside] = [0, 0];
  const causes: string[] = [];
  for (const record of records) {
    try {
      let reply = await loadRecord(record);
      const hasMore = reply.copies.every(({ record_is }) => record_is === "newer" || record_is === "diverged");
      if (!reply.loaded && hasMore) reply = await loadRecord(record, true);
      if (!isLoaded(reply)) continue;
      adoptLoaded(reply);
      added++;
      if (reply.copies.length > 0) beside++;
    } catch (error) {
      causes.push(asRefusal(error).message);
    }
  }
  const both = beside > 0 ? ` Of ${counted(beside, "game")} you now have both the file’s version and your own.` : "";
  return {
    done: added > 0 ? `Loaded ${counted(added, "game")}.${both}` : undefined,
    trouble: causes[0] && `${counted(causes.length, "game")} could not be loaded: ${causes[0]}`,
  };
}
