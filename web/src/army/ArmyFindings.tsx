import { RuleLink } from "../ui/RuleBook";
import { capital } from "../words";
import type { ArmyFinding } from "./armyCheck";

export function ArmyFindings({ findings }: { findings: ArmyFinding[] }) {
  if (findings.length === 0) return null;
  return (
    <ul class="army-findings">
      {findings.map(({ level, message, rule }, index) => (
        <li key={index} class={level === "note" ? "note" : "why"}>
          {level === "note" && <b>Note. </b>}
          {capital(message)} <RuleLink rule={rule} />
        </li>
      ))}
    </ul>
  );
}
