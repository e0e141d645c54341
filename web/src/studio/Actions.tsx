/** Play, simulate, download and delete. */
import { useSignal } from "@preact/signals";
import { Glyph } from "../art/Glyph";
import { download } from "../net/download";
import { draftName, labHash, printHash, studioHash } from "../net/links";
import { forgetPhoto } from "../painter/photo";
import { Dialog } from "../shell/Dialog";
import type { Games } from "../shell/game";
import { ScenarioCard } from "../shell/NewGame";
import { Why } from "../shell/RuleBook";
import { useDesk } from "./desk";
import { titleOf } from "./draft";
import { zipOf } from "./files";
import { withOwnPreset } from "./presets";
import { shelf } from "./shelf";
import { tableAt } from "./tree";
import { DraftFindings } from "./Verdict";
import type { Draft } from "./wire";

function save(draft: Draft, games: Games): void {
  const { name, bytes } = zipOf(draft, games);
  download(name, bytes, "application/zip");
}

function Playing({ onClose }: { onClose: () => void }) {
  const { id, draft, file, games, offer, check, findings } = useDesk();
  const [answer, client] = [check.isFresh ? check.answer : undefined, games[draft.game]];
  const grave = findings.filter(({ level }) => level !== "note");
  const scenario = grave.some(({ level }) => level === "error") ? undefined : answer?.checked.scenario;
  return (
    <Dialog title={`Play ${titleOf(draft)}`} wide onClose={onClose}>
      {!answer && (check.error ? <Why refusal={check.error} /> : <p role="status">Checking…</p>)}
      {answer && grave.length > 0 && (
        <>
          <p>{scenario ? "The referee expects a poor game:" : "It cannot be played until this is put right:"}</p>
          <DraftFindings findings={grave} onLeave={onClose} />
        </>
      )}
      {answer && scenario && client && (
        <ScenarioCard
          {...{ offer, client }}
          scenario={withOwnPreset(scenario, tableAt(file, ["settings"]))}
          upload={answer.upload}
          labLink={labHash({ scenario: draftName(id) })}
        />
      )}
    </Dialog>
  );
}

function Deleting({ onClose }: { onClose: () => void }) {
  const { id, draft, games } = useDesk();
  const remove = () => {
    location.hash = studioHash({});
    shelf.remove(id);
    void forgetPhoto(id);
  };
  return (
    <Dialog title="Delete this scenario?" onClose={onClose}>
      <p>
        “{titleOf(draft)}” is kept only in this browser, and this cannot be undone. Games that were started on it go on.
      </p>
      <div class="row">
        <button onClick={onClose}>Keep it</button>
        <button onClick={() => save(draft, games)}>Download it first</button>
        <button class="primary" onClick={remove}>
          Delete it
        </button>
      </div>
    </Dialog>
  );
}

export function Actions() {
  const { id, draft, games } = useDesk();
  const open = useSignal<"play" | "delete" | null>(null);
  const close = () => (open.value = null);
  return (
    <div class="studio-actions">
      <button onClick={() => (open.value = "delete")}>Delete</button>
      <button onClick={() => save(draft, games)}>
        <Glyph name="arrow" turn={180} /> Download
      </button>
      <a class="button" href={printHash({ scenario: draftName(id) })}>
        <Glyph name="printer" /> Print kit
      </a>
      <a class="button" href={labHash({ scenario: draftName(id) })}>
        <Glyph name="scales" /> Simulate
      </a>
      <button class="primary" onClick={() => (open.value = "play")}>
        <Glyph name="play" /> Play
      </button>
      {open.value === "play" && <Playing onClose={close} />}
      {open.value === "delete" && <Deleting onClose={close} />}
    </div>
  );
}
