import { serverState } from "../net/server";
import { BackupsDialog } from "./BackupsDialog";
import { openDialog } from "./openDialog";
import { PhonesDialog } from "./PhonesDialog";
import { StopDialog } from "./StopDialog";

/** Above every page, since phones can be let in from a game's too. */
export function OrganiserDialogs() {
  const { organiser, link_origin = "" } = serverState.value ?? {};
  if (!organiser) return null;
  return (
    <>
      {openDialog.value === "phones" && <PhonesDialog organiser={organiser} origin={link_origin} />}
      {openDialog.value === "backups" && <BackupsDialog organiser={organiser} />}
      {openDialog.value === "stop" && <StopDialog />}
    </>
  );
}
