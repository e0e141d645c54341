/** "Load a game": a saved file is checked, and its game is added unless it is here already. */
import { useSignal } from "@preact/signals";
import { gameHash } from "../net/links";
import { isOrganiser } from "../net/organiser";
import { loadRecord, packRecord } from "../net/records";
import { savedSeats } from "../net/saved";
import { transport } from "../net/transport";
import { Dialog } from "../ui/Dialog";
import { Alert, ErrorMessage } from "../ui/ErrorMessage";
import { FilePicker } from "../ui/FilePicker";
import { useTask } from "../ui/hooks";
import { KeyField } from "../ui/KeyField";
import type { Loaded, LoadedLinks, RecordAge, Verification } from "../wire";
import { capital, counted } from "../words";
import { adoptLoaded, isLoaded, openGame } from "./adoptGame";
import { RecoverButton } from "./StoredGames";

/** Of several copies, the one that comes first here is spoken of. */
const AGES: Record<RecordAge, string> = {
  same: "The file has the same moves, no more and no fewer.",
  older: "The file is older: the game here has been played further.",
  newer: "The file is newer: it has moves that the game here lacks.",
  diverged: "The file and the game here have been played on in different ways.",
  unknown: "Only the organiser is told which of the two has been played further.",
};

function Checked({ found }: { found: Verification }) {
  const { over, practice, entries, dice, rules_replayed, warnings, seed_hash } = found;
  return (
    <>
      <p>
        <strong>{rules_replayed ? "Verified:" : "Verified in part:"}</strong> {counted(entries, "entry", "entries")} and{" "}
        {counted(dice, "die", "dice")}. Each die follows from the seed
        {rules_replayed && ", and each action from the rules"}.
        {practice && " It is a practice game, whose creator may have known the dice."}
      </p>
      {warnings.map((warning) => (
        <p key={warning} class="note">
          {capital(warning)}.
        </p>
      ))}
      <details open={over}>
        <summary>Is it the game that you played?</summary>
        <p>
          A game that was made up would pass too. The true one has the hash that its menu showed under “Fair dice”. This
          one’s is <code>{seed_hash}</code>.
        </p>
      </details>
    </>
  );
}

function Added({ loaded }: { loaded: Loaded & LoadedLinks }) {
  const { busy, error, run } = useTask();
  const { title, over } = loaded.verification;
  const isToInvite = !over && !transport.inBrowser && !loaded.sandbox;
  return (
    <>
      <p class="note" role="status">
        <strong>{title}</strong> is loaded{loaded.copies.length > 0 && ", beside the game that was here"}.
        {isToInvite && " Every player needs a new link, and is told that the game came from a file."}
      </p>
      <ErrorMessage refusal={error} />
      <button class="primary big" disabled={busy} onClick={() => run(() => openGame(loaded, over))}>
        {over ? "Watch the replay" : isToInvite ? "Invite the players" : "Play on"}
      </button>
    </>
  );
}

function AlreadyHere({ reply, onCopy }: { reply: Loaded; onCopy: () => void }) {
  const [copy] = Object.keys(AGES).flatMap((age) => reply.copies.filter(({ record_is }) => record_is === age));
  if (!copy) return null;
  const link = savedSeats.value.find(({ id }) => id === copy.id);
  const hasMore = copy.record_is === "newer" || copy.record_is === "diverged";
  return (
    <>
      <p class="note" role="status">
        <strong>{reply.verification.title}</strong> is here already, so nothing has been changed. {AGES[copy.record_is]}
      </p>
      <div class="row">
        {link && (
          <a class={hasMore ? "button" : "button primary"} href={gameHash(link)}>
            Open the game that is here
          </a>
        )}
        {!link && isOrganiser() && <RecoverButton id={copy.id} />}
        <button class={hasMore ? "primary" : undefined} onClick={onCopy}>
          Load the file as a second game
        </button>
      </div>
    </>
  );
}

export function LoadGame({ onClose }: { onClose: () => void }) {
  const [file, reply] = [useSignal<File | null>(null), useSignal<Loaded | null>(null)];
  const { busy, error, run } = useTask();
  const load = (picked: File | null | undefined, asCopy = false) =>
    picked &&
    run(async () => {
      [file.value, reply.value] = [picked, null];
      const answer = await loadRecord(await packRecord(picked), asCopy);
      if (isLoaded(answer)) adoptLoaded(answer);
      reply.value = answer;
    });
  const [shown, isBadFile] = [reply.value, error?.status === 422 || error?.status === 413];
  return (
    <Dialog title="Load a game" onClose={onClose}>
      {!shown && (
        <p>
          Choose a file that “Save this game” or “Save the record” made, in any browser or on any server. Every die and
          every action in it is checked first.
        </p>
      )}
      {busy && <p role="status">Checking {file.value?.name}… A long campaign can take a minute.</p>}
      {error && isBadFile && (
        <Alert>
          {file.value?.name} cannot be loaded: {error.message}. Nothing has been changed.
        </Alert>
      )}
      {error?.code === "needs_key" && <KeyField purpose="To load a game here you need the server’s key." />}
      {!isBadFile && <ErrorMessage refusal={error} retry={() => load(file.value)} />}
      {shown && isLoaded(shown) && <Added loaded={shown} />}
      {shown && !isLoaded(shown) && <AlreadyHere reply={shown} onCopy={() => load(file.value, true)} />}
      {shown && <Checked found={shown.verification} />}
      <FilePicker primary={!shown} disabled={busy} onPick={([picked]) => load(picked)}>
        {file.value ? "Choose another file…" : "Choose the file…"}
      </FilePicker>
    </Dialog>
  );
}
