/** Who leads, and how it came to that. */
import { useSignal, type Signal } from "@preact/signals";
import { CREAM } from "../../art/colours";
import { polyline, xy } from "../../art/plane";
import { MANY_SEATS } from "../../seats/names";
import { capital, signed } from "../../words";
import { nameOf, NationMark, NationName, styleOf } from "./nations";
import type { UiController } from "./controller";
import { scoreHistory, type ScoreMark } from "./scoreHistory";
import { ranked, remarkOn, rivalsOf } from "./standings";
import { whenSitesScore } from "./words";

interface Props {
  ui: UiController;
  /** For a moment that is being played out, for which the referee has sent no income. */
  withoutIncome?: boolean;
  /** Among many nations, the one that was picked to follow on the chart. */
  followed?: Signal<string | undefined>;
}

const PLOT = { left: 28, top: 10, width: 278, height: 120 };
/** Among many nations, the chart stresses only so many leaders, and the viewer. */
const LEADERS = 3;

function Standings({ ui: { scenario, view, seat }, withoutIncome, followed }: Props) {
  const rivals = ranked(scenario, view);
  const isMany = rivals.length >= MANY_SEATS;
  return (
    <table class={isMany ? "standings many" : "standings"}>
      <thead>
        <tr>
          <th scope="col">Nation</th>
          <th scope="col">Sites</th>
          {!withoutIncome && <th scope="col">{capital(whenSitesScore(scenario))}</th>}
          <th scope="col">Score</th>
        </tr>
      </thead>
      <tbody>
        {rivals.map((nation) => {
          const { id, score, income } = nation;
          const name = <NationName scenario={scenario} nation={id} />;
          return (
            <tr key={id} data-nation={id} class={isMany && id === seat ? "mine" : undefined}>
              <th scope="row">
                {isMany && followed ? (
                  <button
                    class="quiet"
                    title="Follow it on the chart"
                    aria-pressed={followed.value === id}
                    onClick={() => (followed.value = followed.value === id ? undefined : id)}
                  >
                    {name}
                  </button>
                ) : (
                  name
                )}{" "}
                <small>{remarkOn(scenario, nation)}</small>
              </th>
              <td>{Object.values(view.control).filter((holder) => holder === id).length}</td>
              {!withoutIncome && <td>{signed(income)}</td>}
              <td>
                <b>{score}</b>
              </td>
            </tr>
          );
        })}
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

const spoken = ({ score, isCorrection }: ScoreMark) => (isCorrection ? `corrected to ${score}` : score);

export function ScoreChart({ ui: { scenario, view, session, playback, seat }, followed }: Props) {
  const [{ turns }, log] = [view, session.log.value.slice(0, playback.shown.value)];
  const rivals = rivalsOf(scenario, view);
  const leaders = ranked(scenario, view).map(({ id }) => id);
  const stressed = [seat, ...(followed?.value ? [followed.value] : leaders.slice(0, LEADERS))];
  const lines = rivals
    .map(({ id }) => ({
      id,
      marks: scoreHistory(view, log, id),
      isFaint: rivals.length >= MANY_SEATS && !stressed.includes(id),
    }))
    .sort((a, b) => Number(b.isFaint) - Number(a.isFaint));
  const all = lines.flatMap(({ marks }) => marks);
  if (all.length === 0) return null;
  const best = Math.max(1, ...all.map(({ score }) => score));
  const isCorrected = all.some(({ isCorrection }) => isCorrection);
  // A house rule may take a score below nothing.
  const worst = Math.min(0, ...all.map(({ score }) => score));
  const step = stride(best - worst, 5);
  const bottom = step * Math.floor(worst / step);
  const top = step * Math.ceil(best / step);
  const at = (turn: number, score: number) => ({
    x: PLOT.left + (PLOT.width * turn) / turns,
    y: PLOT.top + PLOT.height * ((top - score) / (top - bottom)),
  });
  const told = lines.map(({ id, marks }) => `${nameOf(scenario, id)} ${marks.map(spoken).join(", ") || 0}`).join("; ");
  return (
    <svg
      class="score-chart"
      viewBox={`0 0 320 ${isCorrected ? 166 : 150}`}
      role="img"
      aria-label={`Scores after each turn: ${told}`}
    >
      <g font-size="11" fill="currentColor">
        {multiples(step, top - bottom)
          .map((above) => bottom + above)
          .map((score) => (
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
        {isCorrected && (
          <text x={PLOT.left + PLOT.width} y="162" text-anchor="end">
            A hollow mark is the umpire’s correction.
          </text>
        )}
      </g>
      {lines.map(({ id, marks, isFaint }) => {
        const style = styleOf(scenario, id);
        const { colour, shape } = style;
        const points = marks.map(({ turn, score, isCorrection }) => ({ ...at(turn, score), isCorrection }));
        const isDotted = turns <= 16 && rivals.length < MANY_SEATS;
        const marked = isFaint ? [] : points.filter((at) => isDotted || at.isCorrection || at === points.at(-1));
        return (
          <g key={id} stroke-linejoin="round" opacity={isFaint ? 0.3 : 1}>
            <path d={polyline([at(0, 0), ...points])} fill="none" stroke={colour} stroke-width={isFaint ? 1 : 2} />
            {marked.map((point) =>
              style.initials && !point.isCorrection ? (
                <NationMark
                  key={point.x}
                  style={style}
                  outline={1.5}
                  transform={`translate(${xy(point)}) scale(0.7)`}
                />
              ) : (
                <path
                  key={point.x}
                  d={shape}
                  transform={`translate(${xy(point)}) scale(0.48)`}
                  fill={point.isCorrection ? CREAM : colour}
                  stroke={point.isCorrection ? colour : CREAM}
                  stroke-width={point.isCorrection ? 4 : 1.5}
                />
              ),
            )}
          </g>
        );
      })}
    </svg>
  );
}

export function Scores(props: Props) {
  const followed = useSignal<string | undefined>(undefined);
  return (
    <div class="scores">
      <Standings {...props} followed={followed} />
      <ScoreChart {...props} followed={followed} />
    </div>
  );
}
