import { useSignal } from "@preact/signals";
import { useTask } from "../ui/hooks";
import { switchTo, waitingVersion } from "./offlineCopy";

/** Only the front page has it, so that no game is interrupted. */
export function UpdateOffer() {
  const isRefused = useSignal(false);
  const { busy, run } = useTask();
  const version = waitingVersion.value;
  if (!version) return null;
  return (
    <div class="note row update-offer">
      <p role="status">
        {isRefused.value
          ? "Hexumpire is open in another tab or window. Close that first, so that nothing there is interrupted."
          : "A new version is ready. Your games and your work carry over, but a study that is still running stops."}
      </p>
      <button disabled={busy} onClick={() => run(async () => (isRefused.value = !(await switchTo(version))))}>
        Update now
      </button>
    </div>
  );
}
