/** Says, on every page, when this browser cannot keep things as it should. */
import { useSignal } from "@preact/signals";
import { files } from "../storage/files";
import { store } from "../storage/store";
import "./storageNotice.css";
import { isSavedWorkOpen, SavedWork } from "./SavedWork";

function trouble(): string | undefined {
  const isFailing = store.refused.value.length > 0 || !store.hasDatabase.value;
  if ((isFailing && store.unsaved.value.length > 0) || files.unsaved.value.size > 0)
    return "This browser’s storage is full or switched off. Your latest changes last only while this page is open.";
  if (!store.hasDatabase.value)
    return "This browser’s database will not open. Work that you kept earlier may not be shown, and there is room for only a little more.";
  if (isFailing)
    return "This browser’s database is full or failing. Your latest changes are in a small reserve, which will fill too.";
  return undefined;
}

export function StorageNotice() {
  const dismissed = useSignal<string | undefined>(undefined);
  const text = trouble();
  return (
    <>
      {text && text !== dismissed.value && (
        <div class="why storage-notice" role="alert">
          <p>{text}</p>
          <button onClick={() => (isSavedWorkOpen.value = true)}>Save to a file…</button>
          <button onClick={() => (dismissed.value = text)}>Hide</button>
        </div>
      )}
      {isSavedWorkOpen.value && <SavedWork />}
    </>
  );
}
