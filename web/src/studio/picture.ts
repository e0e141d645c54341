/** The picture that a scenario's file names. The browser keeps it beside the draft. */
import { strToU8 } from "fflate";
import { useMemo } from "preact/hooks";
import { useDraftCheck, type DraftCheck } from "../drafts/check";
import { fileOf, withFile, type Draft } from "../drafts/draft";
import { put, textAt } from "../drafts/tomlData";
import type { Drafted, Finding } from "../drafts/wire";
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

/** Stores the picture that came with the referee's draft, or else the one among the files that were picked. */
export async function withStoredPicture({ pictures = {}, ...draft }: Draft, picked: File[] = []): Promise<Draft> {
  const picture = studioOf(draft.game)?.picture;
  const [name, sent] = [picture && textAt(fileOf(draft), picture.key), Object.values(pictures)[0]];
  if (!picture || !name) return draft;
  const bytes = sent ? strToU8(atob(sent.base64), true) : await pickedFile(picked, name);
  return (bytes && (await picture.adopt(draft, bytes))) ?? draft;
}

/** The referee is not sent a picture that may be too large for it, so its finding that there is none is dropped. */
export async function withPictureFrom(picked: File[], reply: Drafted): Promise<Drafted> {
  if (!reply.draft) return reply;
  const draft = await withStoredPicture(reply.draft, picked);
  const name = textAt(fileOf(reply.draft), studioOf(draft.game)?.picture?.key ?? []);
  const isMoot = ({ file, message }: Finding) => draft.picture && (file.endsWith(name) || message.includes(name));
  return { ...reply, draft, findings: reply.findings.filter((finding) => !isMoot(finding)) };
}
