/** A study that the referee is running. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { asRefusal, call, type Refusal } from "../net/api";
import type { StudyLink } from "../net/links";
import { poll } from "../ui/hooks";
import type { StudyStatus } from "./wire";

const POLL_MS = 300;
const RETRY_MS = 2000;

export function stopStudy({ id, token }: StudyLink): Promise<unknown> {
  return call(`/lab/${id}/stop`, token, {});
}

/** Follows it until it ends. An outage is shown, and waited out. */
export function useStudyStatus<Found>({ id, token }: StudyLink) {
  const known = useSignal<{ status?: StudyStatus<Found>; error?: Refusal }>({});
  const look = async () => {
    try {
      const status = await call<StudyStatus<Found>>(`/lab/${id}`, token);
      known.value = { status };
      return status.state === "running" ? POLL_MS : undefined;
    } catch (thrown) {
      const error = asRefusal(thrown);
      known.value = { ...known.peek(), error };
      return error.isTransient ? RETRY_MS : undefined;
    }
  };
  useEffect(() => poll(look), [id, token]);
  return known.value;
}
