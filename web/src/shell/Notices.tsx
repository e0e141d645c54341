import { Session } from "../net/session";
import { ErrorMessage } from "../ui/ErrorMessage";
import { CloseButton } from "../ui/Fields";
import { PAUSED } from "./Announcements";
export function Notices({ session }: { session: Session }) {
  const refusal = session.refusal.value;
  return (
    <>
      {!session.online.value && (
        <p class="toast" role="status">
          The connection has dropped. Nothing is lost; trying again…
        </p>
      )}
      {session.picture.value.paused && (
        <p class="toast" role="status">
          {PAUSED}
        </p>
      )}
      {refusal && (
        <div class="toast refusal">
          <ErrorMessage refusal={refusal} />
          <CloseButton label="Dismiss" onClick={() => (session.refusal.value = null)} />
        </div>
      )}
    </>
  );
}
