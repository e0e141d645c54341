/** What this browser keeps, with "Save everything" and "Restore". */
import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { armyStore } from "../army/armyStore";
import { Glyph } from "../art/Glyph";
import { photoOf, draftStore } from "../drafts/draftStore";
import { storedGames } from "../net/records";
import { GAME_LINK_KEYS, savedSeats } from "../net/saved";
import { transport } from "../net/transport";
import { BackupError, readBackup, restore, savedFile, type Backup } from "../storage/backup";
import { DAMAGED } from "../storage/entry";
import { files } from "../storage/files";
import { askToPersist, isPersistent, mayAskToPersist } from "../storage/persistence";
import { store } from "../storage/store";
import { Dialog } from "../ui/Dialog";
import { download, today } from "../ui/download";
import { Alert } from "../ui/ErrorMessage";
import { FilePicker } from "../ui/FilePicker";
import { useLoaded } from "../ui/hooks";
import { counted } from "../words";
import { gamesToSave, restoreGames } from "./savedGames";

export const isSavedWorkOpen = signal(false);

type Count = [count: number, one: string, many?: string];

interface Outcome {
  text: string;
  trouble?: string;
  /** The file's games, which a server gets only if the user says so. */
  offered?: ArrayBuffer[];
}

function inventory(games = new Set(savedSeats.value.map(({ id }) => id)).size): Count[] {
  return [
    [games, "game"],
    [armyStore.all.length, "army", "armies"],
    [draftStore.all.value.length, "scenario"],
    [draftStore.all.value.filter(photoOf).length, "photo"],
  ];
}

function listed(counts: Count[]): string {
  return new Intl.ListFormat("en-GB").format(counts.filter(([count]) => count > 0).map((each) => counted(...each)));
}

const otherVersions = () => [...armyStore.all, ...draftStore.all.value].filter(({ versionOf }) => versionOf).length;

async function saveEverything(): Promise<Outcome> {
  const name = `hexumpire-${today()}.json`;
  const games = transport.inBrowser ? await gamesToSave() : undefined;
  download(name, await savedFile(store, files, games && { ...games, linkKeys: GAME_LINK_KEYS }), "application/json");
  const holding = games ? `, with ${counted(games.records.length, "game")}` : "";
  return { text: `Saved as ${name}${holding}. Look for it among your downloads.`, trouble: games?.trouble };
}

async function restoreValues(backup: Backup): Promise<string | undefined> {
  const [before, versionsBefore] = [inventory(), otherVersions()];
  if (!(await restore(backup, store, files))) return undefined;
  const added = listed(inventory().map(([count, ...words], place) => [count - (before[place]?.[0] ?? 0), ...words]));
  const versions = otherVersions() - versionsBefore;
  const differing = ` Where the file differs from what is here, you now have both: ${counted(versions, "name ends", "names end")} in “other version”.`;
  return `${added ? `Restored ${added}.` : "Restored links, notes or settings."}${versions > 0 ? differing : ""}`;
}

async function withGames(records: ArrayBuffer[], restored?: string): Promise<Outcome> {
  const { done, trouble } = await restoreGames(records);
  const nothing = trouble ? "" : "Everything in that file is here already.";
  return { text: [restored, done].filter(Boolean).join(" ") || nothing, trouble };
}

async function restoreFrom(file: File): Promise<Outcome> {
  const backup = await readBackup(file);
  const restored = await restoreValues(backup);
  if (transport.inBrowser || backup.games.length === 0) return withGames(backup.games, restored);
  const text = `${restored ?? ""} The file holds ${counted(backup.games.length, "game")}, which only this server could keep.`;
  return { text, offered: backup.games };
}

function Persistence() {
  const state = useSignal<"kept" | "at risk" | "refused" | null>(null);
  useEffect(() => void isPersistent().then((isKept) => (state.value = isKept ? "kept" : "at risk")), []);
  const ask = () => void askToPersist().then((isKept) => (state.value = isKept ? "kept" : "refused"));
  if (state.value === "kept") return <p class="aside">The browser has agreed not to clear your work unless you ask.</p>;
  return (
    <>
      <p class="aside">
        A browser may clear your work when the disk is full, and Safari may after a week without a visit.
        {state.value === "refused" && " This one would not promise otherwise, so keep a saved file."}
      </p>
      {state.value === "at risk" && mayAskToPersist() && <button onClick={ask}>Ask the browser to keep it</button>}
    </>
  );
}

export function SavedWork() {
  const outcome = useSignal<Outcome | null>(null);
  const isBusy = useSignal(false);
  const run = (task: () => Promise<Outcome>, failure: string, suffix = "") => {
    [isBusy.value, outcome.value] = [true, { text: "Working…" }];
    const why = (error: unknown) => (error instanceof BackupError ? error.message : failure);
    void task()
      .then(
        (done) => (outcome.value = done),
        (error: unknown) => (outcome.value = { text: "", trouble: why(error) + suffix }),
      )
      .finally(() => (isBusy.value = false));
  };
  const pick = ([file]: File[]) =>
    file && run(() => restoreFrom(file), "This file cannot be read.", " Nothing has been changed.");
  // The browser edition may keep games that it has no links to.
  const { value: games } = useLoaded(async () => (transport.inBrowser ? storedGames() : undefined), isBusy.value);
  const { text, trouble, offered } = outcome.value ?? {};
  const [held, damaged] = [
    listed(inventory(games?.length)),
    store.keys.value.filter((key) => key.startsWith(DAMAGED)).length,
  ];
  return (
    <Dialog title="Save and restore" onClose={() => (isSavedWorkOpen.value = false)}>
      <p>
        {held ? (
          <>
            This browser keeps <strong>{held}</strong> for {location.host}.
          </>
        ) : (
          `This browser has no games, armies or scenarios for ${location.host} yet.`
        )}{" "}
        Another browser or address starts with none.
      </p>
      <div class="row">
        <button
          class="primary"
          disabled={isBusy.value}
          onClick={() => run(saveEverything, "The browser’s storage cannot be read just now. Try again.")}
        >
          <Glyph name="arrow" turn={180} /> Save everything
        </button>
        <FilePicker disabled={isBusy.value} onPick={pick}>
          Restore…
        </FilePicker>
      </div>
      {text && (
        <p class="note" role="status">
          {text}
        </p>
      )}
      {trouble && <Alert>{trouble}</Alert>}
      {offered && (
        <button onClick={() => run(() => withGames(offered), "They cannot be loaded.")}>
          Load the games on this server
        </button>
      )}
      {transport.inBrowser ? (
        <p>
          <strong>The file holds your games, with all their secrets,</strong> and your armies and scenarios, but not the
          lab’s studies. To pass on one game, save it from its menu.
        </p>
      ) : (
        <p>
          <strong>The file holds your secret links.</strong> Whoever has it can open your seats and host your games, so
          do not pass it on. The games themselves stay on the server, and are not in it. To share a scenario, download
          it from the studio.
        </p>
      )}
      <p>Restoring adds to what is here, and replaces nothing of yours.</p>
      {damaged > 0 && (
        <p class="aside">
          {counted(damaged, "stored item")} could not be read. Nothing has been removed, and a saved file has all of it.
        </p>
      )}
      <Persistence />
    </Dialog>
  );
}
