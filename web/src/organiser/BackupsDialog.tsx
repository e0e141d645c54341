import { useSignal } from "@preact/signals";
import { Glyph } from "../art/Glyph";
import { Dialog } from "../ui/Dialog";
import { Alert, ErrorMessage } from "../ui/ErrorMessage";
import { FilePicker } from "../ui/FilePicker";
import { useTask } from "../ui/hooks";
import { counted } from "../words";
import { restoreBackup, saveBackup, uploadBackup, type NamedBackup } from "./backups";
import { closeDialog } from "./openDialog";
import type { BackupSummary, OrganiserState, Restored, Upload } from "./wire";

function Damage({ damaged, salvaged }: BackupSummary) {
  if (damaged === 0 && !salvaged) return null;
  const what = damaged > 0 ? counted(damaged, "other game is", "other games are") : "Part of the file was";
  return <Alert>{what} damaged. The backup has all that could still be read.</Alert>;
}

function Working() {
  return <p role="status">Working…</p>;
}

function Save() {
  const { busy, error, run } = useTask();
  const saved = useSignal<NamedBackup | null>(null);
  const save = async () => {
    saved.value = null;
    saved.value = await saveBackup();
  };
  return (
    <>
      <p>A backup is one file with every game and study on this server. Play goes on while it is made.</p>
      <p>
        <strong>It holds every secret,</strong> of running games too, and the dice to come. Keep it from the players,
        and if you play yourself, do not look inside.
      </p>
      <button class="primary" disabled={busy} onClick={() => run(save)}>
        <Glyph name="arrow" turn={180} /> Save a backup
      </button>
      {busy && <Working />}
      <ErrorMessage refusal={error} />
      {saved.value && (
        <>
          <p class="note" role="status">
            Saved {counted(saved.value.games, "game")} as {saved.value.name}. Look for it among your downloads, and keep
            a copy off this computer.
          </p>
          <Damage {...saved.value} />
        </>
      )}
      <p class="aside">
        Your links and armies are in this browser, not on the server. “Save and restore” on the front page saves those.
      </p>
    </>
  );
}

function Outcome({ fault, replaced }: Restored) {
  if (fault) return <Alert>The backup could not be put back: {fault}.</Alert>;
  return (
    <p class="note" role="status">
      The backup is in place. To undo this, put back <code>{replaced}</code>.
    </p>
  );
}

function PutBack({ onRestored }: { onRestored: () => void }) {
  const { busy, error, run } = useTask();
  const [checked, outcome] = [useSignal<(NamedBackup & Upload) | null>(null), useSignal<Restored | null>(null)];
  const check = async (file: File) => {
    [checked.value, outcome.value] = [null, null];
    checked.value = await uploadBackup(file);
  };
  const restore = async (upload: Upload) => {
    checked.value = null;
    outcome.value = await restoreBackup(upload);
    onRestored();
  };
  const backup = checked.value;
  return (
    <>
      <h3>Put a backup back</h3>
      <FilePicker disabled={busy} onPick={([file]) => file && run(() => check(file))}>
        Choose a backup…
      </FilePicker>
      {busy && <Working />}
      <ErrorMessage refusal={error} />
      {backup && (
        <div class="confirmation" role="alert">
          <p>
            {backup.name} holds {counted(backup.games, "game")}. It takes the place of all that is on this server, so
            later moves and games leave play. They are kept in a file, which you can put back in turn.
          </p>
          <Damage {...backup} />
          <div class="row">
            <button class="primary" onClick={() => run(() => restore(backup))}>
              Yes, put it back
            </button>
            <button onClick={() => (checked.value = null)}>No</button>
          </div>
        </div>
      )}
      {outcome.value && <Outcome {...outcome.value} />}
    </>
  );
}

export function BackupsDialog({ organiser: { database } }: { organiser: OrganiserState }) {
  const isPageStale = useSignal(false);
  return (
    <Dialog title="Backups" onClose={() => (isPageStale.value ? location.reload() : closeDialog())}>
      <Save />
      <PutBack onRestored={() => (isPageStale.value = true)} />
      <p class="aside">
        The games are kept in <code>{database}</code>.
      </p>
    </Dialog>
  );
}
