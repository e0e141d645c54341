import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import mark from "../art/favicon.svg";
import { Glyph } from "../art/Glyph";
import { call } from "../net/api";
import { armiesHash, printHash, studioHash } from "../net/links";
import { MyScenarios } from "../studio/MyScenarios";
import { ErrorMessage } from "../ui/ErrorMessage";
import type { ScenarioList } from "../wire";
import type { Games } from "../shell/game";
import { useLoaded } from "../ui/hooks";
import { MyGames } from "./MyGames";
import { ScenarioCard } from "../start/ScenarioCard";
import { PasteLink } from "./PasteLink";
import { CurrentGame } from "../ui/RuleBook";
import { isSavedWorkOpen } from "./SavedWork";

const FIRST_FEW = 2;

export function FrontPage({ games }: { games: Games }) {
  const attempt = useSignal(0);
  const { value: offer, error } = useLoaded(() => call<ScenarioList>("/scenarios"), attempt.value);
  useEffect(() => {
    document.title = "Hexumpire";
  }, []);
  return (
    <div class="front">
      <header>
        <img src={mark} alt="" width="48" height="48" />
        <h1>Hexumpire</h1>
        <p>A referee for hex wargames with secrets</p>
        <nav aria-label="Your own work">
          <a href={armiesHash({})}>Army builder</a>
          <a href={studioHash({})}>Scenario studio</a>
          <button class="quiet" onClick={() => (isSavedWorkOpen.value = true)}>
            Save and restore
          </button>
        </nav>
      </header>
      <main>
        <MyGames />
        <MyScenarios most={FIRST_FEW} />
        <ErrorMessage refusal={error} />
        {error && <button onClick={() => attempt.value++}>Try again</button>}
        {offer?.scenarios.map((scenario) => {
          const client = games[scenario.game];
          return (
            client && (
              <CurrentGame.Provider key={scenario.name} value={scenario.game}>
                <ScenarioCard offer={offer} scenario={scenario} client={client}>
                  <a class="book-link" href={printHash({ scenario: scenario.name })}>
                    <Glyph name="printer" /> Print kit
                  </a>
                  <a class="book-link" href={studioHash({ copy: scenario.name })}>
                    <Glyph name="pen" /> Make your own copy
                  </a>
                </ScenarioCard>
              </CurrentGame.Provider>
            )
          );
        })}
        <PasteLink label="Have a link from before the address changed? Paste it here." />
      </main>
      <footer>Hexumpire is an unofficial aid, unconnected with either game’s publisher.</footer>
    </div>
  );
}
