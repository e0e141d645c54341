/** Has the referee make a draft of a bundled scenario, or of uploaded files. */
import { call } from "../net/api";
import { creationKey } from "../net/saved";
import type { Draft } from "./draft";
import type { Drafted, Upload } from "./wire";

export function requestDraft(scenario: string | Upload): Promise<Drafted> {
  return call("/drafts", creationKey.value, { scenario });
}

export async function copyOfBundled(name: string): Promise<Draft> {
  const { draft, findings } = await requestDraft(name);
  if (!draft) throw new Error(findings[0]?.message);
  return draft;
}
