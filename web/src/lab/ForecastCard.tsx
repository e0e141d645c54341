/** Each simulation from a point: its progress, and then each side's share of the wins. */
import { useEffect, useRef } from "preact/hooks";
import { ErrorMessage } from "../ui/ErrorMessage";
import { CloseButton } from "../ui/Fields";
import type { ScenarioInfo } from "../wire";
import { Bars } from "./Bars";
import { removeForecast, isRunning, saveForecast, type Forecast, type ForecastResult } from "./forecasts";
import { gamesText } from "./format";
import { winsBySide } from "./Outcomes";
import { failureText, Progress } from "./Progress";
import { useStudyStatus } from "./studyApi";
import type { Findings } from "./wire";

interface Props {
  forecast: Forecast;
  /** The main game's. */
  scenario: ScenarioInfo;
}

function resultOf(findings: Findings | null | undefined, scenario: ScenarioInfo): ForecastResult | undefined {
  const point = findings?.points[0];
  if (!findings || !point?.games) return undefined;
  const bars = winsBySide({ findings, scenario, point }).map((bar) => ({ ...bar, aside: undefined }));
  return { bars, games: point.games, bots: findings.bots_text, stopped: findings.stopped };
}

function Running({ forecast, scenario }: Props) {
  const { status, error } = useStudyStatus<Findings>(forecast.study);
  const outlook = resultOf(status?.findings, scenario);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.parentElement?.scrollIntoView({ block: "nearest" }), [outlook === undefined]);
  useEffect(() => {
    const finish = (end: Partial<Forecast>) => saveForecast({ ...forecast, ...end });
    if (error && !error.isTransient) finish({ trouble: error.message });
    else if (status?.state === "failed") finish({ trouble: failureText() });
    else if (status && status.state !== "running")
      finish(outlook ? { outlook } : { trouble: "It was stopped before any game had ended." });
  }, [status?.state, error]);
  return (
    <div ref={box} class="stack">
      <Progress link={forecast.study} findings={status?.findings ?? null} stopping="Stop" />
      <ErrorMessage refusal={error} />
      {outlook && <Bars bars={outlook.bars} most={1} />}
    </div>
  );
}

export function ForecastCard({ isHere, onGo, ...props }: Props & { isHere: boolean; onGo: () => void }) {
  const { forecast } = props;
  const { when, line, entry, outlook, trouble } = forecast;
  return (
    <section class={isHere ? "forecast here" : "forecast"} aria-label={`From ${when}, point ${entry}`}>
      <header>
        <h3>
          {when} <small>point {entry}</small>
        </h3>
        {isHere ? <span class="tag due">Here</span> : <button onClick={onGo}>Go there</button>}
        {!isRunning(forecast) && <CloseButton label="Forget this result" onClick={() => removeForecast(forecast)} />}
      </header>
      {line && <small class="last-line">{line}</small>}
      {isRunning(forecast) && <Running {...props} />}
      {trouble && <p class="why">{trouble}</p>}
      {outlook && (
        <>
          <Bars bars={outlook.bars} most={1} />
          <small role="status">
            Wins in {gamesText(outlook.games)}
            {outlook.stopped && " (stopped early)"} with {outlook.bots}, and 95% intervals.
          </small>
        </>
      )}
    </section>
  );
}
