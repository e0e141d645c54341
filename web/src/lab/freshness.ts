/** Whether a study's scenario is still what was studied. The referee tells by a fingerprint of its content. */
import type { Draft } from "../drafts/draft";
import { uploadOfDraft } from "../drafts/files";
import type { Checked } from "../drafts/wire";
import { call } from "../net/api";
import { creationKey } from "../net/saved";
import { useLoaded } from "../ui/hooks";
import type { ScenarioList } from "../wire";
import { draftNamed } from "./drafts";
import type { SavedStudy } from "./studies";

const SETTLE_MS = 300;

/** It is `unchecked` if the referee could not be asked. */
export type Freshness = "same" | "changed" | "deleted" | "unchecked";

/** A draft's studies share one check. */
const fingerprints = new WeakMap<Draft, Promise<string | undefined>>();

/** Undefined for a draft that can no longer be read. */
function fingerprintOf(draft: Draft): Promise<string | undefined> {
  const known = fingerprints.get(draft);
  if (known) return known;
  const checked = uploadOfDraft(draft).then((scenario) => call<Checked>("/check", creationKey.value, { scenario }));
  const asked = checked.then(({ scenario }) => scenario?.fingerprint);
  fingerprints.set(draft, asked);
  asked.catch(() => fingerprints.delete(draft));
  return asked;
}

/** Undefined until it is known. */
export function useFreshness(study: SavedStudy | undefined, offer: ScenarioList): Freshness | undefined {
  const kept = draftNamed(study?.scenario);
  const { value, error } = useLoaded(
    async () => {
      if (!kept) return undefined;
      // The list is in sight while the draft's title is typed.
      if (!fingerprints.has(kept.draft)) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      const isLatest = draftNamed(study?.scenario)?.changed === kept.changed;
      return isLatest ? { fingerprint: await fingerprintOf(kept.draft) } : undefined;
    },
    `${kept?.id ?? ""} ${kept?.changed ?? ""} ${creationKey.value}`,
  );
  const bundled = offer.scenarios.find(({ name }) => name === study?.scenario);
  if (study && !kept && !bundled) return "deleted";
  const [studied, now] = [study?.summary?.fingerprint, kept ? value : bundled];
  if (!studied) return undefined;
  if (!now) return error && "unchecked";
  return now.fingerprint === studied ? "same" : "changed";
}
