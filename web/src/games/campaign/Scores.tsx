/** Who leads, and how it came to that. */
import { CREAM } from "../../art/colours";
import { polyline, xy } from "../../art/plane";
import { liveryOf, nameOf, Named } from "./nations";
import type { Scenario, View } from "./wire";

interface Props {
  scenario: Scenario;
  view: View;
  /** For a moment that is being played out, whose income the referee has not told. */
  withoutIncome?: boolean;
}

const PLOT = { left: 28, top: 10, width: 278, height: 120 };

export function Standings({ scenario, view, withoutIncome }: Props) {
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">Nation</th>
          <th scope="col">Sites</th>
          {!withoutIncome && <th scope="col">A turn</th>}
          <th scope="col">Score</th>
        </tr>
      </thead>
      <tbody>
        {view.nations
          .slice()
          .sort((a, b) => b.score - a.score)
          .map(({ id, score, income, resigned }) => (
            <tr key={id} data-nation={id}>
              <th scope="row">
                <Named scenario={scenario} nation={id} /> {resigned && <small>resigned</small>}
              </th>
              <td>{Object.values(view.control).filter((holder) => holder === id).length}</td>
              {!withoutIncome && <td>+{income}</td>}
              <td>
                <b>{score}</b>
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** The least of 1, 2, 5, 10, 20 and so on that reaches `most` in so many steps. */
function stride(most: number, steps: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most / steps)));
  return power * ([1, 2, 5].find((factor) => factor * power * steps >= most) ?? 10);
}

function multiples(step: number, last: number): number[] {
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, n) => n * step);
}

export function ScoreChart({ scenario, view: { past_scores, turns, nations } }: Props) {
  if (past_scores.length === 0) return null;
  const best = Math.max(1, ...past_scores.flatMap((scores) => Object.values(scores)));
  const step = stride(best, 5);
  const top = step * Math.ceil(best / step);
  const at = (turn: number, score: number) => ({
    x: PLOT.left + (PLOT.width * turn) / turns,
    y: PLOT.top + PLOT.height * (1 - score / top),
  });
  const lines = nations.map(({ id }) => ({ id, scores: past_scores.map((scores) => scores[id] ?? 0) }));
  const told = lines.map(({ id, scores }) => `${nameOf(scenario, id)} ${scores.join(", ")}`).join("; ");
  return (
    <svg class="score-chart" viewBox="0 0 320 150" role="img" aria-label={`Scores after each turn: ${told}`}>
      <g font-size="11" fill="currentColor">
        {multiples(step, top).map((score) => (
          <g key={score}>
            <path d={polyline([at(0, score), at(turns, score)])} stroke="currentColor" opacity="0.2" />
            <text x={PLOT.left - 6} y={at(0, score).y + 3.5} text-anchor="end">
              {score}
            </text>
          </g>
        ))}
        {multiples(stride(turns, 12), turns).map((turn) => (
          <text key={turn} x={at(turn, 0).x} y="145" text-anchor="middle">
            {turn === 0 ? "Turn" : turn}
          </text>
        ))}
      </g>
      {lines.map(({ id, scores }) => {
        const { colour, shape } = liveryOf(scenario, id);
        const points = scores.map((score, index) => at(index + 1, score));
        return (
          <g key={id} stroke-linejoin="round">
            <path d={polyline([at(0, 0), ...points])} fill="none" stroke={colour} stroke-width="2" />
            {points.slice(turns > 16 ? -1 : 0).map((point) => (
              <path
                key={point.x}
                d={shape}
                transform={`translate(${xy(point)}) scale(0.48)`}
                fill={colour}
                stroke={CREAM}
                stroke-width="1.5"
              />
            ))}
          </g>
        );
      })}
    </svg>
  );
}

export function Scores(props: Props) {
  return (
    <div class="scores">
      <Standings {...props} />
      <ScoreChart {...props} />
    </div>
  );
}
