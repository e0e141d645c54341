/** A list's points against the limit, and whether the referee allows it. */
import { Glyph } from "../art/Glyph";
import { ErrorMessage } from "../ui/ErrorMessage";
import { counted } from "../words";
import type { ArmyCheck } from "./armyCheck";
import type { BuilderProps } from "./builderState";
import { totalOf } from "./rows";

interface Props extends Pick<BuilderProps, "armyClient" | "scenario" | "rows"> {
  armyCheck: ArmyCheck;
  isAllowed: boolean;
}

function CheckStatus({ armyCheck, isAllowed }: Pick<Props, "armyCheck" | "isAllowed">) {
  if (armyCheck.error) return <span class="tag">Not checked</span>;
  if (!armyCheck.isFresh) return <span class="tag">Checking…</span>;
  return (
    <span class={isAllowed ? "tag allowed" : "tag barred"}>
      <Glyph name={isAllowed ? "tick" : "close"} /> {isAllowed ? "Allowed" : "Not allowed"}
    </span>
  );
}

export function PointsSummary({ armyClient, scenario, rows, armyCheck, isAllowed }: Props) {
  const [{ words }, total] = [armyClient, totalOf(armyClient, scenario, rows)];
  const { figures, points } = (armyCheck.isFresh && armyCheck.checked) || total;
  const limit = armyCheck.checked?.limit ?? 0;
  return (
    <div class={limit > 0 && points > limit ? "points-summary over" : "points-summary"}>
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
        {(total.figures > 0 || figures > 0) && <CheckStatus armyCheck={armyCheck} isAllowed={isAllowed} />}
      </p>
      {limit > 0 && (
        <span class="level" aria-hidden="true">
          <i style={{ width: `${Math.min(100, (100 * points) / limit)}%` }} />
        </span>
      )}
    </div>
  );
}

export function CheckError({ armyCheck: { error, retry } }: { armyCheck: ArmyCheck }) {
  if (!error) return null;
  return (
    <div class="unchecked">
      <ErrorMessage refusal={error} />
      <button onClick={retry}>Check again</button>
    </div>
  );
}
