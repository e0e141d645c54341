/** A study that the referee is running. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { asRefused, call, type Refused } from "../net/api";
import type { StudyLink } from "../net/links";
import { creationKey } from "../net/saved";
import type { Upload } from "../studio/wire";
import type { Request, Status } from "./wire";

const POLL_MS = 300;
const RETRY_MS = 2000;

export function start(
  request: Omit<Request, "scenario"> & { scenario: string | Upload; link: StudyLink },
): Promise<StudyLink> {
  return call("/lab", creationKey.value, { ...request, skip_unplayable: true });
}

export function stop({ id, token }: StudyLink): Promise<unknown> {
  return call(`/lab/${id}/stop`, token, {});
}

/** Follows it until it ends. An outage is shown, and waited out. */
export function useStatus<Found>({ id, token }: StudyLink) {
  const known = useSignal<{ status?: Status<Found>; error?: Refused }>({});
  useEffect(() => {
    let [wanted, timer]: [boolean, ReturnType<typeof setTimeout>?] = [true];
    const look = () => {
      call<Status<Found>>(`/lab/${id}`, token).then(
        (status) => {
          known.value = { status };
          if (wanted && status.state === "running") timer = setTimeout(look, POLL_MS);
        },
        (thrown: unknown) => {
          const error = asRefused(thrown);
          known.value = { ...known.peek(), error };
          if (wanted && error.mayPass) timer = setTimeout(look, RETRY_MS);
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
