import { useSignal } from "@preact/signals";
import { Glyph } from "../art/Glyph";
import type { Finding } from "../drafts/wire";
import { capital, counted } from "../words";
import { useStudio } from "./context";
import { DraftFindings } from "./FindingList";

function summaryOf(findings: Finding[]): string {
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
    <div class="check-summary">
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
        <p class={check.isFresh ? "passed" : undefined}>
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
