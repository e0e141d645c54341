/** A list's points against the limit, and whether the referee allows it. */
import { Glyph } from "../art/Glyph";
import { ErrorMessage } from "../shell/RuleBook";
import { counted } from "../words";
import type { Lists } from "./armoury";
import type { Checking } from "./checking";

interface Props {
  words: Lists["words"];
  checking: Checking;
  /** Stands in until the referee has answered. */
  total: { figures: number; points: number };
  isAllowed: boolean;
}

function Ruling({ checking, isAllowed }: Pick<Props, "checking" | "isAllowed">) {
  if (checking.error) return <span class="tag">Not checked</span>;
  if (!checking.isFresh) return <span class="tag">Checking…</span>;
  return (
    <span class={isAllowed ? "tag allowed" : "tag barred"}>
      <Glyph name={isAllowed ? "tick" : "close"} /> {isAllowed ? "Allowed" : "Not allowed"}
    </span>
  );
}

export function Tally({ words, checking, total, isAllowed }: Props) {
  const { figures, points } = (checking.isFresh && checking.checked) || total;
  const limit = checking.checked?.limit ?? 0;
  return (
    <div class={limit > 0 && points > limit ? "tally over" : "tally"}>
      <p role="status">
        <span>
          <strong>
            {points}
            {limit > 0 && ` of ${limit}`} {words.points}
          </strong>{" "}
          <small>
            {limit > 0 && `${Math.abs(limit - points)} ${points > limit ? "over" : "left"}, `}
            {counted(figures, words.figure)}
          </small>
        </span>{" "}
        {(total.figures > 0 || figures > 0) && <Ruling checking={checking} isAllowed={isAllowed} />}
      </p>
      {limit > 0 && (
        <span class="level" aria-hidden="true">
          <i style={{ width: `${Math.min(100, (100 * points) / limit)}%` }} />
        </span>
      )}
    </div>
  );
}

export function Unchecked({ checking: { error, retry } }: { checking: Checking }) {
  if (!error) return null;
  return (
    <div class="unchecked">
      <ErrorMessage refusal={error} />
      <button onClick={retry}>Check again</button>
    </div>
  );
}
