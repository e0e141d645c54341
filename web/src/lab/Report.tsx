/** A study's answer, and then why. The same page is the file that `--report` writes and the end of a run in the lab. */
import { useSignal, type Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Input, Select } from "../ui/Fields";
import { CurrentGame } from "../ui/RuleBook";
import { counted, formatCount } from "../words";
import { Caveats } from "./Caveats";
import { allVariants, gamesText, variantLabel } from "./format";
import { CommandLine, NextSteps, type ReportProps } from "./NextSteps";
import { Endings, FairnessBars, Wins } from "./Outcomes";
import { Section } from "./Section";
import { specFor } from "./studySpec";
import { Curves, Variants } from "./Sweep";
import type { Findings, StudyHeader, Variant } from "./wire";

function Answer({ of: { answer } }: { of: StudyHeader }) {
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

function Watch({ findings, point, game, actions }: ReportProps & { game: Signal<number> }) {
  const choose = (text: string) => (game.value = Math.max(0, Math.floor(Number(text))));
  return (
    <Section title="Watch a game again">
      <p>
        Every game can be played again from its number, with all its secrets shown.
        {!actions && " This command writes it as a page like this one."}
      </p>
      <div class="row">
        <label>
          Game <Input type="number" min={1} value={game.value || ""} onText={choose} />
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

const playedVariants = (findings: Findings) => allVariants(findings).filter(({ games }) => games > 0);

function Picker({ findings, chosen }: { findings: Findings; chosen: Signal<Variant | undefined> }) {
  const among = playedVariants(findings);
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

interface Props extends Omit<ReportProps, "point"> {
  /** Under the answer. */
  children?: ComponentChildren;
}

export function Report({ children, ...report }: Props) {
  const { findings, scenario, lab, actions } = report;
  const best = bestOf(findings);
  const among = playedVariants(findings);
  const chosen = useSignal(best?.notes ? best : (among.find(({ notes }) => notes) ?? among[0]));
  const [game, watching] = [useSignal(1), useRef<HTMLDivElement>(null)];
  const studied = chosen.value && { ...report, point: chosen.value };
  const showExample = (number: number) => {
    game.value = number;
    if (actions && chosen.value) actions.watch(chosen.value, number);
    else watching.current?.scrollIntoView({ block: "center" });
  };
  return (
    <CurrentGame.Provider value={scenario.game}>
      <article class="report">
        <Answer of={findings} />
        {best && best.games > 0 && <FairnessBars {...report} point={best} />}
        <StudyConditions findings={findings} />
        {children}
        {best && best.games > 0 && <NextSteps {...report} point={best} />}
        {studied && findings.vary.length > 0 && (
          <>
            <Curves {...report} />
            <Variants {...report} />
            <Picker findings={findings} chosen={chosen} />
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
            <Endings {...studied} onExample={showExample} />
            {studied.point.notes && <lab.ReportSections {...studied} />}
            <div ref={watching}>
              <Watch {...studied} game={game} />
            </div>
          </>
        )}
        <Caveats {...report} />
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
