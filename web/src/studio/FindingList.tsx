/** The referee's findings, in words. */
import { useSignal } from "@preact/signals";
import { Glyph } from "../art/Glyph";
import { studioHash } from "../net/links";
import { RuleLink } from "../ui/RuleBook";
import { capital, counted } from "../words";
import { armiesOf } from "./armies";
import { useStudio } from "./context";
import { TABS, type LocatedFinding } from "./findings";
import { nationsOf } from "../games/campaign/editor/nations";
import { PROFILES } from "./targets";
import { put } from "../drafts/tomlData";
import type { Finding } from "../drafts/wire";

const LEVELS = { error: "Mistake", spoils: "Spoils play", note: "Note" };

export function FindingText({ finding: { level, message, rule } }: { finding: Finding }) {
  return (
    <span>
      <strong>{LEVELS[level]}:</strong> {capital(message)} <RuleLink rule={rule} />
    </span>
  );
}

/** For files that the designer wrote, where the line is the thing to know. */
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

export function RemoveUnknownKey({ finding: { file, unknownKey } }: { finding: LocatedFinding }) {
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
  const { id, draft, file, selected, focusedFinding } = useStudio();
  const owner = ({ path: [key, index] }: LocatedFinding) => {
    if (typeof index !== "number") return key === "profiles" && "Profiles";
    return (key === "nation" ? nationsOf(file) : key === "army" ? armiesOf(draft) : [])[index]?.name;
  };
  const focus = (finding: LocatedFinding) => {
    const [key, index] = finding.path;
    if (key === "profiles") selected.value = PROFILES;
    else if ((key === "nation" || key === "army") && typeof index === "number") selected.value = index;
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
            <a href={studioHash({ id, tab: finding.tab })} onClick={() => focus(finding)}>
              {[TABS[finding.tab], owner(finding)].filter(Boolean).join(": ")}
            </a>
          )}
        </li>
      ))}
    </ul>
  );
}

export function summaryOf(findings: Finding[]): string {
  const count = (level: Finding["level"]) => findings.filter((finding) => finding.level === level).length;
  const parts = [
    count("error") > 0 && counted(count("error"), "mistake"),
    count("spoils") > 0 && counted(count("spoils"), "thing that spoils play", "things that spoil play"),
    count("error") + count("spoils") === 0 && "Ready to play",
    count("note") > 0 && counted(count("note"), "note"),
  ];
  return parts.filter(Boolean).join(", ");
}

/** One line that is always in sight, and opens into the whole list. */
export function CheckSummary() {
  const { check, findings } = useStudio();
  const isOpen = useSignal(false);
  const words = check.isFresh ? summaryOf(findings) : check.error ? "Not checked" : "Checking…";
  const worst = findings[0];
  return (
    <div class="studio-verdict">
      <p class="unseen" role="status">
        {check.isFresh && words}
      </p>
      {worst ? (
        <button class={worst.level} aria-expanded={isOpen.value} onClick={() => (isOpen.value = !isOpen.value)}>
          <Glyph name="next" turn={isOpen.value ? 90 : -90} />
          <strong>{words}</strong>
          <span>{check.isFresh && capital(worst.message)}</span>
        </button>
      ) : (
        <p class={check.isFresh ? "sound" : undefined}>
          <Glyph name={check.isFresh ? "tick" : "clock"} /> <strong>{words}</strong>
        </p>
      )}
      {worst && isOpen.value && (
        <section class="all-findings" aria-label="The referee’s findings">
          <DraftFindings findings={findings} onLeave={() => (isOpen.value = false)} />
        </section>
      )}
    </div>
  );
}
