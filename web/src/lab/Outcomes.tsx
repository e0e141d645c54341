/** Who wins, and how. */
import { capital, formatCount } from "../words";
import { Bars } from "./Bars";
import { Curve } from "./Curve";
import { colourOf, fairBand, gamesText, labelOf, levelsOf, NEUTRAL, titleOf, withInterval } from "./format";
import type { StudyContext } from "./labClient";
import type { ReportProps } from "./NextSteps";
import { Section, WideTable } from "./Section";
import type { Estimate } from "./wire";

function barsOf({ findings, scenario }: StudyContext, names: string[], rates: Record<string, Estimate>) {
  return [...new Set(names)].flatMap((name) => {
    const estimate = rates[name];
    const bar = {
      label: labelOf(findings, name),
      aside: findings.bots_by_side[name],
      colour: colourOf(findings, scenario, name),
    };
    return estimate ? [{ ...bar, estimate }] : [];
  });
}

/** The contenders' shares at each level of play, against the band that counts as fair. */
export function FairnessBars(studied: StudyContext) {
  const { findings, point } = studied;
  const band = fairBand(findings);
  const levels = levelsOf(point).map((level) => ({
    ...level,
    bars: barsOf(studied, findings.contenders, level.fairness.shares).map((bar) =>
      point.levels.length > 1 ? { ...bar, aside: undefined } : bar,
    ),
  }));
  const isCrowded =
    findings.contenders.length > 2 &&
    levels.every(({ bars }) => bars.every(({ estimate }) => (estimate.high ?? 1) < 2 * band.middle));
  return (
    <figure class="fairness">
      {levels.map(({ bot, bots_text, fairness, bars }, place) => (
        <div key={bot} class="level">
          <p>
            <b>{place > 0 ? "Better players" : point.levels.length > 1 ? "Beginners" : "The players"}</b>{" "}
            <small>
              {bots_text}, {gamesText(fairness.decided)} with a winner
            </small>
          </p>
          <Bars bars={bars} band={band} most={isCrowded ? 2 * band.middle : 1} />
        </div>
      ))}
      <figcaption>
        Whiskers and brackets are 95% intervals. The green band is within {findings.within} points of even; a fair
        scenario stays there with good players too.
      </figcaption>
    </figure>
  );
}

/** Of all the games, with any that nobody won. */
export function winsBySide(studied: StudyContext) {
  const { seats, draws } = studied.point.rates;
  const drawn = draws.count > 0 ? [{ label: "Nobody", estimate: draws }] : [];
  return [...barsOf(studied, studied.findings.sides, seats), ...drawn];
}

export function Wins(studied: StudyContext) {
  const { findings, point } = studied;
  const { roles, seats_in_roles } = point.rates;
  return (
    <Section title={findings.roles.length > 0 ? "Wins by seat and role" : "Wins by seat"} of={studied}>
      <Bars bars={winsBySide(studied)} most={1} />
      {findings.roles.length > 0 && (
        <>
          <Bars bars={barsOf(studied, findings.roles, roles)} most={1} />
          <WideTable heads={["Wins", ...findings.roles.map((role) => `as ${titleOf(findings, role)}`)]}>
            {Object.entries(seats_in_roles).map(([side, rates]) => (
              <tr key={side}>
                <th>{labelOf(findings, side)}</th>
                {findings.roles.map((role) => (
                  <td key={role}>
                    {rates[role] ? `${withInterval(rates[role])} of ${formatCount(rates[role].of)}` : "never"}
                  </td>
                ))}
              </tr>
            ))}
          </WideTable>
        </>
      )}
    </Section>
  );
}

export function Endings({ lab, onExample, ...studied }: ReportProps & { onExample: (game: number) => void }) {
  const { findings, scenario, point } = studied;
  const bars = [...point.endings]
    .sort((a, b) => b.count - a.count)
    .map((rate) => ({
      label: `${rate.winner ? labelOf(findings, rate.winner) : "Nobody"} won: ${lab.endings[rate.ending] ?? rate.ending}`,
      aside: (
        <button class="link" onClick={() => onExample(rate.example)}>
          as in game {rate.example}
        </button>
      ),
      estimate: rate,
      colour: colourOf(findings, scenario, rate.winner),
    }));
  const marks = point.lengths.map((rate) => ({ at: rate.rounds, estimate: rate }));
  return (
    <Section title="How games end" of={studied}>
      <Bars bars={bars} />
      {marks.length > 1 && (
        <>
          <h3>
            A game lasts {point.mean_rounds.toFixed(1)} {lab.round}s on average
          </h3>
          <Curve
            series={[{ name: "Games", colour: NEUTRAL, marks }]}
            across={`${capital(lab.round)}s played`}
            up="Share of the games"
          />
        </>
      )}
    </Section>
  );
}
