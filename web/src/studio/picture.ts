/** The picture that a scenario's file names. The browser keeps it beside the draft. */
import { useMemo } from "preact/hooks";
import { useDraftCheck, type DraftCheck } from "../drafts/check";
import { fileOf, withFile, type Draft } from "../drafts/draft";
import { put, textAt } from "../drafts/tomlData";
import type { Drafted } from "../drafts/wire";
import { useStudio } from "./context";
import { pickedFile } from "./photoFiles";
import { studioOf } from "./studios";

/** The check that follows each change leaves the picture out, since it is far larger than all the rest. */
export function useLightCheck(draft: Draft): DraftCheck {
  const key = draft.picture && studioOf(draft.game)?.picture?.key;
  return useDraftCheck(useMemo(() => (key ? withFile(draft, put(fileOf(draft), key, undefined)) : draft), [draft]));
}

/** For what shows the picture, or starts a game. */
export function useWholeCheck(): DraftCheck {
  const { draft, check } = useStudio();
  const whole = useDraftCheck(draft.picture ? draft : undefined);
  return draft.picture ? whole : check;
}

/** The referee is not sent a picture that may be too large for it, so its finding that there is none is dropped. */
export async function withPictureFrom(picked: File[], reply: Drafted): Promise<Drafted> {
  const picture = reply.draft && studioOf(reply.draft.game)?.picture;
  if (!reply.draft || !picture) return reply;
  const name = textAt(fileOf(reply.draft), picture.key);
  const bytes = name ? await pickedFile(picked, name) : undefined;
  const draft = bytes && (await picture.adopt(reply.draft, bytes));
  if (!draft) return reply;
  const findings = reply.findings.filter(({ file, message }) => !file.endsWith(name) && !message.includes(name));
  return { ...reply, draft, findings };
}
