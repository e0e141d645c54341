/** The page that `--report` writes. All that it shows is inside it. */
import "./styles";
import { render } from "preact";
import { RuleBookDialog } from "./app/RuleBookDialog";
import { GAMES } from "./games";
import { SimulatedGame } from "./lab/SimulatedGame";
import { Report } from "./lab/Report";
import type { LabReplay, Findings } from "./lab/wire";
import { clientOf, registerGames } from "./registry";

function Page({ shown }: { shown: Findings | LabReplay }) {
  if ("reels" in shown) return <SimulatedGame replay={shown} />;
  const lab = clientOf(shown.billing?.game)?.lab;
  return (
    <main class="report-page">
      {shown.billing && lab && <Report findings={shown} scenario={shown.billing} lab={lab} />}
    </main>
  );
}

registerGames(GAMES);
const [root, data] = [document.getElementById("app"), document.getElementById("findings")];
if (root && data) {
  root.replaceChildren();
  render(
    <>
      <Page shown={JSON.parse(data.textContent) as Findings | LabReplay} />
      <RuleBookDialog />
    </>,
    root,
  );
}
