/** A study's answer, and then why. The same page is the file that `--report` writes and the end of a run in the lab. */
import { useSignal, type Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Select } from "../ui/Fields";
import { CurrentGame } from "../ui/RuleBook";
import type { ScenarioInfo } from "../wire";
import { counted, formatCount } from "../words";
import { specFor } from "./studySpec";
import { Caveats } from "./Caveats";
import type { LabClient, StudyContext } from "./labClient";
import { gamesText, variantLabel } from "./format";
import { CommandLine, NextSteps, type ReportActions } from "./NextSteps";
import { Endings, FairnessBars, Wins } from "./Outcomes";
import { Section } from "./Section";
import { Curves, Variants } from "./Sweep";
import type { Findings, StudyHeader, Variant } from "./wire";

export function Answer({ of: { answer } }: { of: StudyHeader }) {
  const [, lead = answer, rest] = /^(.*?:)( with .*| the nearest .*)$/s.exec(answer) ?? [];
  return (
    <p class="answer">
      <strong>{lead.replaceAll(" = ", "\u00a0=\u00a0")}</strong>
      {rest}
    </p>
  );
}

function StudyConditions({ findings }: { findings: Findings }) {
  const changes = [
    ...Object.entries(findings.settings).map(([key, value]) => `${key} = ${value}`),
    ...Object.entries(findings.armies).map(([seat, file]) => `${seat}’s army from ${file}`),
  ];
  const { progress, levels } = findings;
  return (
    <>
      {progress && (
        <p class="note">
          This study was stopped after {formatCount(progress.games)} of {formatCount(progress.planned)} games with{" "}
          {levels[progress.level]?.bots_text}. What follows is from what was played.
        </p>
      )}
      {findings.warnings.length > 0 && (
        <p class="note">Mind {counted(findings.warnings.length, "warning")}, under “What this rests on”.</p>
      )}
      {changes.length > 0 && <p>Changed for every game: {changes.join("; ")}.</p>}
    </>
  );
}

function Watch({
  findings,
  point,
  game,
  actions,
}: StudyContext & { game: Signal<number>; actions?: ReportActions | undefined }) {
  return (
    <Section title="Watch a game again">
      <p>
        Every game can be played again from its number, with all its secrets shown.
        {!actions && " This command writes it as a page like this one."}
      </p>
      <div class="row">
        <label>
          Game{" "}
          <input
            type="number"
            min={1}
            value={game.value || ""}
            onInput={({ currentTarget }) => (game.value = Math.max(0, Math.floor(Number(currentTarget.value))))}
          />
        </label>
        {actions ? (
          <button onClick={() => actions.watch(point, game.value || 1)}>Watch it</button>
        ) : (
          <CommandLine spec={{ ...specFor(findings, point), watch: game.value || 1 }} />
        )}
      </div>
    </Section>
  );
}

function Picker({
  findings,
  among,
  chosen,
}: {
  findings: Findings;
  among: Variant[];
  chosen: Signal<Variant | undefined>;
}) {
  const remarkOn = (point: Variant) =>
    point === findings.proof ? ", on fresh games" : point.notes ? "" : " (no maps)";
  return (
    <label class="picker">
      The rest of this report looks into{" "}
      <Select
        value={among.findIndex((point) => point === chosen.value)}
        options={among.map((point, place) => [place, variantLabel(findings, point) + remarkOn(point)])}
        onChange={(place) => (chosen.value = among[place])}
      />
    </label>
  );
}

/** The variant that the answer speaks of. */
export function bestOf({ proof, points, chosen, reference }: Findings): Variant | undefined {
  return proof ?? points[chosen ?? reference];
}

interface Props {
  findings: Findings;
  scenario: ScenarioInfo;
  lab: LabClient;
  actions?: ReportActions;
  /** Under the answer. */
  children?: ComponentChildren;
}

export function Report({ findings, scenario, lab, actions, children }: Props) {
  const best = bestOf(findings);
  const among = [...findings.points, ...(findings.proof ? [findings.proof] : [])].filter(({ games }) => games > 0);
  const chosen = useSignal(best?.notes ? best : (among.find(({ notes }) => notes) ?? among[0]));
  const [game, watching] = [useSignal(1), useRef<HTMLDivElement>(null)];
  const studied = chosen.value && { findings, scenario, point: chosen.value };
  const showExample = (number: number) => {
    game.value = number;
    if (actions && chosen.value) actions.watch(chosen.value, number);
    else watching.current?.scrollIntoView({ block: "center" });
  };
  return (
    <CurrentGame.Provider value={scenario.game}>
      <article class="report">
        <Answer of={findings} />
        {best && best.games > 0 && <FairnessBars findings={findings} scenario={scenario} point={best} />}
        <StudyConditions findings={findings} />
        {children}
        {best && best.games > 0 && (
          <NextSteps findings={findings} scenario={scenario} point={best} lab={lab} actions={actions} />
        )}
        {studied && findings.vary.length > 0 && (
          <>
            <Curves findings={findings} scenario={scenario} />
            <Variants findings={findings} scenario={scenario} />
            <Picker findings={findings} among={among} chosen={chosen} />
          </>
        )}
        {studied && (
          <>
            {findings.levels.length > 1 && (
              <p class="note">
                The sections below are from the games of {findings.bots_text}. Better players may win in other ways.
              </p>
            )}
            <Wins {...studied} />
            <Endings {...studied} lab={lab} onExample={showExample} />
            {studied.point.notes && <lab.ReportSections {...studied} />}
            <div ref={watching}>
              <Watch {...studied} game={game} actions={actions} />
            </div>
          </>
        )}
        <Caveats findings={findings} books={lab.books} applies={(rule) => lab.applies?.(rule, scenario) ?? true} />
        <footer>
          Hexumpire’s balance lab played {gamesText(findings.games)} of {findings.title} in{" "}
          {findings.seconds.toFixed(1)} s, with {findings.bots_text} and seed {findings.seed_text}. Digest{" "}
          {findings.digest}.
          {findings.levels
            .slice(1)
            .map(({ games, bots_text }) => ` Then it played ${gamesText(games)} with ${bots_text}.`)}
        </footer>
      </article>
    </CurrentGame.Provider>
  );
}
