/** The print kit of a bundled scenario, of a designer's own, or of a game. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { draftNamed } from "../lab/drafts";
import { gameHash, secretPrintHash, studioHash, type PrintLink } from "../net/links";
import type { Games } from "../shell/game";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useLoaded } from "../ui/hooks";
import { KeyField } from "../ui/KeyField";
import { PageBar } from "../ui/PageBar";
import { CurrentGame } from "../ui/RuleBook";
import { ShareButton } from "../ui/Sharing";
import { needsKey, useDraftCheck } from "../drafts/check";
import type { SavedDraft } from "../drafts/draftStore";
import { KitEditor } from "./KitEditor";
import { bundledSource, gameSource, uploadSource, type KitSource } from "./source";
import "./page.css";
import "./editor.css";

interface Props {
  games: Games;
  source: KitSource | undefined;
  /** The way back. */
  back?: ComponentChildren;
  /** What is shown until there is a subject. */
  children: ComponentChildren;
}

function KitPage({ games, source, back, children }: Props) {
  const client = source && games[source.scenario.game];
  return (
    <CurrentGame.Provider value={source?.scenario.game ?? ""}>
      <div class="print-page">
        <PageBar title="Print kit" />
        {client ? (
          <KitEditor source={source} client={client}>
            {back}
          </KitEditor>
        ) : (
          <main class="notice-page">
            {children}
            {back}
          </main>
        )}
      </div>
    </CurrentGame.Provider>
  );
}

function OfDraft({ kept, games }: { kept: SavedDraft; games: Games }) {
  const { reply, error } = useDraftCheck(kept.draft, games);
  const mistake = reply?.findings.find(({ level }) => level === "error");
  const scenario = mistake ? undefined : reply?.checked.scenario;
  return (
    <KitPage
      games={games}
      source={reply && scenario && uploadSource(scenario, reply.upload)}
      back={<a href={studioHash({ id: kept.id })}>Back to the studio</a>}
    >
      {needsKey(error) && <KeyField purpose="To print your own scenario you need the key that the server printed." />}
      <ErrorMessage refusal={error} />
      {mistake && (
        <p class="why" role="alert">
          It cannot be printed yet: {mistake.message}.
        </p>
      )}
      {!error && !mistake && <p role="status">Checking…</p>}
    </KitPage>
  );
}

function Fetched({ link: { game, scenario }, games }: { link: PrintLink; games: Games }) {
  const attempt = useSignal(0);
  const { value, error } = useLoaded(() => (game ? gameSource(game) : bundledSource(scenario)), attempt.value);
  const back = game && (
    <div class="row">
      <a class="button" href={gameHash(game)}>
        Back to the game
      </a>
      <ShareButton what="kit" hash={() => secretPrintHash({ game })}>
        This link also opens the game as you, secrets and all. For another player, save the kit as a PDF.
      </ShareButton>
    </div>
  );
  return (
    <KitPage games={games} source={value} back={back}>
      {error ? <ErrorMessage refusal={error} /> : <p role="status">Laying out the pages…</p>}
      {error?.isTransient && <button onClick={() => attempt.value++}>Try again</button>}
    </KitPage>
  );
}

export function PrintPage({ link, games }: { link: PrintLink; games: Games }) {
  const kept = draftNamed(link.scenario);
  return kept ? <OfDraft kept={kept} games={games} /> : <Fetched link={link} games={games} />;
}
