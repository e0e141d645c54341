/** Studies of a designer's own scenario, which the referee knows only by its files. */
import { Refused } from "../net/api";
import { draftName, type StudyLink } from "../net/links";
import { studiedDrafts } from "../net/saved";
import type { Games } from "../shell/game";
import { filesOf } from "../studio/files";
import { shelf, type Kept } from "../studio/shelf";
import { start } from "./run";
import type { Request } from "./wire";

/** As many as the referee keeps. */
const MOST_STUDIES = 8;
const CHANGED = "This scenario has changed since the study, so that game cannot be played again. Run the study again.";

export function draftNamed(name: string | undefined): Kept | undefined {
  return shelf.all.value.find(({ id }) => draftName(id) === name);
}

/** `from` is the study whose report asks for it. */
export async function startOn(kept: Kept, games: Games, request: Request, from?: StudyLink): Promise<StudyLink> {
  const isSame = studiedDrafts.value.some(([id, changed]) => id === from?.id && changed === kept.changed);
  if (request.watch && !isSame) throw new Refused(409, { message: CHANGED });
  const study = await start({ ...request, scenario: { files: filesOf(kept.draft, games) } });
  if (!request.watch)
    studiedDrafts.update((old) => [[study.id, kept.changed] as [string, number], ...old].slice(0, MOST_STUDIES));
  return study;
}
