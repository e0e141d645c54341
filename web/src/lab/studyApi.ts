/** A study that the referee is running. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { asRefusal, call, type Refusal } from "../net/api";
import type { StudyLink } from "../net/links";
import { creationKey } from "../net/saved";
import type { Upload } from "../drafts/wire";
import type { StudyRequest, StudyStatus } from "./wire";

const POLL_MS = 300;
const RETRY_MS = 2000;

export function startStudy(
  request: Omit<StudyRequest, "scenario"> & { scenario: string | Upload; link: StudyLink },
): Promise<StudyLink> {
  return call("/lab", creationKey.value, { ...request, skip_unplayable: true });
}

export function stopStudy({ id, token }: StudyLink): Promise<unknown> {
  return call(`/lab/${id}/stop`, token, {});
}

/** Follows it until it ends. An outage is shown, and waited out. */
export function useStudyStatus<Found>({ id, token }: StudyLink) {
  const known = useSignal<{ status?: StudyStatus<Found>; error?: Refusal }>({});
  useEffect(() => {
    let [wanted, timer]: [boolean, ReturnType<typeof setTimeout>?] = [true];
    const look = () => {
      call<StudyStatus<Found>>(`/lab/${id}`, token).then(
        (status) => {
          known.value = { status };
          if (wanted && status.state === "running") timer = setTimeout(look, POLL_MS);
        },
        (thrown: unknown) => {
          const error = asRefusal(thrown);
          known.value = { ...known.peek(), error };
          if (wanted && error.isTransient) timer = setTimeout(look, RETRY_MS);
        },
      );
    };
    look();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, token]);
  return known.value;
}
