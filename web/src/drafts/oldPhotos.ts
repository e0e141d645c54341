/** Earlier versions kept photos in a database of their own, by the ids of their drafts. They are moved from there. */
import { openDB, type IDBPDatabase } from "idb";
import { committed } from "../storage/database";
import { fileId, type Files } from "../storage/files";
import { fieldOf, isSame } from "../storage/json";
import { scoped } from "../storage/scope";
import type { Store } from "../storage/store";
import { alignmentIn, type StoredPhoto } from "./alignment";
import type { DraftStore } from "./draftStore";

const DATABASE = "hexumpire.1.painter";
const PHOTOS = "photos";

/** Undefined if there is none. It must not be created empty, since an old page would then store no photo in it. */
async function openOld(): Promise<IDBPDatabase | undefined> {
  try {
    return await openDB(scoped(DATABASE), undefined, {
      upgrade(_database, _from, _to, transaction) {
        transaction.done.catch(() => undefined);
        transaction.abort();
      },
    });
  } catch {
    return undefined;
  }
}

function read(record: unknown): { bytes: ArrayBuffer; photo: StoredPhoto } | undefined {
  const [fit, bytes] = [alignmentIn(record), fieldOf(record, "image")];
  return fit && bytes instanceof ArrayBuffer
    ? { bytes, photo: { ...fit, file: fileId(bytes), isImported: true } }
    : undefined;
}

export async function moveOldPhotos(draftStore: DraftStore, store: Store, files: Files): Promise<void> {
  const old = draftStore.all.peek().length > 0 ? await openOld() : undefined;
  if (!old) return;
  const move = async (id: string) => {
    const found = read(await old.get(PHOTOS, id));
    if (!found) return;
    await files.add(found.bytes);
    // Another tab may have moved it already.
    await store.load();
    const [saved, { photo }] = [draftStore.find(id), found];
    if (!saved) return;
    if (!saved.photo || saved.photo.isImported) draftStore.setPhoto(id, photo);
    else if (!isSame({ ...saved.photo, isImported: true }, photo)) draftStore.saveVersion({ ...saved, photo });
    await store.sync();
    if (store.refused.peek().length > 0 || files.unsaved.peek().has(photo.file)) return;
    const transaction = old.transaction(PHOTOS, "readwrite");
    const remove = async () => {
      // An old page may have stored another meanwhile.
      if (isSame(read(await transaction.store.get(id))?.photo, photo)) await transaction.store.delete(id);
    };
    await committed(transaction, remove());
  };
  try {
    for (const id of await old.getAllKeys(PHOTOS)) if (typeof id === "string" && draftStore.find(id)) await move(id);
  } catch {
    // They are still there for the next time.
  } finally {
    old.close();
  }
}
