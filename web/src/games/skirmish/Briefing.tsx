/** What a newcomer needs to know, shown where the panel has room. */
import { Tips } from "../../shell/Help";
import { capital } from "../../words";
import type { UiProps } from "./controller";
import { scoringAdvice } from "./Score";

function FirstTips({ ui }: UiProps) {
  const { view, seat, scenario } = ui;
  const protecting = view.protector === seat;
  const lines = [
    { rule: "K6", text: "Each round, every figure may move or shoot. Then those who face an enemy fight." },
    { rule: "K8", text: "A figure guards its three front hexes: an enemy who steps into one must stop." },
    protecting
      ? { rule: "A12", text: "Break the roadblock with figures that face it, and keep the enemy off the carts." }
      : { rule: "A9", text: "Activate a token when the convoy is in reach, and end your moves facing a cart." },
  ];
  const basics = lines.slice(0, view.carts.length > 0 ? undefined : -1);
  return <Tips tips={[...(view.field ? scoringAdvice(scenario) : []), ...basics]} />;
}

export function Briefing({ ui }: UiProps) {
  const { view, scenario, session } = ui;
  const seat = session.isReplay ? null : ui.seat;
  return (
    <div class="briefing">
      {seat && (
        <h2 class={`owned ${seat}`}>
          You are {capital(seat)}
          {view.protector && `, the ${view.protector === seat ? "Protector" : "Destroyer"}`}
        </h2>
      )}
      {seat && (view.protector ?? view.field) ? <FirstTips ui={ui} /> : <p class="aside">{scenario.summary}</p>}
    </div>
  );
}
