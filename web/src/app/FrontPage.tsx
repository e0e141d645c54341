import { useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import mark from "../art/favicon.svg";
import { Glyph } from "../art/Glyph";
import { armiesHash, printHash, studioHash } from "../net/links";
import { transport } from "../net/transport";
import { clientOf } from "../registry";
import { ScenarioCard } from "../start/ScenarioCard";
import { MyScenarios } from "../studio/MyScenarios";
import { CurrentEdition } from "../ui/edition";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useScenarios, useTitle } from "../ui/hooks";
import { CurrentGame } from "../ui/RuleBook";
import { LoadGame } from "./LoadGame";
import { MyGames } from "./MyGames";
import { PasteLink } from "./PasteLink";
import { isSavedWorkOpen } from "./SavedWork";

const FIRST_FEW = 2;

export function FrontPage() {
  const { value: offer, error, retry } = useScenarios();
  const { news, belowGames, about } = useContext(CurrentEdition);
  const isLoading = useSignal(false);
  useTitle();
  return (
    <div class="front">
      <header>
        <img src={mark} alt="" width="48" height="48" />
        <h1>Hexumpire</h1>
        <p>A referee for hex wargames with secrets</p>
        <nav aria-label="Your own work">
          <button class="quiet" onClick={() => (isLoading.value = true)}>
            Load a game
          </button>
          <a href={armiesHash({})}>Army builder</a>
          <a href={studioHash({})}>Scenario studio</a>
          <button class="quiet" onClick={() => (isSavedWorkOpen.value = true)}>
            Save and restore
          </button>
        </nav>
      </header>
      <main>
        {news}
        <MyGames />
        {belowGames}
        <MyScenarios most={FIRST_FEW} />
        <ErrorMessage refusal={error} retry={retry} />
        {offer?.scenarios.map((scenario) => {
          const client = clientOf(scenario.game);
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
        {about}
        {!transport.inBrowser && <PasteLink label="Have a link from before the address changed? Paste it here." />}
      </main>
      {isLoading.value && <LoadGame onClose={() => (isLoading.value = false)} />}
      <footer>Hexumpire is an unofficial aid, unconnected with either game’s publisher.</footer>
    </div>
  );
}
