import type { StudyLink } from "../net/links";
import { transport } from "../net/transport";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useTask } from "../ui/hooks";
import { formatCount, timeLeft } from "../words";
import { stopStudy } from "./studyApi";
import type { Findings } from "./wire";

export function failureText(): string {
  return transport.inBrowser
    ? "This study failed, perhaps for want of memory. Close other tabs or ask for fewer games, and run it again."
    : "The referee failed on this study. Its messages say why.";
}

/** How far a study has got. `stopping` names the button that ends it. */
export function Progress(props: { link: StudyLink; findings: Findings | null; stopping: string }) {
  const { busy, error, run } = useTask();
  const { level = 0, games = 0, planned = 1, seconds = 0 } = props.findings?.progress ?? {};
  const levels = props.findings?.levels ?? [];
  const stage = levels.length > 1 && `Level ${level + 1} of ${levels.length}, ${levels[level]?.bots_text ?? ""}: `;
  const bound = level > 0 ? "at most " : "";
  return (
    <>
      <div class="running">
        <progress aria-label="Games played" max={planned} value={games} />
        <p>
          {stage}
          {games > 0
            ? `${formatCount(games)} of ${bound}${formatCount(planned)} games, ${bound || "about "}${timeLeft((1000 * seconds * (planned - games)) / games)} left`
            : "Playing the first game…"}
        </p>
        <button disabled={busy} onClick={() => run(() => stopStudy(props.link))}>
          {props.stopping}
        </button>
      </div>
      <ErrorMessage refusal={error} />
    </>
  );
}
