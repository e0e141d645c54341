/** What can be done with a game's record: watch it, save it and check it. */
import { replayHash } from "../net/links";
import { Session } from "../net/session";
import { download } from "../ui/download";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useTask } from "../ui/hooks";

export function HowToCheck() {
  return (
    <small>
      <code>hexumpire verify FILE</code> checks every die.
    </small>
  );
}

export function SaveRecord({ session }: { session: Session }) {
  const { error, run } = useTask();
  const save = async () => {
    download(`hexumpire-${session.link.id}.json`, JSON.stringify(await session.request("/record")), "application/json");
  };
  return (
    <>
      <button onClick={() => run(save)}>Save the record</button>
      <ErrorMessage refusal={error} />
    </>
  );
}

/** A finished game opens with every secret shown, and one that goes on with this seat's view. */
export function WatchReplay({ session: { link, picture } }: { session: Session }) {
  const { over, seat } = picture.value;
  return (
    <a class="button" href={replayHash({ ...link, seat: (over ? null : seat) ?? undefined })}>
      {over ? "Watch the replay" : "Replay so far"}
    </a>
  );
}
