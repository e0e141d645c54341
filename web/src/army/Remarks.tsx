import { RuleLink } from "../shell/RuleBook";
import { capital } from "../words";
import type { Remark } from "./checking";

export function Remarks({ remarks }: { remarks: Remark[] }) {
  if (remarks.length === 0) return null;
  return (
    <ul class="remarks">
      {remarks.map(({ level, message, rule }, index) => (
        <li key={index} class={level === "note" ? "note" : "why"}>
          {level === "note" && <b>Note. </b>}
          {capital(message)} <RuleLink rule={rule} />
        </li>
      ))}
    </ul>
  );
}
