/** The studies that this browser has run or opened, to open again or remove. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { labHash } from "../net/links";
import { transport } from "../net/transport";
import { Dialog } from "../ui/Dialog";
import { ErrorMessage } from "../ui/ErrorMessage";
import { CloseButton } from "../ui/Fields";
import { poll, useTask } from "../ui/hooks";
import type { ScenarioList } from "../wire";
import { isDraftName } from "./drafts";
import { useFreshness } from "./freshness";
import { refreshStudy, removeStudy, roomUsed, savedStudies, takeOverLatestStudy, type SavedStudy } from "./studies";
import { QUESTIONS } from "./studySpec";
import { settingName } from "./Variation";

const SHOWN_AT_FIRST = 5;
const POLL_MS = 2000;
const NEARLY_FULL = 0.8;
const VERDICTS = { fair: "Fair", unfair: "Unfair", depends_on_skill: "Depends on skill", unsure: "Unsure" };

interface Props {
  offer: ScenarioList;
  /** Only the studies of this scenario, by its name in the lab's links. */
  only?: string;
  /** The id of the one whose report is on the page. */
  open?: string;
}

function outcomeOf({ summary }: SavedStudy): string | undefined {
  if (summary?.state === "running") return "Running";
  return summary?.state === "failed" ? "Failed" : summary?.verdict && VERDICTS[summary.verdict];
}

function stateOf({ summary, trouble }: SavedStudy): string | false {
  if (trouble === "damaged") return "Damaged";
  if (trouble) return transport.inBrowser ? "Not in this browser" : "Not on this server";
  if (summary?.cleared) return "Report removed for room";
  if (summary?.unsaved) return "Not saved";
  return summary?.interrupted ? "Interrupted" : summary?.state === "stopped" && "Stopped early";
}

function titleOf({ summary, scenario }: SavedStudy, { scenarios }: ScenarioList): string {
  return summary?.title ?? scenarios.find(({ name }) => name === scenario)?.title ?? "My own scenario";
}

function Row({ study, offer, open, onRemove }: Props & { study: SavedStudy; onRemove: () => void }) {
  const { summary, scenario } = study;
  const freshness = useFreshness(study, offer);
  const question = QUESTIONS.find(({ id }) => id === summary?.command)?.name;
  const when =
    summary && new Date(1000 * summary.started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const flags = [
    stateOf(study),
    freshness === "changed" && "Scenario changed",
    freshness === "deleted" && (isDraftName(scenario) ? "Scenario not in this browser" : "Scenario withdrawn"),
  ].filter((flag) => typeof flag === "string");
  return (
    <li>
      <a href={labHash(study)} aria-current={study.id === open || undefined}>
        <span>
          <strong>{titleOf(study, offer)}</strong>
          <small>{[question, summary?.vary.map(settingName).join(", "), when].filter(Boolean).join(" · ")}</small>
        </span>
        <span class="study-outcome">
          <b>{outcomeOf(study)}</b>
          {flags.map((flag) => (
            <span key={flag} class="tag due">
              {flag}
            </span>
          ))}
        </span>
      </a>
      <CloseButton label={`Remove this study of ${titleOf(study, offer)}`} onClick={onRemove} />
    </li>
  );
}

function RemoveDialog({ study, offer, open, onClose }: Props & { study: SavedStudy; onClose: () => void }) {
  const { busy, error, run } = useTask();
  const remove = async () => {
    await removeStudy(study);
    if (study.id === open) location.replace(labHash({ scenario: study.scenario }));
    onClose();
  };
  return (
    <Dialog title="Remove this study?" onClose={onClose}>
      <p>
        This study of “{titleOf(study, offer)}” is removed from{" "}
        {transport.inBrowser
          ? "this browser, with its report and its games"
          : "the server, with its report and its games, for everybody who has its link"}
        . That cannot be undone.
      </p>
      <ErrorMessage refusal={error} />
      <div class="row">
        <button onClick={onClose}>Keep it</button>
        <button class="primary" disabled={busy} onClick={() => run(remove)}>
          Remove it
        </button>
      </div>
    </Dialog>
  );
}

/** Asks once about each, and again about those that have not ended. */
function useSummaries(studies: SavedStudy[]): void {
  const ids = studies.map(({ id }) => id);
  useEffect(() => {
    const isUnderWay = ({ summary, trouble }: SavedStudy) => !trouble && (summary?.state ?? "running") === "running";
    // At first a pending one is left out, since this page's own request is still on its way.
    let isDue = ({ isPending }: SavedStudy) => !isPending;
    return poll(async (isStopped) => {
      for (const study of savedStudies.value)
        if (!isStopped() && ids.includes(study.id) && isDue(study)) await refreshStudy(study);
      isDue = isUnderWay;
      return POLL_MS;
    });
  }, [ids.join()]);
}

export function MyStudies(props: Props) {
  const [showsAll, removing] = [useSignal(false), useSignal<SavedStudy | null>(null)];
  useEffect(takeOverLatestStudy, []);
  const mine = savedStudies.value.filter(({ scenario }) => scenario === (props.only ?? scenario));
  const listed = mine.filter(({ isPending }) => !isPending);
  const shown = listed.slice(0, showsAll.value ? undefined : SHOWN_AT_FIRST);
  useSummaries([...shown, ...mine.filter(({ isPending }) => isPending)]);
  if (listed.length === 0) return null;
  return (
    <section class="my-studies" aria-labelledby="my-studies">
      <h2 id="my-studies">{props.only ? "Its studies" : "My studies"}</h2>
      {roomUsed.value > NEARLY_FULL && (
        <p class="note">
          The room for studies is {Math.floor(100 * roomUsed.value)}% full. When it is full, the oldest reports are
          removed: remove those that you do not need, or save those that you do.
        </p>
      )}
      <ul>
        {shown.map((study) => (
          <Row key={study.id} {...props} study={study} onRemove={() => (removing.value = study)} />
        ))}
      </ul>
      {shown.length < listed.length && (
        <button onClick={() => (showsAll.value = true)}>Show all {listed.length}</button>
      )}
      {removing.value && <RemoveDialog {...props} study={removing.value} onClose={() => (removing.value = null)} />}
    </section>
  );
}
