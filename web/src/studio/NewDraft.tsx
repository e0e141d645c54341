/** The ways to start a draft: a copy, a blank map, or somebody's files. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { StoredPhoto } from "../drafts/alignment";
import { needsKey } from "../drafts/check";
import { copyOfBundled, requestDraft } from "../drafts/create";
import { titleOf, uniqueName, withTitle, type Draft } from "../drafts/draft";
import { draftStore } from "../drafts/draftStore";
import type { Drafted } from "../drafts/wire";
import { uploadOf } from "../files/upload";
import { studioHash, type StudioTarget } from "../net/links";
import { clientOf } from "../registry";
import { Dialog } from "../ui/Dialog";
import { ErrorMessage } from "../ui/ErrorMessage";
import { FilePicker } from "../ui/FilePicker";
import { useTask } from "../ui/hooks";
import { KeyField } from "../ui/KeyField";
import { CurrentGame } from "../ui/RuleBook";
import type { ScenarioInfo, ScenarioList } from "../wire";
import { capital } from "../words";
import { BlankMaps } from "./BlankMaps";
import { FileFindings } from "./FindingList";
import { readPhoto } from "./photoFiles";
import { withPictureFrom, withStoredPicture } from "./picture";

export const KEY_TO_DESIGN = "To make a scenario here you need the key: ask the organiser for it.";

type Opened = Drafted & { photo: StoredPhoto | undefined };

function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function titled(draft: Draft, title: string): Draft {
  const taken = draftStore.all.value.map((saved) => titleOf(saved.draft));
  return withTitle(draft, uniqueName(title, taken));
}

interface Props {
  offer: ScenarioList;
  /** The bundled scenario that the address asks for a copy of. */
  copying: string | undefined;
  /** What to open that copy at. */
  target: StudioTarget | undefined;
}

export function NewDraft({ offer, copying, target }: Props) {
  const { busy, error, run } = useTask();
  const uploaded = useSignal<Opened | null>(null);
  const last = useRef<() => Promise<void>>();
  const attempt = (task: () => Promise<void>) => run((last.current = task));
  const again = (event: Event) => {
    event.preventDefault();
    if (last.current) run(last.current);
  };
  const open = (draft: Draft, tab = "about", photo?: StoredPhoto) => {
    const hash = studioHash({ id: draftStore.add(draft, photo), tab, target });
    // Going back must not make a second copy.
    if (copying) location.replace(hash);
    else location.hash = hash;
  };
  const copy = (name: string) =>
    attempt(async () => {
      const draft = await withStoredPicture(await copyOfBundled(name));
      open(titled(draft, `My ${titleOf(draft).replace(/^The /, "")}`));
    });
  const create = (make: (bundled: ScenarioInfo[]) => Draft | Promise<Draft>) =>
    attempt(async () => {
      const draft = await make(offer.scenarios);
      open(titled(draft, `My ${capital(draft.game)}`), "map");
    });
  const upload = (files: File[]) =>
    attempt(async () => {
      const reply = await withPictureFrom(files, await requestDraft(await uploadOf(files)));
      const { photo, findings } = reply.draft ? await readPhoto(files) : { findings: [] };
      const opened = { ...reply, photo, findings: [...reply.findings, ...findings] };
      if (reply.draft && opened.findings.length === 0) open(reply.draft, "about", photo);
      else uploaded.value = opened;
    });
  useEffect(() => {
    if (copying) copy(copying);
  }, [copying]);
  const draft = uploaded.value?.draft;
  return (
    <fieldset class="parts" disabled={busy}>
      {needsKey(error) ? (
        <form class="stack note" ref={reveal} onSubmit={again}>
          <KeyField purpose={KEY_TO_DESIGN} />
          <button class="primary add">Go on</button>
        </form>
      ) : (
        <ErrorMessage refusal={error} />
      )}
      <section>
        <h2>Start from a copy</h2>
        <div class="new-drafts">
          {offer.scenarios.map((scenario) => {
            const Poster = clientOf(scenario.game)?.Poster;
            return (
              <button key={scenario.name} aria-label={`Copy ${scenario.title}`} onClick={() => copy(scenario.name)}>
                {Poster && <Poster scenario={scenario} />}
                <strong>{scenario.title}</strong>
                <small>A {scenario.game}</small>
              </button>
            );
          })}
        </div>
      </section>
      <BlankMaps onCreate={create} />
      <section>
        <h2>Open a scenario’s files</h2>
        <p class="aside">
          A zip that was downloaded from a studio, or a folder with a scenario.toml in it. A scenario that is one file
          can be picked in place of a zip.
        </p>
        <div class="row">
          <FilePicker multiple onPick={upload}>
            Upload a zip
          </FilePicker>
          <FilePicker multiple folder onPick={upload}>
            Upload a folder
          </FilePicker>
        </div>
      </section>
      {uploaded.value && (
        <CurrentGame.Provider value={draft?.game ?? ""}>
          <Dialog
            title={draft ? "The referee has read the files" : "These files cannot be opened"}
            wide
            onClose={() => (uploaded.value = null)}
          >
            <FileFindings findings={uploaded.value.findings} />
            {draft && (
              <button class="primary big" onClick={() => open(draft, "about", uploaded.value?.photo)}>
                Open it in the studio
              </button>
            )}
          </Dialog>
        </CurrentGame.Provider>
      )}
    </fieldset>
  );
}
