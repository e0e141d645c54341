/** Has the referee check a list, again after each change. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { CheckedArmy, Content, Finding, Row } from "../drafts/wire";
import { asRefusal, type Refusal } from "../net/api";
import type { ScenarioInfo } from "../wire";
import type { CsvLayout } from "./armyClient";
import { csvOf, lineOf } from "./csv";

export type CheckArmy = (list: Content, file?: string) => Promise<CheckedArmy>;

const PAUSE_MS = 200;
const NONE: ReturnType<typeof findingsByRow> = { byRow: [], general: [] };

/** Asks once the list has been still for a moment, and again if `scenario` changes. An overtaken reply is dropped. */
export function useArmyCheck(layout: CsvLayout, rows: Row[], check: CheckArmy, scenario: ScenarioInfo) {
  const csv = csvOf(layout, rows);
  const reply = useSignal<{ csv: string; scenario: ScenarioInfo; checked?: CheckedArmy; error?: Refusal } | null>(null);
  const attempt = useSignal(0);
  useEffect(() => {
    let isCurrent = true;
    const ask = () =>
      check(csv).then(
        (checked) => isCurrent && (reply.value = { csv, scenario, checked }),
        (error: unknown) => isCurrent && (reply.value = { csv, scenario, error: asRefusal(error) }),
      );
    const timer = setTimeout(() => void ask(), reply.peek() ? PAUSE_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [csv, scenario, attempt.value]);
  const latest = reply.value;
  const isAnswered = latest?.csv === csv && latest.scenario === scenario;
  const [isFresh, error] = [isAnswered && !latest.error, isAnswered ? latest.error : undefined];
  // While a change is being checked, the last findings keep their places, so that nothing moves under the thumb.
  const shown = useRef(NONE);
  if (isFresh && latest?.checked) shown.current = findingsByRow(latest.checked, rows);
  else if (error) shown.current = NONE;
  else if (shown.current.byRow.length !== rows.length) shown.current = { ...shown.current, byRow: [] };
  return {
    ...shown.current,
    /** The latest reply, which is about an earlier list unless `isFresh`. */
    checked: latest?.checked,
    isFresh,
    error,
    clear: () => (shown.current = NONE),
    retry: () => {
      reply.value = null;
      attempt.value++;
    },
  };
}

export type ArmyCheck = ReturnType<typeof useArmyCheck>;
export type ArmyFinding = Pick<Finding, "level" | "message" | "rule">;

export const isFault = ({ level }: ArmyFinding) => level !== "note";

const SKIPPED: ArmyFinding = {
  level: "error",
  message: "this row is left out, as it reads like a heading, a total or nothing: give it another name",
  rule: "",
};

/** Sorts the findings on `csvOf(rows)` into those of each row and those of the whole list. */
export function findingsByRow({ findings, lines }: CheckedArmy, rows: Row[]) {
  const own = rows.map((_, index) => lineOf(index));
  return {
    byRow: own.map((line): ArmyFinding[] => {
      const found = findings.filter((finding) => finding.line === line);
      return found.length > 0 || lines.includes(line) || lines.length === 0 ? found : [SKIPPED];
    }),
    general: findings.filter(({ line }) => !own.includes(line)),
  };
}
