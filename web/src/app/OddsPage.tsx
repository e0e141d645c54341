import { clientOf } from "../registry";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useScenarios, useTitle } from "../ui/hooks";
import { PageBar } from "../ui/PageBar";
import { CurrentGame } from "../ui/RuleBook";

/** The page round a game's calculator. */
export function OddsPage({ game }: { game: string }) {
  const { value: offer, error, retry } = useScenarios();
  useTitle("Odds calculator");
  const scenario = offer?.scenarios.find((offered) => offered.game === game);
  const Calculator = clientOf(game)?.Calculator;
  return (
    <CurrentGame.Provider value={game}>
      <div class="odds-page">
        <PageBar title="Odds calculator" />
        <main>
          <ErrorMessage refusal={error} retry={retry} />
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
