/** What to try next: each piece of advice with its study, and with the way to what it would change. */
import type { StudioTarget } from "../net/links";
import { asCommand, askingWith, type Asking } from "./asking";
import type { LabClient, Studied } from "./evidence";
import type { Lead } from "./leads";
import { Section } from "./Section";
import { suggestionsFor } from "./suggestions";
import type { Point } from "./wire";

/** What the lab's page can do with a report. One that is a file has none of it, and shows commands instead. */
export interface ReportActions {
  watch: (point: Point, game: number) => void;
  /** Missing if the scenario is gone. */
  scenario?:
    | {
        run: (asking: Asking) => void;
        hashOf: (target: StudioTarget) => string;
        /** The studio makes a copy of it. */
        isBundled: boolean;
      }
    | undefined;
}

export function CommandLine({ asking }: { asking: Asking }) {
  return (
    <code class="command">
      {asCommand(asking)
        .replaceAll(" --", " \n--")
        .split("\n")
        .map((part) => (
          <span key={part}>{part}</span>
        ))}
    </code>
  );
}

function Leads({ leads, actions }: { leads: Lead[]; actions: ReportActions | undefined }) {
  const scenario = actions?.scenario;
  if (leads.length === 0 || (actions && !scenario)) return null;
  if (!scenario) return <small class="leads">To change: {leads.map(({ inFiles }) => inFiles).join("; ")}.</small>;
  return (
    <div class="leads">
      <small>{scenario.isBundled ? "Change it in a copy:" : "Change it in the studio:"}</small>
      {leads.map(({ target, label }) => (
        <a key={label} href={scenario.hashOf(target)}>
          {label}
        </a>
      ))}
    </div>
  );
}

export function NextSteps({
  lab,
  actions,
  ...studied
}: Studied & { lab: LabClient; actions?: ReportActions | undefined }) {
  const suggestions = suggestionsFor(studied, lab);
  if (suggestions.length === 0) return null;
  const run = actions?.scenario?.run;
  return (
    <Section title="What to try next">
      <ul class="suggestions">
        {suggestions.map(({ text, study, leads = [] }) => {
          const asking = study && askingWith(studied.findings, studied.point, study);
          return (
            <li key={text}>
              <p>{text}</p>
              {asking && run && <button onClick={() => run(asking)}>Try it</button>}
              {asking && !actions && <CommandLine asking={asking} />}
              <Leads leads={leads} actions={actions} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
