import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../net/api";
import { ErrorMessage } from "../ui/ErrorMessage";
import type { ScenarioList } from "../wire";
import type { Games } from "../shell/game";
import { useLoaded } from "../ui/hooks";
import { PageBar } from "../ui/PageBar";
import { CurrentGame } from "../ui/RuleBook";

/** The page round a game's calculator. */
export function OddsPage({ game, games }: { game: string; games: Games }) {
  const attempt = useSignal(0);
  const { value: offer, error } = useLoaded(() => call<ScenarioList>("/scenarios"), attempt.value);
  useEffect(() => {
    document.title = "Odds calculator · Hexumpire";
  }, []);
  const scenario = offer?.scenarios.find((offered) => offered.game === game);
  const Calculator = games[game]?.Calculator;
  return (
    <CurrentGame.Provider value={game}>
      <div class="odds-page">
        <PageBar title="Odds calculator" />
        <main>
          <ErrorMessage refusal={error} />
          {error && <button onClick={() => attempt.value++}>Try again</button>}
          {offer &&
            (scenario && Calculator ? (
              <Calculator scenario={scenario} />
            ) : (
              <p role="alert">There is no calculator for “{game}”.</p>
            ))}
        </main>
      </div>
    </CurrentGame.Provider>
  );
}
