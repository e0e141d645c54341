/** The ways to start a draft: a copy, a blank map, or somebody's files. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { call } from "../net/api";
import { studioHash, type StudioTarget } from "../net/links";
import { creationKey } from "../net/saved";
import type { StoredPhoto } from "../painter/photo";
import { Dialog } from "../ui/Dialog";
import type { Games } from "../shell/game";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useTask } from "../ui/hooks";
import { KeyField } from "../ui/KeyField";
import { CurrentGame } from "../ui/RuleBook";
import type { ScenarioInfo, ScenarioList } from "../wire";
import { capital } from "../words";
import { blankCampaign, blankSkirmish, type Size } from "./blank";
import { needsKey } from "../drafts/check";
import { titleOf, uniqueName, withTitle } from "../drafts/draft";
import { readPhoto } from "./photoFiles";
import { draftStore } from "../drafts/draftStore";
import { uploadOf } from "../files/upload";
import { FileFindings } from "./FindingList";
import type { Draft, Drafted, Upload } from "../drafts/wire";

export const KEY_TO_DESIGN = "To make a scenario here you need the key that the server printed.";

/** The least leaves room for the ready armies. */
const BLANKS = {
  skirmish: { columns: 16, rows: 12, least: 8, words: "Open ground, with a zone for each side and ready armies." },
  campaign: { columns: 9, rows: 7, least: 3, words: "Open plains, with two nations and a prize between them." },
};
type Blank = keyof typeof BLANKS;
type Opened = Drafted & { photo: StoredPhoto | undefined };

function requestDraft(scenario: string | Upload): Promise<Drafted> {
  return call("/drafts", creationKey.value, { scenario });
}

async function copyOf(name: string): Promise<Draft> {
  const { draft, findings } = await requestDraft(name);
  if (!draft) throw new Error(findings[0]?.message);
  return draft;
}

function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function titled(draft: Draft, title: string): Draft {
  const taken = draftStore.all.value.map((saved) => titleOf(saved.draft));
  return withTitle(draft, uniqueName(title, taken));
}

function SizeDialog({ game, onSize, onClose }: { game: Blank; onSize: (size: Size) => void; onClose: () => void }) {
  const usual = BLANKS[game];
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    onSize({ columns: Number(form.get("columns")), rows: Number(form.get("rows")) });
    onClose();
  };
  return (
    <Dialog title={`A blank ${game} map`} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>How many hexes has your map? You can change its size later, and lay a photo of it under the grid.</p>
        <div class="fields">
          <label>
            Columns
            <input name="columns" type="number" required min={usual.least} max={99} defaultValue={usual.columns} />
          </label>
          <label>
            Rows
            <input name="rows" type="number" required min={usual.least} max={99} defaultValue={usual.rows} />
          </label>
        </div>
        <button class="primary big">Start painting</button>
      </form>
    </Dialog>
  );
}

function Picker({
  label,
  folder = false,
  onFiles,
}: {
  label: string;
  folder?: boolean;
  onFiles: (files: File[]) => void;
}) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current) input.current.webkitdirectory = folder;
  }, [folder]);
  return (
    <>
      <button onClick={() => input.current?.click()}>{label}</button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const files = Array.from(currentTarget.files ?? []);
          // Or the same file, mended, could not be picked again.
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}

interface Props {
  offer: ScenarioList;
  games: Games;
  /** The bundled scenario that the address asks for a copy of. */
  copying: string | undefined;
  /** What to open that copy at. */
  target: StudioTarget | undefined;
}

export function NewDraft({ offer, games, copying, target }: Props) {
  const { busy, error, run } = useTask();
  const [sizing, faulty] = [useSignal<Blank | null>(null), useSignal<Opened | null>(null)];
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
      const draft = await copyOf(name);
      open(titled(draft, `My ${titleOf(draft).replace(/^The /, "")}`));
    });
  const blank = (game: Blank, size: Size) =>
    attempt(async () => {
      const isZoned = ({ settings }: ScenarioInfo) =>
        settings.some(({ key, value }) => key === "deployment" && value === "zones");
      const model = offer.scenarios.find(isZoned) ?? offer.scenarios.find((scenario) => scenario.game === game);
      const draft = game === "campaign" ? blankCampaign(size) : blankSkirmish(await copyOf(model?.name ?? ""), size);
      open(titled(draft, `My ${capital(game)}`), "map");
    });
  const upload = (files: File[]) =>
    attempt(async () => {
      const reply = await requestDraft(await uploadOf(files));
      const { photo, findings } = reply.draft ? await readPhoto(files) : { findings: [] };
      const opened = { ...reply, photo, findings: [...reply.findings, ...findings] };
      if (reply.draft && opened.findings.length === 0) open(reply.draft, "about", photo);
      else faulty.value = opened;
    });
  useEffect(() => {
    if (copying) copy(copying);
  }, [copying]);
  const [game, mendable] = [sizing.value, faulty.value?.draft];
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
        <div class="beginnings">
          {offer.scenarios.map((scenario) => {
            const Poster = games[scenario.game]?.Poster;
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
      <section>
        <h2>Start from your own map</h2>
        <div class="beginnings wordy">
          {(["skirmish", "campaign"] as const).map((each) => (
            <button key={each} onClick={() => (sizing.value = each)}>
              <strong>Blank {each} map</strong>
              <small>{BLANKS[each].words}</small>
            </button>
          ))}
        </div>
      </section>
      <section>
        <h2>Open a scenario’s files</h2>
        <p class="aside">A zip that was downloaded from a studio, or a folder with a scenario.toml in it.</p>
        <div class="row">
          <Picker label="Upload a zip" onFiles={upload} />
          <Picker label="Upload a folder" folder onFiles={upload} />
        </div>
      </section>
      {game && <SizeDialog game={game} onSize={(size) => blank(game, size)} onClose={() => (sizing.value = null)} />}
      {faulty.value && (
        <CurrentGame.Provider value={mendable?.game ?? ""}>
          <Dialog
            title={mendable ? "The referee has read the files" : "These files cannot be opened"}
            wide
            onClose={() => (faulty.value = null)}
          >
            <FileFindings findings={faulty.value.findings} />
            {mendable && (
              <button class="primary big" onClick={() => open(mendable, "about", faulty.value?.photo)}>
                Open it in the studio
              </button>
            )}
          </Dialog>
        </CurrentGame.Provider>
      )}
    </fieldset>
  );
}
