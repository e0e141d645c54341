/** A study as it runs, and its report once it has ended. */
import { useEffect } from "preact/hooks";
import { call } from "../net/api";
import { ROUTES, studioHash, type StudyLink } from "../net/links";
import { transport } from "../net/transport";
import { clientOf } from "../registry";
import { download } from "../ui/download";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useTask } from "../ui/hooks";
import { ShareButton } from "../ui/Sharing";
import type { ScenarioInfo, ScenarioList } from "../wire";
import { draftNamed, isDraftName } from "./drafts";
import { useFreshness, type Freshness } from "./freshness";
import type { StudyContext } from "./labClient";
import type { ReportActions } from "./NextSteps";
import { FairnessBars } from "./Outcomes";
import { failureText, Progress } from "./Progress";
import { bestOf, Report } from "./Report";
import { SimulatedGame } from "./SimulatedGame";
import { rememberOpened, savedStudies } from "./studies";
import { stopStudy, useStudyStatus } from "./studyApi";
import { asRequest } from "./studySpec";
import { Curves } from "./Sweep";
import { useTabState } from "./tabState";
import type { Findings, LabReplay, StudyFile, StudyRequest, StudyStatus } from "./wire";

function ChartsSoFar(study: Omit<StudyContext, "point">) {
  if (study.findings.vary.length > 0) return <Curves {...study} />;
  const point = bestOf(study.findings);
  return point ? <FairnessBars {...study} point={point} /> : null;
}

function ReplayLoader({ link, onClose }: { link: StudyLink; onClose: () => void }) {
  const { status, error } = useStudyStatus<LabReplay>(link);
  if (status?.findings) return <SimulatedGame replay={status.findings} onClose={onClose} />;
  const giveUp = () =>
    void stopStudy(link)
      .catch(() => undefined)
      .then(onClose);
  return (
    <div class="toast lab-toast" role="status">
      {error?.message ?? (status && status.state !== "running" ? failureText() : "Playing that game again…")}
      <button onClick={giveUp}>Cancel</button>
    </div>
  );
}

/** What a reader must know before trusting the report. */
function warningsOf(
  status: StudyStatus<Findings> | undefined,
  freshness: Freshness | undefined,
  name: string,
): string[] {
  const gone = isDraftName(name)
    ? "The scenario of this study is not in this browser: it was deleted, or made in another."
    : "This version of Hexumpire no longer has the scenario of this study.";
  const found = status?.findings?.games ? "This is what it had found by then." : "No game had ended by then.";
  const [interrupted, unsaved] = transport.inBrowser
    ? [
        "Hexumpire was closed or reloaded",
        "This browser could not store this study, and will lose it when the tab is closed.",
      ]
    : ["The server stopped", "The server could not store this study, and will lose it when it stops."];
  return [
    freshness === "changed" &&
      "The scenario has changed since this study. The report and its games are of the scenario as it was.",
    freshness === "deleted" && gone,
    freshness === "unchecked" && "The referee could not check whether the scenario has changed since this study.",
    status?.interrupted && `${interrupted} while this study was running. ${found}`,
    status?.unsaved && `${unsaved} Save the report to keep it.`,
  ].filter((warning) => typeof warning === "string");
}

interface Props {
  link: StudyLink;
  /** The scenario's name in the lab's links. */
  name: string;
  /** As it is now, if it can be played. */
  scenario: ScenarioInfo | undefined;
  offer: ScenarioList;
  /** Starts another study of the scenario as it is now. */
  onRun: (request: StudyRequest) => Promise<void>;
  onRunning: (isRunning: boolean) => void;
}

export function StudyView({ link, name, scenario, offer, onRun, onRunning }: Props) {
  const { status, error } = useStudyStatus<Findings>(link);
  const task = useTask();
  const watched = useTabState<StudyLink | null>(`${link.id}.watched`, null);
  const isRunning = status?.state === "running" && !error;
  useEffect(() => onRunning(isRunning), [isRunning]);
  useEffect(() => {
    if (status ?? error) void rememberOpened(link, name);
  }, [status?.state, error?.code]);
  const saved = savedStudies.value.find(({ id }) => id === link.id);
  const freshness = useFreshness(saved, offer);
  const [findings = null, kept, request] = [status?.findings, draftNamed(name), saved?.request];
  const lab = clientOf(findings?.billing?.game)?.lab;
  const isThere = kept !== undefined || offer.scenarios.some((each) => each.name === name);
  const isOutdated = freshness === "changed" || (status?.interrupted ?? saved?.summary?.cleared ?? saved?.trouble);
  const actions: ReportActions = {
    watch: ({ values }, game) =>
      task.run(
        async () => (watched.value = await call<StudyLink>(`/lab/${link.id}/watch`, link.token, { game, values })),
      ),
    scenario: isThere
      ? {
          run: (spec) => task.run(() => onRun(asRequest(spec))),
          hashOf: (target) => studioHash(kept ? { id: kept.id, target } : { copy: name, target }),
          isBundled: !kept,
        }
      : undefined,
  };
  const save = (route: string, field: keyof StudyFile, type: string) =>
    task.run(async () => {
      const reply = await call<StudyFile>(`/lab/${link.id}/${route}`, link.token);
      download(`${findings?.scenario ?? ""}-${findings?.command ?? ""}.${field}`, reply[field] ?? "", type);
    });
  const share = (
    <ShareButton what="study" hash={() => ROUTES.lab.secretHash({ scenario: name, ...link })}>
      Whoever has this link can read the study, watch its games and remove it.
    </ShareButton>
  );
  return (
    <>
      <div class="study-notes">
        <ErrorMessage refusal={error} />
        {error && !status && saved?.summary?.answer && <p>Its answer was: {saved.summary.answer}</p>}
        {status?.state === "failed" && <p class="why">{failureText()}</p>}
        {warningsOf(status, freshness, name).map((warning) => (
          <p key={warning} class="note" role="status">
            {warning}
          </p>
        ))}
        {isOutdated && request && isThere && !isRunning && (
          <button disabled={task.busy} onClick={() => task.run(() => onRun(request))}>
            Run it again
          </button>
        )}
      </div>
      {status?.state === "running" && (
        <>
          <div class="report">
            <Progress link={link} findings={findings} stopping="Stop and report" />
            {scenario && findings && <ChartsSoFar findings={findings} scenario={scenario} />}
          </div>
          <div class="study-notes">
            {transport.inBrowser ? (
              <small>It runs on this device, so keep this tab open. You can play a game meanwhile.</small>
            ) : (
              share
            )}
          </div>
        </>
      )}
      {findings?.billing && lab && (
        <Report findings={findings} scenario={findings.billing} lab={lab} actions={actions}>
          <div class="row">
            <button onClick={() => save("report", "html", "text/html")}>Save this report</button>
            <button onClick={() => save("csv", "csv", "text/csv")}>Save the games as CSV</button>
            {share}
          </div>
        </Report>
      )}
      {task.error && (
        <div class="toast lab-toast">
          <ErrorMessage refusal={task.error} />
        </div>
      )}
      {watched.value && (
        <ReplayLoader key={watched.value.id} link={watched.value} onClose={() => (watched.value = null)} />
      )}
    </>
  );
}
