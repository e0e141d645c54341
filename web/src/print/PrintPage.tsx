/** The print kit of a bundled scenario, of a designer's own, or of a game. */
import type { ComponentChildren } from "preact";
import { needsKey, useDraftCheck } from "../drafts/check";
import type { SavedDraft } from "../drafts/draftStore";
import { draftNamed } from "../lab/drafts";
import { gameHash, ROUTES, studioHash, type SeatLink } from "../net/links";
import { clientOf } from "../registry";
import { Alert, ErrorMessage } from "../ui/ErrorMessage";
import { useLoaded } from "../ui/hooks";
import { KeyField } from "../ui/KeyField";
import { Page } from "../ui/Page";
import { ShareButton } from "../ui/Sharing";
import { KitEditor } from "./KitEditor";
import { bundledSource, gameSource, uploadSource, type KitSource } from "./source";
import "./page.css";
import "./editor.css";

interface Props {
  source: KitSource | undefined;
  /** The way back. */
  back?: ComponentChildren;
  /** What is shown until there is a subject. */
  children: ComponentChildren;
}

function KitPage({ source, back, children }: Props) {
  const client = source && clientOf(source.scenario.game);
  return (
    <Page look="print-page" title="Print kit" game={source?.scenario.game}>
      {client ? (
        <KitEditor source={source} client={client} back={back} />
      ) : (
        <main class="notice-page">
          {children}
          {back}
        </main>
      )}
    </Page>
  );
}

function DraftKit({ kept }: { kept: SavedDraft }) {
  const { reply, error } = useDraftCheck(kept.draft);
  const mistake = reply?.checked.findings.find(({ level }) => level === "error");
  const scenario = mistake ? undefined : reply?.checked.scenario;
  return (
    <KitPage
      source={reply && scenario && uploadSource(scenario, reply.upload)}
      back={<a href={studioHash({ id: kept.id })}>Back to the studio</a>}
    >
      {needsKey(error) && <KeyField purpose="To print your own scenario you need the key: ask the organiser for it." />}
      <ErrorMessage refusal={error} />
      {mistake && <Alert>It cannot be printed yet: {mistake.message}.</Alert>}
      {!error && !mistake && <p role="status">Checking…</p>}
    </KitPage>
  );
}

function FetchedKit({ load, back }: { load: () => Promise<KitSource>; back?: ComponentChildren }) {
  const { value, error, retry } = useLoaded(load);
  return (
    <KitPage source={value} back={back}>
      {!error && <p role="status">Laying out the pages…</p>}
      <ErrorMessage refusal={error} retry={error?.isTransient ? retry : undefined} />
    </KitPage>
  );
}

/** `name` is a bundled scenario's, or a draft's. */
export function ScenarioKitPage({ name }: { name: string }) {
  const kept = draftNamed(name);
  return kept ? <DraftKit kept={kept} /> : <FetchedKit load={() => bundledSource(name)} />;
}

export function GameKitPage({ link }: { link: SeatLink }) {
  const back = (
    <div class="row">
      <a class="button" href={gameHash(link)}>
        Back to the game
      </a>
      <ShareButton
        what="kit"
        instead="Save the kit as a PDF, and send that."
        hash={() => ROUTES.gameKit.secretHash(link)}
      >
        This link also opens the game as you, secrets and all. For another player, save the kit as a PDF.
      </ShareButton>
    </div>
  );
  return <FetchedKit load={() => gameSource(link)} back={back} />;
}
