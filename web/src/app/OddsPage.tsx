import { clientOf } from "../registry";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useScenarios, useTitle } from "../ui/hooks";
import { Page } from "../ui/Page";

/** The page round a game's calculator. */
export function OddsPage({ game }: { game: string }) {
  const { value: offer, error, retry } = useScenarios();
  useTitle("Odds calculator");
  const scenario = offer?.scenarios.find((offered) => offered.game === game);
  const Calculator = clientOf(game)?.Calculator;
  return (
    <Page look="odds-page" title="Odds calculator" game={game}>
      <main>
        <ErrorMessage refusal={error} retry={retry} />
        {scenario && Calculator && <Calculator scenario={scenario} />}
        {offer && !(scenario && Calculator) && <p role="alert">There is no calculator for “{game}”.</p>}
      </main>
    </Page>
  );
}
