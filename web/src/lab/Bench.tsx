/** A study as it runs, and its report once it has ended. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../net/api";
import { download } from "../net/download";
import type { StudyLink } from "../net/links";
import type { Games } from "../shell/game";
import { useTask } from "../shell/hooks";
import { Why } from "../shell/RuleBook";
import { asRequest, type Asking } from "./asking";
import { Scales } from "./Outcomes";
import { FAILED, Progress } from "./Progress";
import { Replay } from "./Replay";
import { bestOf, Report } from "./Report";
import { stop, useStatus } from "./run";
import { Curves } from "./Sweep";
import type { Billed, Film, Findings, Request } from "./wire";

function Running({ link, findings, scenario }: { link: StudyLink; findings: Findings | null; scenario: Billed }) {
  const point = findings && bestOf(findings);
  return (
    <div class="report">
      <Progress link={link} findings={findings} stopping="Stop and report" />
      {findings && findings.vary.length > 0 && <Curves findings={findings} scenario={scenario} />}
      {findings?.vary.length === 0 && point && <Scales findings={findings} scenario={scenario} point={point} />}
    </div>
  );
}

function Watching({ link, games, onClose }: { link: StudyLink; games: Games; onClose: () => void }) {
  const { status, error } = useStatus<Film>(link);
  if (status?.findings) return <Replay film={status.findings} games={games} onClose={onClose} />;
  const giveUp = () =>
    void stop(link)
      .catch(() => undefined)
      .then(onClose);
  return (
    <div class="toast lab-toast" role="status">
      {error?.message ?? (status && status.state !== "running" ? FAILED : "Playing that game again…")}
      <button onClick={giveUp}>Cancel</button>
    </div>
  );
}

interface Props {
  link: StudyLink;
  scenario: Billed;
  games: Games;
  /** Starts another study in this one's place. */
  onRun: (request: Request) => Promise<void>;
  /** Has one of its games played again. */
  onWatch: (request: Request) => Promise<StudyLink>;
  onRunning: (isRunning: boolean) => void;
}

export function Bench({ link, scenario, games, onRun, onWatch, onRunning }: Props) {
  const { status, error } = useStatus<Findings>(link);
  const task = useTask();
  const watched = useSignal<StudyLink | null>(null);
  const isRunning = status?.state === "running" && !error;
  useEffect(() => onRunning(isRunning), [isRunning]);
  const [findings = null, lab] = [status?.findings, games[scenario.game]?.lab];
  const ask = (asking: Asking) =>
    task.run(async () =>
      asking.watch ? (watched.value = await onWatch(asRequest(asking))) : onRun(asRequest(asking)),
    );
  const save = (route: string, field: string, type: string) =>
    task.run(async () => {
      const reply = await call<Record<string, string>>(`/lab/${link.id}/${route}`, link.token);
      download(`${scenario.name}-${findings?.command ?? ""}.${field}`, reply[field] ?? "", type);
    });
  return (
    <>
      <Why refusal={error} />
      {status?.state === "failed" && <p class="why">{FAILED}</p>}
      {status?.state === "running" && <Running link={link} findings={findings} scenario={scenario} />}
      {findings?.billing && lab && (
        <Report findings={findings} scenario={findings.billing} lab={lab} onAsk={ask}>
          <div class="row">
            <button onClick={() => save("report", "html", "text/html")}>Save this report</button>
            <button onClick={() => save("csv", "csv", "text/csv")}>Save the games as CSV</button>
          </div>
        </Report>
      )}
      {task.error && (
        <div class="toast lab-toast">
          <Why refusal={task.error} />
        </div>
      )}
      {watched.value && (
        <Watching key={watched.value.id} link={watched.value} games={games} onClose={() => (watched.value = null)} />
      )}
    </>
  );
}
