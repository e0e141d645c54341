/** What can be done with a game's record: watch it, save it and check it. */
import { useSignal } from "@preact/signals";
import { replayHash } from "../net/links";
import { exportedRecord, finishedRecord } from "../net/records";
import { Session } from "../net/session";
import { transport } from "../net/transport";
import { ConfirmButton } from "../ui/ConfirmButton";
import { download, today } from "../ui/download";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useTask } from "../ui/hooks";
import type { StoredGame } from "../wire";

const JSON_TYPE = "application/json";

export function HowToCheck() {
  return (
    <small>
      To check every die, open the saved record with “Load a game” on the front page, or run{" "}
      <code>hexumpire verify FILE</code>.
    </small>
  );
}

export function SaveRecord({ session }: { session: Session }) {
  const { busy, error, run } = useTask();
  const save = async () => download(`hexumpire-${session.link.id}.json`, await finishedRecord(session.link), JSON_TYPE);
  return (
    <>
      <button disabled={busy} onClick={() => run(save)}>
        Save the record
      </button>
      <ErrorMessage refusal={error} />
    </>
  );
}

/** With the time, so that several saves of one game can be told apart. */
function fileNameFor(title: string): string {
  return `${title} ${today()} ${new Date().toTimeString().slice(0, 5).replace(":", ".")}.json`;
}

interface SaveProps {
  game: Omit<StoredGame, "damaged">;
  label: string;
  /** Shared with whatever must wait for the file. Its owner shows its error. */
  task?: ReturnType<typeof useTask>;
}

/** For the organiser. It asks first if the players will be told. */
export function SaveGame({ game, label, task }: SaveProps) {
  const ownTask = useTask();
  const { busy, run } = task ?? ownTask;
  const isShared = Object.values(game.players).filter((player) => player === "human").length > 1;
  const isAnnounced = !game.over && (isShared || !transport.inBrowser);
  const savedAs = useSignal("");
  const save = () =>
    run(async () => {
      const name = fileNameFor(game.title);
      savedAs.value = "";
      download(name, await exportedRecord(game.id), JSON_TYPE);
      savedAs.value = name;
    });
  return (
    <>
      {!isAnnounced || busy ? (
        <button disabled={busy} onClick={save}>
          {label}
        </button>
      ) : (
        <ConfirmButton
          label={label}
          warning="The file holds every secret and the dice to come, so every player is told. If the game is moving elsewhere, pause it first."
          onConfirm={save}
        />
      )}
      {savedAs.value && (
        <p class="note" role="status">
          Saved as “{savedAs.value}”, among your downloads. “Load a game”, on the front page, opens it.
        </p>
      )}
      <ErrorMessage refusal={ownTask.error} />
    </>
  );
}

export function WhoCanSave() {
  return (
    <details>
      <summary>Saving this game</summary>
      <p>
        The server keeps every move as it is made. A file of a game that is not over holds every secret, so only the
        organiser can save one, at the computer that runs Hexumpire. Once it is over, every player can.
      </p>
    </details>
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
