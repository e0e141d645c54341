/** A report's caveats: ignored abilities, warnings, and the rules that are our own rulings. */
import { useLoaded } from "../ui/hooks";
import { CurrentGame, openBook, RuleLink } from "../ui/RuleBook";
import type { ReportProps } from "./NextSteps";
import { Section, WideTable } from "./Section";

const KINDS = { ours: "Ours", partly: "Partly ours", unconfirmed: "Unconfirmed" } as const;

function Rulings({ game, applies }: { game: string; applies: (rule: string) => boolean }) {
  const { value: book } = useLoaded(() => openBook(game), game);
  const chapters = book?.rulings.filter(({ ours, partly, unconfirmed }) =>
    [...ours, ...partly, ...unconfirmed].some(applies),
  );
  return (
    <CurrentGame.Provider value={game}>
      <WideTable look="rulings" heads={[`The ${game} rules`, ...Object.values(KINDS)]}>
        {chapters?.map((chapter) => (
          <tr key={chapter.heading}>
            <th>{chapter.heading}</th>
            {(Object.keys(KINDS) as (keyof typeof KINDS)[]).map((kind) => (
              <td key={kind}>
                {chapter[kind].map((rule) => (
                  <RuleLink key={rule} rule={rule} />
                ))}
              </td>
            ))}
          </tr>
        ))}
      </WideTable>
    </CurrentGame.Provider>
  );
}

export function Caveats({ findings: { warnings }, scenario, lab }: Omit<ReportProps, "point">) {
  const ignored = warnings.filter((warning) => warning.includes("an ability that does nothing"));
  const others = warnings.filter((warning) => !ignored.includes(warning));
  const list = (lines: string[]) => (
    <ul class="stack">
      {lines.map((line) => (
        <li key={line} class="note">
          {line}
        </li>
      ))}
    </ul>
  );
  return (
    <Section title="What this rests on">
      <h3>Abilities that were ignored</h3>
      {ignored.length > 0 ? list(ignored) : <p>None: the referee knew every ability in the armies.</p>}
      {others.length > 0 && <h3>Warnings</h3>}
      {others.length > 0 && list(others)}
      <h3>Rules that are our own rulings</h3>
      <p>
        Where the published rules are silent we have ruled, and a few we could not confirm from a source. If your table
        plays one of these otherwise, its results may differ. Each number opens its rule.
      </p>
      {lab.books.map((game) => (
        <Rulings key={game} game={game} applies={(rule) => lab.applies?.(rule, scenario) ?? true} />
      ))}
    </Section>
  );
}
