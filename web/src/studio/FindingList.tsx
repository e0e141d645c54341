/** The referee's findings: in lists, beside their fields, and as counts. */
import { useEffect, useRef } from "preact/hooks";
import { put, startsWith, type KeyPath } from "../drafts/tomlData";
import type { Finding } from "../drafts/wire";
import { studioHash } from "../net/links";
import { RuleLink } from "../ui/RuleBook";
import { capital } from "../words";
import { useStudio } from "./context";
import type { LocatedFinding } from "./findings";

const LEVELS = { error: "Mistake", spoils: "Spoils play", note: "Note" };

function FindingText({ finding: { level, message, rule } }: { finding: Finding }) {
  return (
    <span>
      <strong>{LEVELS[level]}:</strong> {capital(message)} <RuleLink rule={rule} />
    </span>
  );
}

/** For files that the designer wrote, with their lines. */
export function FileFindings({ findings }: { findings: Finding[] }) {
  const place = ({ file, line, column }: Finding) =>
    [file, line > 0 && `line ${line}`, column > 0 && `column ${column}`].filter(Boolean).join(", ");
  return (
    <ul class="finding-list">
      {findings.map((finding, index) => (
        <li key={index} class={`finding ${finding.level}`}>
          <FindingText finding={finding} />
          <small>{place(finding)}</small>
        </li>
      ))}
    </ul>
  );
}

function RemoveUnknownKey({ finding: { file, unknownKey } }: { finding: LocatedFinding }) {
  const { history, check } = useStudio();
  if (!unknownKey) return null;
  const what = String(unknownKey.at(-1));
  const remove = () =>
    history.edit(`removing ${what}`, (draft) => ({
      ...draft,
      documents: { ...draft.documents, [file]: put(draft.documents[file] ?? {}, unknownKey, undefined) },
    }));
  return (
    <button disabled={!check.isFresh} onClick={remove}>
      Remove “{what}”
    </button>
  );
}

/** Each leads to its tab and its field. */
export function DraftFindings({ findings, onLeave }: { findings: LocatedFinding[]; onLeave: () => void }) {
  const { id, draft, selected, focusedFinding } = useStudio();
  const itemOf = ({ tab, path }: LocatedFinding) => tab?.items?.(draft).find((item) => startsWith(path, item.path));
  const focus = (finding: LocatedFinding) => {
    selected.value = itemOf(finding)?.index ?? selected.value;
    focusedFinding.value = finding;
    onLeave();
  };
  return (
    <ul class="finding-list">
      {findings.map((finding, index) => (
        <li key={index} class={`finding ${finding.level}`}>
          <FindingText finding={finding} />
          <RemoveUnknownKey finding={finding} />
          {finding.tab && !finding.unknownKey && (
            <a href={studioHash({ id, tab: finding.tab.id })} onClick={() => focus(finding)}>
              {[finding.tab.title, itemOf(finding)?.name].filter(Boolean).join(": ")}
            </a>
          )}
        </li>
      ))}
    </ul>
  );
}

function InlineFinding({ finding }: { finding: LocatedFinding }) {
  const { focusedFinding } = useStudio();
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (focusedFinding.value?.message !== finding.message || focusedFinding.value.line !== finding.line) return;
    focusedFinding.value = null;
    line.current?.parentElement?.querySelector<HTMLElement>("input, select, textarea, button")?.focus();
    line.current?.scrollIntoView({ block: "center" });
  }, [focusedFinding.value]);
  return (
    <p ref={line} class={`finding ${finding.level}`}>
      <FindingText finding={finding} />
      <RemoveUnknownKey finding={finding} />
    </p>
  );
}

interface AtProps {
  path: KeyPath;
  /** About the value itself, and nothing in it. */
  alone?: boolean;
  /** Its keys that show their own. */
  except?: KeyPath;
  where?: (finding: LocatedFinding) => boolean;
}

/** The findings about that value and all that is in it. */
export function FindingsAt({ path, alone = false, except = [], where = () => true }: AtProps) {
  const isHere = (its: KeyPath) =>
    startsWith(its, path) &&
    (its.length === path.length || (!alone && !except.some((key) => key === its[path.length])));
  const here = useStudio().findings.filter((finding) => isHere(finding.path) && where(finding));
  return here.map((finding, index) => <InlineFinding key={index} finding={finding} />);
}

export function FindingCount({ findings }: { findings: LocatedFinding[] }) {
  if (!findings[0]) return null;
  return (
    <span class={`finding-count ${findings[0].level}`}>
      {findings.length}
      <span class="unseen"> to look at</span>
    </span>
  );
}
