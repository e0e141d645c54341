/** A game for points: the score, what it is made of, and who holds what. */
import { Objectives, PointsBadge, Zones } from "../../hex/Areas";
import { numberSetting, settingsReader } from "../../print/settings";
import { RuleNote } from "../../shell/Help";
import { capital, counted } from "../../words";
import type { UiController } from "./controller";
import { SEATS } from "./pieces";
import type { Field, Holding, Scenario, Seat } from "./wire";

export function isForPoints({ settings }: Pick<Scenario, "settings">): boolean {
  return settings.some(({ key, value }) => key === "deployment" && value === "zones");
}

/** Objectives and deployment zones. Once the armies are on the map, the zones mean nothing. */
export function ScoringAreas({ scenario, field, zones }: { scenario: Scenario; field?: Field | null; zones: boolean }) {
  if (!isForPoints(scenario)) return null;
  return (
    <g>
      {zones && <Zones zones={scenario.map.zones} owners={field?.zones} />}
      <Objectives objectives={scenario.map.objectives} holders={field?.objectives.map(({ holder }) => holder)} />
    </g>
  );
}

export function Scoreboard({ field, seat }: { field: Field; seat: Seat | null }) {
  return (
    <span class="scoreboard" role="group" aria-label="Score">
      {SEATS.map((side) => (
        <strong key={side} class={`side-badge ${side}`} data-score={side}>
          {capital(side)}
          {side === seat && <small> (you)</small>} {field.score[side].total}
        </strong>
      ))}
    </span>
  );
}

export function standing({ holder, figures: { blue, red } }: Holding): string {
  if (blue > 0 && red > 0) {
    const odds = `${Math.max(blue, red)} to ${Math.min(blue, red)}`;
    return holder ? `${capital(holder)} holds it, ${odds}` : `contested, ${odds}`;
  }
  return holder ? `${capital(holder)} holds it` : "nobody holds it";
}

/** Where each side's points came from. */
export function Scorecard({ ui: { scenario, view }, field }: { ui: UiController; field: Field }) {
  const [kills, bonus] = [numberSetting(scenario, "kill_points"), numberSetting(scenario, "hero_bonus")];
  const cells = (of: (seat: Seat) => number | string) => SEATS.map((seat) => <td key={seat}>{of(seat)}</td>);
  const isLive = view.round > 0 && view.step !== "over";
  return (
    <table class="scorecard" aria-label="The score">
      <thead>
        <tr>
          <th>Points for</th>
          {SEATS.map((seat) => (
            <th key={seat} class={`owned ${seat}`}>
              {capital(seat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scenario.map.objectives.map(({ name, points }, at) => {
          const holding = field.objectives[at];
          return (
            <tr key={at}>
              <th scope="row">
                <svg viewBox="-13 -13 26 26" role="img" aria-label={`${counted(points, "point")} a round:`}>
                  <PointsBadge points={points} holder={holding?.holder} />
                </svg>{" "}
                {name} {isLive && holding && <small>{standing(holding)}</small>}
              </th>
              {cells((seat) => points * (holding?.rounds[seat] ?? 0))}
            </tr>
          );
        })}
        {kills > 0 && (
          <tr>
            <th scope="row">
              Kills{" "}
              <small>
                {SEATS.map((seat) => `${capital(seat)} ${field.score[seat].killed}`).join(", ")} army points
              </small>
            </th>
            {cells((seat) => field.score[seat].kills)}
          </tr>
        )}
        {bonus > 0 && (
          <tr>
            <th scope="row">
              Heroes killed <small>{bonus} more each</small>
            </th>
            {cells((seat) => field.score[seat].heroes)}
          </tr>
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Score</th>
          {cells((seat) => field.score[seat].total)}
        </tr>
      </tfoot>
    </table>
  );
}

/** The scenario's own numbers, which the rule book cannot know. */
export function scoringAdvice(scenario: Scenario): { rule: string; text: string }[] {
  const { n } = settingsReader(scenario.settings);
  const alone = scenario.settings.some(({ key, value }) => key === "hold" && value === "alone");
  const [from, weight, kills] = [n("first_scoring_round"), n("hero_weight"), n("kill_points")];
  const ground = [
    `At the end of each round${from > 1 ? ` from round ${from}` : ""}, an objective scores for the side`,
    alone ? "that stands on it alone." : "with more figures on it.",
    !alone && weight > 1 && `A hero counts as ${weight}.`,
  ];
  const killing = [
    kills > 0 && `Every ${counted(kills, "army point")} killed ${kills === 1 ? "scores" : "score"} 1.`,
    n("hero_bonus") > 0 && `Killing a hero adds ${n("hero_bonus")}.`,
  ];
  return [
    { rule: "G5", text: scenario.map.objectives.length > 0 ? ground.filter(Boolean).join(" ") : "" },
    { rule: "G6", text: killing.filter(Boolean).join(" ") },
  ].filter(({ text }) => text);
}

export function ScoreTab({ ui, field }: { ui: UiController; field: Field }) {
  return (
    <div class="stack">
      <Scorecard ui={ui} field={field} />
      {scoringAdvice(ui.scenario).map(({ rule, text }) => (
        <RuleNote key={rule} rule={rule}>
          {text}
        </RuleNote>
      ))}
    </div>
  );
}
