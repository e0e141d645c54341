/** A study's answer, and then why. The same page is the file that `--report` writes and the end of a run in the lab. */
import { useSignal, type Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { CurrentGame } from "../shell/RuleBook";
import { counted } from "../words";
import { asCommand, askingFor, type Asking } from "./asking";
import { Caveats } from "./Caveats";
import type { LabClient, Studied } from "./evidence";
import { gamesText, grouped, variantLabel } from "./figures";
import { Endings, Scales, Wins } from "./Outcomes";
import { Section } from "./Section";
import { suggestionsFor } from "./suggestions";
import { Curves, Variants } from "./Sweep";
import type { Billed, Findings, Heading, Point } from "./wire";

/** Runs another study or watches a game. A report that is a file cannot, and shows the command instead. */
type OnAsk = ((asking: Asking) => void) | undefined;

function Ask({ asking, label, onAsk }: { asking: Asking; label: string; onAsk: OnAsk }) {
  return onAsk ? (
    <button onClick={() => onAsk(asking)}>{label}</button>
  ) : (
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

export function Answer({ of: { answer } }: { of: Heading }) {
  const [, lead = answer, rest] = /^(.*?:)( with .*| the nearest .*)$/s.exec(answer) ?? [];
  return (
    <p class="answer">
      <strong>{lead.replaceAll(" = ", "\u00a0=\u00a0")}</strong>
      {rest}
    </p>
  );
}

function Circumstances({ findings }: { findings: Findings }) {
  const changes = [
    ...Object.entries(findings.settings).map(([key, value]) => `${key} = ${value}`),
    ...Object.entries(findings.armies).map(([seat, file]) => `${seat}’s army from ${file}`),
  ];
  const { progress, levels } = findings;
  return (
    <>
      {progress && (
        <p class="note">
          This study was stopped after {grouped(progress.games)} of {grouped(progress.planned)} games with{" "}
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

function Suggestions({ lab, onAsk, ...studied }: Studied & { lab: LabClient; onAsk: OnAsk }) {
  const asked = askingFor(studied.findings, studied.point);
  const suggestions = suggestionsFor(studied, lab);
  if (suggestions.length === 0) return null;
  return (
    <Section title="What to try next">
      <ul class="suggestions">
        {suggestions.map(({ text, study }) => (
          <li key={text}>
            <p>{text}</p>
            {study && <Ask asking={{ ...asked, ...study }} label="Try it" onAsk={onAsk} />}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Watch({ findings, point, game, onAsk }: Studied & { game: Signal<number>; onAsk: OnAsk }) {
  return (
    <Section title="Watch a game again">
      <p>
        Every game can be played again from its number, with all its secrets shown.
        {!onAsk && " This command writes it as a page like this one."}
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
        <Ask asking={{ ...askingFor(findings, point), watch: game.value || 1 }} label="Watch it" onAsk={onAsk} />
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
  among: Point[];
  chosen: Signal<Point | undefined>;
}) {
  return (
    <label class="picker">
      The rest of this report looks into{" "}
      <select
        value={among.findIndex((point) => point === chosen.value)}
        onChange={({ currentTarget }) => (chosen.value = among[currentTarget.selectedIndex])}
      >
        {among.map((point, place) => (
          <option key={place} value={place}>
            {variantLabel(findings, point)}
            {point === findings.proof ? ", on fresh games" : point.notes ? "" : " (no maps)"}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The variant that the answer speaks of. */
export function bestOf({ proof, points, chosen, reference }: Findings): Point | undefined {
  return proof ?? points[chosen ?? reference];
}

interface Props {
  findings: Findings;
  scenario: Billed;
  lab: LabClient;
  onAsk?: OnAsk;
  /** Under the answer. */
  children?: ComponentChildren;
}

export function Report({ findings, scenario, lab, onAsk, children }: Props) {
  const best = bestOf(findings);
  const among = [...findings.points, ...(findings.proof ? [findings.proof] : [])].filter(({ games }) => games > 0);
  const chosen = useSignal(best?.notes ? best : (among.find(({ notes }) => notes) ?? among[0]));
  const [game, watching] = [useSignal(1), useRef<HTMLDivElement>(null)];
  const studied = chosen.value && { findings, scenario, point: chosen.value };
  const showExample = (number: number) => {
    game.value = number;
    if (onAsk) onAsk({ ...askingFor(findings, chosen.value), watch: number });
    else watching.current?.scrollIntoView({ block: "center" });
  };
  return (
    <CurrentGame.Provider value={scenario.game}>
      <article class="report">
        <Answer of={findings} />
        {best && best.games > 0 && <Scales findings={findings} scenario={scenario} point={best} />}
        <Circumstances findings={findings} />
        {children}
        {best && best.games > 0 && (
          <Suggestions findings={findings} scenario={scenario} point={best} lab={lab} onAsk={onAsk} />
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
            {studied.point.notes && <lab.Evidence {...studied} />}
            <div ref={watching}>
              <Watch {...studied} game={game} onAsk={onAsk} />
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
