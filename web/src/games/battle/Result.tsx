import { gameHash } from "../../net/links";
import { GameResult, NumberList } from "../../shell/Controls";
import { useMainGame } from "../../seats/mainGame";
import type { UiProps } from "./controller";
import { useNames } from "./names";
import { SIDES } from "./pieces";

/** One of a campaign's battles leads back to the campaign. */
export function Result({ ui }: UiProps) {
  const { victor, side, losses } = ui.view;
  const [nameOf, { main }] = [useNames(ui).side, useMainGame()];
  const lost = SIDES.map((each) => [`${nameOf(each)} lost`, `${losses[each].lost} of ${losses[each].of} AP`] as const);
  if (!ui.session.link.battle)
    return <GameResult session={ui.session} winner={victor ?? undefined} losses={Object.fromEntries(lost)} />;
  return (
    <div class={`result ${victor ?? ""}`}>
      <p>
        {!victor ? "The attacker retreats" : !side || side === victor ? "Victory for" : "Defeat. The field goes to"}
      </p>
      <h2 class="owned">{victor ? nameOf(victor) : "A draw"}</h2>
      <NumberList of={Object.fromEntries(lost)} />
      {!main.isReplay && (
        <div class="row">
          <a class="button primary" href={gameHash(main.link)}>
            Back to the campaign
          </a>
          <button onClick={() => ui.watchFromTheStart()}>Watch it again</button>
        </div>
      )}
    </div>
  );
}
