/** How the varied settings move the game. */
import { RuleLink } from "../shell/RuleBook";
import { Curve, type Series } from "./Curve";
import type { Studied } from "./evidence";
import { colourOf, fairBand, grouped, labelOf, POINTS, sideOf, stated, titleOf, variantLabel } from "./figures";
import { Section } from "./Section";
import type { Axis, Findings, Point } from "./wire";

type Props = Omit<Studied, "point">;

const SHADES = ["#1f6b62", "#a2560c", "#5a3d8c", "#25508f", "#a92d20", "#55681c"];

/** Of two, the second has what the first has not. */
function followed({ contenders }: Findings): string[] {
  return contenders.length === 2 ? contenders.slice(0, 1) : contenders;
}

/** A line for each contender, with the other settings held; or of a duel's small grid, one for each of their values. */
function linesAlong({ findings, scenario }: Props, axis: Axis): { series: Series[]; held: string } {
  const others = { ...findings, vary: findings.vary.filter((other) => other !== axis) };
  const played = findings.points.filter((point) => point.fairness.decided > 0);
  const marksOf = (slice: string, contender: string) =>
    played.flatMap((point) => {
      const [at, estimate] = [point.values[axis.key], point.fairness.shares[contender]];
      return variantLabel(others, point) === slice && at !== undefined && estimate ? [{ at, estimate }] : [];
    });
  const slices = [...new Set(played.map((point) => variantLabel(others, point)))];
  const [first = "", ...rest] = followed(findings);
  if (rest.length === 0 && slices.length > 1 && slices.length <= SHADES.length) {
    return {
      series: slices.map((name, rank) => ({ name, colour: SHADES[rank] ?? "", marks: marksOf(name, first) })),
      held: "",
    };
  }
  const reference = findings.points[findings.reference];
  const held = reference ? variantLabel(others, reference) : "";
  const series = followed(findings).map((name) => ({
    name: labelOf(findings, name),
    colour: colourOf(findings, scenario, name),
    marks: marksOf(held, name),
  }));
  return { series, held };
}

export function Curves(props: Props) {
  const { findings } = props;
  const [first = "", ...rest] = followed(findings);
  const up = rest.length > 0 ? "Share of the wins" : `Wins of ${titleOf(findings, first)}`;
  return (
    <>
      {findings.vary.map((axis) => {
        const { series, held } = linesAlong(props, axis);
        return (
          series.some(({ marks }) => marks.length > 0) && (
            <Section key={axis.key} title={`What ${axis.key} does`} of={props}>
              <p>
                {axis.help}. <RuleLink rule={axis.rule} /> {held && `Here with ${held}.`}
              </p>
              <Curve series={series} across={axis.key} up={up} band={fairBand(findings)} own={axis.own} />
            </Section>
          )
        );
      })}
    </>
  );
}

const VERDICTS = { even: "fair", uneven: "not fair", leans: "borderline", unsure: "too few games" };

export function Variants({ findings }: Props) {
  const shown = followed(findings);
  const reference = findings.points[findings.reference];
  const remark = (point: Point) =>
    point === findings.proof
      ? "on fresh games"
      : point !== reference
        ? ""
        : findings.reference_is_own
          ? "as it stands"
          : "the reference";
  const best = findings.proof ?? findings.points[findings.chosen ?? -1];
  return (
    <Section title="Every variant" of={{ findings }}>
      <p>
        Each variant was played on the same seeds, so a change from{" "}
        {findings.reference_is_own ? "the scenario as it stands" : "the first"} is measured game by game, over those
        that both played. It is in percentage points, and bold where its interval leaves out 0.
      </p>
      <div class="wide-table" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {[
                ...findings.vary.map(({ key }) => key),
                "Games",
                ...shown.map((name) => `${labelOf(findings, name)} won`),
                "Verdict",
              ].map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...findings.points, ...(findings.proof ? [findings.proof] : [])].map((point, row) => (
              <tr key={row} class={point === best ? "chosen" : undefined}>
                {findings.vary.map(({ key }) => (
                  <th key={key}>{point.values[key]}</th>
                ))}
                <td>
                  {grouped(point.games)}{" "}
                  {point.rates.draws.count > 0 && <small>{grouped(point.rates.draws.count)} drawn</small>}
                </td>
                {shown.map((name) => {
                  const [share, change] = [point.fairness.shares[name], point.change?.[name]];
                  return (
                    <td key={name}>
                      {share && point.fairness.decided > 0 ? stated(share) : "–"}{" "}
                      {change && (
                        <small class={sideOf(change, 0) === 0 ? "change" : "change sure"}>
                          {stated(change, POINTS)}
                        </small>
                      )}
                    </td>
                  );
                })}
                <td>
                  {VERDICTS[point.fairness.verdict]} <small>{remark(point)}</small>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
