/** A designer's own scenarios, by their names in the lab's links. */
import { draftName } from "../net/links";
import { shelf, type Kept } from "../studio/shelf";

export function draftNamed(name: string | undefined): Kept | undefined {
  return shelf.all.value.find(({ id }) => draftName(id) === name);
}

export function isDraftName(name: string): boolean {
  return name.startsWith(draftName(""));
}
