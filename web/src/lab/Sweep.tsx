/** How the varied settings move the game. */
import { RuleLink } from "../ui/RuleBook";
import { formatCount } from "../words";
import { Curve, type Series } from "./Curve";
import {
  allVariants,
  colourOf,
  fairBand,
  intervalSide,
  labelOf,
  levelsOf,
  POINTS,
  titleOf,
  variantLabel,
  withInterval,
} from "./format";
import type { StudyContext } from "./labClient";
import { Section, WideTable } from "./Section";
import type { Axis, Findings, Variant } from "./wire";

type Props = Omit<StudyContext, "point">;

const SHADES = ["#1f6b62", "#a2560c", "#5a3d8c", "#25508f", "#a92d20", "#55681c"];

/** The contenders to draw. Of two, the second's share follows from the first's. */
function followed({ contenders }: Findings): string[] {
  return contenders.length === 2 ? contenders.slice(0, 1) : contenders;
}

/** A line for each contender, with the other settings held; or of a duel's small grid, one for each of their values. */
function linesAlong(
  { findings, scenario }: Props,
  axis: Axis,
): { series: Series[]; held: string; isByLevel?: boolean } {
  const others = { ...findings, vary: findings.vary.filter((other) => other !== axis) };
  const played = findings.points.filter((point) => point.fairness.decided > 0);
  const marksOf = (slice: string, contender: string, level = 0) =>
    played.flatMap((point) => {
      const fairness = point.levels[level]?.fairness;
      const [at, estimate] = [point.values[axis.key], fairness?.decided ? fairness.shares[contender] : undefined];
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
  if (rest.length === 0 && findings.levels.length > 1) {
    const byLevel = findings.levels.map(({ bots_text: name }, level) => ({
      name,
      colour: level === 0 ? colourOf(findings, scenario, first) : (SHADES[level + 1] ?? ""),
      marks: marksOf(held, first, level),
    }));
    return { series: byLevel.filter(({ marks }) => marks.length > 0), held, isByLevel: true };
  }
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
        const { series, held, isByLevel } = linesAlong(props, axis);
        return (
          series.some(({ marks }) => marks.length > 0) && (
            <Section key={axis.key} title={`What ${axis.key} does`} of={isByLevel ? undefined : props}>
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

const VERDICTS = { fair: "fair", unfair: "not fair", depends_on_skill: "depends on skill", unsure: "unsure" };

/** A variant's games at one level. Only the first level's are compared with the reference's. */
function LevelCells({ findings, point, place }: { findings: Findings; point: Variant; place: number }) {
  const { games, rates, fairness, bot } = point.levels[place] ?? { ...point, bot: "" };
  return (
    <>
      <td>
        {formatCount(games)} {point.levels.length > 1 && <small>{bot}</small>}{" "}
        {rates.draws.count > 0 && <small>{formatCount(rates.draws.count)} drawn</small>}
      </td>
      {followed(findings).map((name) => {
        const [share, change] = [fairness.shares[name], place === 0 ? point.change?.[name] : undefined];
        return (
          <td key={name}>
            {share && fairness.decided > 0 ? withInterval(share) : "–"}{" "}
            {change && (
              <small class={intervalSide(change, 0) === 0 ? "change" : "change sure"}>
                {withInterval(change, POINTS)}
              </small>
            )}
          </td>
        );
      })}
    </>
  );
}

export function Variants({ findings }: Props) {
  const winners = followed(findings).map((name) => `${labelOf(findings, name)} won`);
  const reference = findings.points[findings.reference];
  const remark = (point: Variant) =>
    point === findings.proof
      ? "on fresh games"
      : point !== reference
        ? ""
        : findings.reference_is_own
          ? "as it stands"
          : "the reference";
  const best = findings.proof ?? findings.points[findings.chosen ?? -1];
  return (
    <Section title="Every variant" of={findings.levels.length > 1 ? undefined : { findings }}>
      <p>
        Each variant was played on the same seeds, so a change from{" "}
        {findings.reference_is_own ? "the scenario as it stands" : "the first"} is measured game by game, over those
        that both played. It is in percentage points, and bold where its interval leaves out 0.
        {findings.levels.length > 1 && " Better players are slow, so they spent their games on the likeliest variants."}
      </p>
      <WideTable heads={[...findings.vary.map(({ key }) => key), "Games", ...winners, "Verdict"]}>
        {allVariants(findings).flatMap((point, row) => {
          const rows = Math.max(1, levelsOf(point).length);
          return Array.from({ length: rows }, (_, place) => (
            <tr
              key={`${row} ${place}`}
              class={[point === best && "chosen", place > 0 && "further-level"].filter(Boolean).join(" ")}
            >
              {findings.vary.map(({ key }) =>
                place === 0 ? <th key={key}>{point.values[key]}</th> : <td key={key} />,
              )}
              <LevelCells findings={findings} point={point} place={place} />
              <td>
                {place === 0 && (
                  <>
                    {VERDICTS[point.verdict]} <small>{remark(point)}</small>
                  </>
                )}
              </td>
            </tr>
          ));
        })}
      </WideTable>
    </Section>
  );
}
