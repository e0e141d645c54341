import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { callAsOrganiser } from "../net/organiser";
import { isServerSilent, refreshServerState } from "../net/server";
import { Dialog } from "../ui/Dialog";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useTask, useTitle } from "../ui/hooks";
import { NoticePage } from "../ui/NoticePage";
import { closeDialog } from "./openDialog";

export const HOW_TO_START = "start Hexumpire as you did before, with a double click or from the menu.";

/** By this page, and it has not been heard from since. */
export const hasBeenStopped = signal(false);

async function stop(): Promise<void> {
  await callAsOrganiser("/server/stop", {});
  // Or an answer that is still on its way would be taken for a new start.
  await refreshServerState();
  closeDialog();
  [isServerSilent.value, hasBeenStopped.value] = [true, true];
}

export function StopDialog() {
  const { busy, error, run } = useTask();
  return (
    <Dialog title="Stop the server?" onClose={closeDialog}>
      <p>Nobody can play until you start it again. Every move is saved already, and the games’ clocks stand still.</p>
      <p>A study that the lab is running ends where it is.</p>
      <ErrorMessage refusal={error} />
      <div class="row">
        <button class="primary" disabled={busy} onClick={() => run(stop)}>
          Yes, stop the server
        </button>
        <button onClick={closeDialog}>No</button>
      </div>
    </Dialog>
  );
}

export function StoppedPage() {
  useTitle("Stopped");
  useEffect(() => {
    if (!isServerSilent.value) hasBeenStopped.value = false;
  }, [isServerSilent.value]);
  return (
    <NoticePage title="Hexumpire has stopped">
      <p>Every game is saved. You can close this tab.</p>
      <p>To carry on, {HOW_TO_START}</p>
    </NoticePage>
  );
}
