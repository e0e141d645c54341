import { Session } from "../net/session";
import { transport } from "../net/transport";
import { ErrorToast } from "../ui/ErrorMessage";
import { PAUSED } from "./Announcements";
export function Notices({ session }: { session: Session }) {
  return (
    <>
      {!session.online.value && (
        <p class="toast" role="status">
          {transport.inBrowser ? "The referee is not answering" : "The connection has dropped"}. Nothing is lost; trying
          again…
        </p>
      )}
      {session.picture.value.paused && (
        <p class="toast" role="status">
          {PAUSED}
        </p>
      )}
      <ErrorToast refusal={session.refusal} />
    </>
  );
}
