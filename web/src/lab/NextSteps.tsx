/** The suggestions under a report, each with its study and its links to the studio. */
import type { StudioTarget } from "../net/links";
import type { EditLink, LabClient, StudyContext } from "./labClient";
import { Section } from "./Section";
import { asCommand, specWith, type StudySpec } from "./studySpec";
import { suggestionsFor } from "./suggestions";
import type { Variant } from "./wire";

/** What the lab's page can do with a report. A report that is a file shows commands instead. */
export interface ReportActions {
  watch: (point: Variant, game: number) => void;
  /** Missing if the scenario is gone. */
  scenario?: {
    run: (spec: StudySpec) => void;
    hashOf: (target: StudioTarget) => string;
    /** The studio makes a copy of it. */
    isBundled: boolean;
  };
}

export interface ReportProps extends StudyContext {
  lab: LabClient;
  actions?: ReportActions;
}

export function CommandLine({ spec }: { spec: StudySpec }) {
  return (
    <code class="command">
      {asCommand(spec)
        .replaceAll(" --", " \n--")
        .split("\n")
        .map((part) => (
          <span key={part}>{part}</span>
        ))}
    </code>
  );
}

function EditLinks({ editLinks, actions }: { editLinks: EditLink[]; actions: ReportActions | undefined }) {
  const scenario = actions?.scenario;
  if (editLinks.length === 0 || (actions && !scenario)) return null;
  if (!scenario)
    return <small class="edit-links">To change: {editLinks.map(({ inFiles }) => inFiles).join("; ")}.</small>;
  return (
    <div class="edit-links">
      <small>{scenario.isBundled ? "Change it in a copy:" : "Change it in the studio:"}</small>
      {editLinks.map(({ target, label }) => (
        <a key={label} href={scenario.hashOf(target)}>
          {label}
        </a>
      ))}
    </div>
  );
}

export function NextSteps({ lab, actions, ...studied }: ReportProps) {
  const suggestions = suggestionsFor(studied, lab);
  if (suggestions.length === 0) return null;
  const run = actions?.scenario?.run;
  return (
    <Section title="What to try next">
      <ul class="suggestions">
        {suggestions.map(({ text, study, editLinks = [] }) => {
          const spec = study && specWith(studied.findings, studied.point, study);
          return (
            <li key={text}>
              <p>{text}</p>
              {spec && run && <button onClick={() => run(spec)}>Try it</button>}
              {spec && !actions && <CommandLine spec={spec} />}
              <EditLinks editLinks={editLinks} actions={actions} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
