/** My studies. The server keeps each one, and this browser its link and its latest summary. */
import { bytesToHex, randomBytes } from "@noble/hashes/utils";
import { signal } from "@preact/signals";
import type { Upload } from "../drafts/wire";
import { asRefusal, call } from "../net/api";
import type { StudyLink } from "../net/links";
import { creationKey, rememberToken } from "../net/saved";
import { isObject, isText } from "../storage/json";
import { stored } from "../storage/stored";
import type { StudyRequest, StudySummary, SummaryReply } from "./wire";

/** By then, a request that the server has not heard of will never arrive. */
const PENDING_MS = 60_000;

export interface SavedStudy extends StudyLink {
  /** Its name in the lab's links: a bundled scenario's, or a draft's. */
  scenario: string;
  /** In milliseconds since 1970. */
  asked: number;
  /** Missing if another browser asked for it. */
  request?: StudyRequest;
  summary?: StudySummary;
  /** It was asked for, and the server has not confirmed it. */
  isPending?: boolean;
  /** Why the server cannot give it. */
  trouble?: "gone" | "damaged";
}

/** The latest first. */
export const savedStudies = stored<SavedStudy[]>("studies", [], {
  isItem: (study) => isObject(study) && [study.id, study.token, study.scenario].every(isText),
  keyOf: ({ id }) => id,
  isWork: true,
});
/** Earlier versions kept only this one. */
const latestStudy = stored<{ scenario?: string; study?: StudyLink } | null>("study", null);
/** How much of the server's room for studies is taken, from 0 to 1. */
export const roomUsed = signal(0);

function add(study: SavedStudy): void {
  rememberToken(study);
  savedStudies.update((all) =>
    all.some(({ id }) => id === study.id) ? all : [study, ...all].sort((one, other) => other.asked - one.asked),
  );
}

function amend({ id }: StudyLink, changes: Partial<SavedStudy>): void {
  const known = savedStudies.value.find((study) => study.id === id);
  if (!known || JSON.stringify({ ...known, ...changes }) === JSON.stringify(known)) return;
  savedStudies.update((all) => all.map((study) => (study.id === id ? { ...study, ...changes } : study)));
}

function forget({ id }: StudyLink): void {
  savedStudies.update((all) => all.filter((study) => study.id !== id));
}

export function takeOverLatestStudy(): void {
  const { scenario, study } = latestStudy.value ?? {};
  if (!scenario || !study) return;
  add({ ...study, scenario, asked: 0 });
  latestStudy.update(() => null);
}

/** Its link is made and saved here first, so that a reply which never comes cannot lose it. */
export async function beginStudy(scenario: string, request: StudyRequest, upload?: Upload): Promise<StudyLink> {
  const link = { id: bytesToHex(randomBytes(8)), token: bytesToHex(randomBytes(16)) };
  add({ ...link, scenario, request, asked: Date.now(), isPending: true });
  try {
    const body = { ...request, scenario: upload ?? request.scenario, link, skip_unplayable: true };
    await call<StudyLink>("/lab", creationKey.value, body);
  } catch (thrown) {
    if (!asRefusal(thrown).isTransient) forget(link);
    throw thrown;
  }
  amend(link, { isPending: false });
  return link;
}

async function summaryOf({ id, token }: StudyLink): Promise<StudySummary> {
  const { room_used, ...summary } = await call<SummaryReply>(`/lab/${id}/summary`, token);
  roomUsed.value = room_used;
  return summary;
}

/** An outage leaves what was known. */
export async function refreshStudy(study: SavedStudy): Promise<void> {
  try {
    amend(study, { summary: await summaryOf(study), isPending: false, trouble: undefined });
  } catch (thrown) {
    const { isTransient, code } = asRefusal(thrown);
    if (isTransient) return;
    if (!study.isPending) amend(study, { trouble: code === "damaged_study" ? "damaged" : "gone" });
    else if (Date.now() - study.asked > PENDING_MS) forget(study);
  }
}

/** Adds a study that was opened by its link to My studies. */
export async function rememberOpened(link: StudyLink, scenario: string): Promise<void> {
  const known = savedStudies.value.find(({ id }) => id === link.id);
  if (known) return refreshStudy(known);
  const summary = await summaryOf(link).catch(() => undefined);
  if (summary) add({ ...link, scenario, summary, asked: 1000 * summary.started });
}

export async function removeStudy(study: SavedStudy): Promise<void> {
  try {
    if (study.trouble !== "gone") await call(`/lab/${study.id}/remove`, study.token, {});
  } catch (thrown) {
    if (asRefusal(thrown).code !== "unknown_study") throw thrown;
  }
  forget(study);
}
