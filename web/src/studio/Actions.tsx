/** Play, simulate, download and delete. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Glyph } from "../art/Glyph";
import { titleOf, type Draft } from "../drafts/draft";
import { draftStore, photoOf } from "../drafts/draftStore";
import { zipOf } from "../drafts/files";
import { draftName, labHash, printHash, studioHash } from "../net/links";
import { clientOf } from "../registry";
import { ScenarioCard } from "../start/ScenarioCard";
import { files } from "../storage/files";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useTask } from "../ui/hooks";
import { useStudio } from "./context";
import { DraftFindings } from "./FindingList";
import { locate } from "./findings";
import { photoFiles } from "./photoFiles";
import { useWholeCheck } from "./picture";
import { studioOf, tabsOf } from "./studios";

async function save(id: string, draft: Draft): Promise<void> {
  const photo = photoOf(draftStore.find(id));
  const picture = photo && (await files.get(photo.file));
  const { name, bytes } = await zipOf(draft, picture && photoFiles(photo, picture));
  download(name, bytes, "application/zip");
}

function Download({ children }: { children: ComponentChildren }) {
  const { id, draft } = useStudio();
  const { error, run } = useTask();
  return (
    <>
      <button onClick={() => run(() => save(id, draft))}>{children}</button>
      {error && (
        <p class="why" role="alert">
          The photo cannot be read from this browser’s storage. Reload the page, and try again.
        </p>
      )}
    </>
  );
}

function PlayDialog({ onClose }: { onClose: () => void }) {
  const { id, draft, file, offer, findings: known } = useStudio();
  const check = useWholeCheck();
  const [reply, client] = [check.isFresh ? check.reply : undefined, clientOf(draft.game)];
  const findings =
    reply && draft.picture ? locate(reply.checked.findings, draft, tabsOf(draft), check.settings) : known;
  const problems = findings.filter(({ level }) => level !== "note");
  const scenario = problems.some(({ level }) => level === "error") ? undefined : reply?.checked.scenario;
  return (
    <Dialog title={`Play ${titleOf(draft)}`} wide onClose={onClose}>
      {!reply && (check.error ? <ErrorMessage refusal={check.error} /> : <p role="status">Checking…</p>)}
      {reply && problems.length > 0 && (
        <>
          <p>{scenario ? "The referee expects a poor game:" : "It cannot be played until this is put right:"}</p>
          <DraftFindings findings={problems} onLeave={onClose} />
        </>
      )}
      {reply && scenario && client && (
        <ScenarioCard
          {...{ offer, client }}
          scenario={studioOf(draft.game)?.forPlay?.(scenario, file) ?? scenario}
          upload={reply.upload}
          labLink={labHash({ scenario: draftName(id) })}
        />
      )}
    </Dialog>
  );
}

function DeleteDialog({ onClose }: { onClose: () => void }) {
  const { id, draft } = useStudio();
  const remove = () => {
    location.hash = studioHash({});
    draftStore.remove(id);
  };
  return (
    <Dialog title="Delete this scenario?" onClose={onClose}>
      <p>
        “{titleOf(draft)}” is kept only in this browser, and this cannot be undone. Games that were started on it go on.
      </p>
      <div class="row">
        <button onClick={onClose}>Keep it</button>
        <Download>Download it first</Download>
        <button class="primary" onClick={remove}>
          Delete it
        </button>
      </div>
    </Dialog>
  );
}

export function Actions() {
  const { id } = useStudio();
  const open = useSignal<"play" | "delete" | null>(null);
  const close = () => (open.value = null);
  return (
    <div class="studio-actions">
      <button onClick={() => (open.value = "delete")}>Delete</button>
      <Download>
        <Glyph name="arrow" turn={180} /> Download
      </Download>
      <a class="button" href={printHash({ scenario: draftName(id) })}>
        <Glyph name="printer" /> Print kit
      </a>
      <a class="button" href={labHash({ scenario: draftName(id) })}>
        <Glyph name="scales" /> Simulate
      </a>
      <button class="primary" onClick={() => (open.value = "play")}>
        <Glyph name="play" /> Play
      </button>
      {open.value === "play" && <PlayDialog onClose={close} />}
      {open.value === "delete" && <DeleteDialog onClose={close} />}
    </div>
  );
}
