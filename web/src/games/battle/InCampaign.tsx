/** What a battle has when it is one of a campaign's: a bot to hand it to, and the way back. */
import { gameHash } from "../../net/links";
import { NumberList } from "../../shell/Controls";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { useMainGame } from "../../seats/mainGame";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Deadline } from "../campaign/Deadline";
import type { View as CampaignView } from "../campaign/wire";
import type { UiProps } from "./controller";
import { useNames } from "./names";
import { SIDES } from "./pieces";

export const HANDING_OVER = "It plays your side from now on. You can take over again, unless the battle has ended.";

/** The campaign's referee, not the battle's, hands a seat to the computer and back. */
export function Handover({ ui: { session, seat } }: UiProps) {
  const { main } = useMainGame();
  const { choices = [] } = main.picture.value.view as Pick<Partial<CampaignView>, "choices">;
  const choice = choices.find(
    ({ verb, battle }) => battle === session.link.battle && ["auto", "manual"].includes(verb),
  );
  if (!seat || !choice) return null;
  const post = () => void main.act(choice.action);
  return (
    <>
      {choice.verb === "auto" ? (
        <ConfirmButton label={choice.label} warning={HANDING_OVER} onConfirm={post} />
      ) : (
        <button onClick={post}>{choice.label}</button>
      )}
      <Deadline session={main} />
      <ErrorMessage refusal={main.refusal.value} />
    </>
  );
}

export function CampaignResult({ ui }: UiProps) {
  const { victor, side, losses } = ui.view;
  const [nameOf, { main }] = [useNames(ui).side, useMainGame()];
  const lost = SIDES.map((each) => [`${nameOf(each)} lost`, `${losses[each].lost} of ${losses[each].of} AP`] as const);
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
