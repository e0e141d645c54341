/** A designer's own scenarios, by their names in the lab's links. */
import { draftStore, type SavedDraft } from "../drafts/draftStore";
import { draftName } from "../net/links";

export function draftNamed(name: string | undefined): SavedDraft | undefined {
  return draftStore.all.value.find(({ id }) => draftName(id) === name);
}

export function isDraftName(name: string): boolean {
  return name.startsWith(draftName(""));
}
