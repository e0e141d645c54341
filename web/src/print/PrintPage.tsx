/** The print kit of a bundled scenario, of a designer's own, or of a game. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { draftNamed } from "../lab/drafts";
import { gameHash, secretPrintHash, studioHash, type PrintLink } from "../net/links";
import type { Games } from "../shell/game";
import { useLoaded } from "../shell/hooks";
import { KeyField } from "../shell/KeyField";
import { PageBar } from "../shell/PageBar";
import { CurrentGame, Why } from "../shell/RuleBook";
import { ShareButton } from "../shell/Sharing";
import { needsKey, useCheck } from "../studio/check";
import type { Kept } from "../studio/shelf";
import { Press } from "./Press";
import { ofBundled, ofGame, ofUpload, type Subject } from "./subject";
import "./leaf.css";
import "./press.css";

interface Props {
  games: Games;
  subject: Subject | undefined;
  /** The way back. */
  back?: ComponentChildren;
  /** What is shown until there is a subject. */
  children: ComponentChildren;
}

function Shop({ games, subject, back, children }: Props) {
  const client = subject && games[subject.scenario.game];
  return (
    <CurrentGame.Provider value={subject?.scenario.game ?? ""}>
      <div class="print-page">
        <PageBar title="Print kit" />
        {client ? (
          <Press subject={subject} client={client}>
            {back}
          </Press>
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

function OfDraft({ kept, games }: { kept: Kept; games: Games }) {
  const { answer, error } = useCheck(kept.draft, games);
  const mistake = answer?.findings.find(({ level }) => level === "error");
  const scenario = mistake ? undefined : answer?.checked.scenario;
  return (
    <Shop
      games={games}
      subject={answer && scenario && ofUpload(scenario, answer.upload)}
      back={<a href={studioHash({ id: kept.id })}>Back to the studio</a>}
    >
      {needsKey(error) && <KeyField purpose="To print your own scenario you need the key that the server printed." />}
      <Why refusal={error} />
      {mistake && (
        <p class="why" role="alert">
          It cannot be printed yet: {mistake.message}.
        </p>
      )}
      {!error && !mistake && <p role="status">Checking…</p>}
    </Shop>
  );
}

function Fetched({ link: { game, scenario }, games }: { link: PrintLink; games: Games }) {
  const attempt = useSignal(0);
  const { value, error } = useLoaded(() => (game ? ofGame(game) : ofBundled(scenario)), attempt.value);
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
    <Shop games={games} subject={value} back={back}>
      {error ? <Why refusal={error} /> : <p role="status">Laying out the pages…</p>}
      {error?.mayPass && <button onClick={() => attempt.value++}>Try again</button>}
    </Shop>
  );
}

export function PrintPage({ link, games }: { link: PrintLink; games: Games }) {
  const kept = draftNamed(link.scenario);
  return kept ? <OfDraft kept={kept} games={games} /> : <Fetched link={link} games={games} />;
}
