/** Keeps the referee's word on a list that is being changed. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { asRefusal, type Refusal } from "../net/api";
import type { BuilderProps, CheckedArmy, Finding, Row } from "../drafts/wire";
import { lineOf } from "./csv";

export type CheckArmy = BuilderProps["check"];

const PAUSE_MS = 200;

export interface ArmyCheck {
  /** The latest reply, which is about an earlier list unless `isFresh`. */
  checked: CheckedArmy | undefined;
  isFresh: boolean;
  /** Why this list could not be checked. */
  error: Refusal | undefined;
  retry: () => void;
}

/** Asks once the list has been still for a moment, and again if `terms` change. An overtaken reply is dropped. */
export function useArmyCheck(csv: string, check: CheckArmy, terms: unknown): ArmyCheck {
  const reply = useSignal<{ csv: string; terms: unknown; checked?: CheckedArmy; error?: Refusal } | null>(null);
  const attempt = useSignal(0);
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      check(csv).then(
        (checked) => wanted && (reply.value = { csv, terms, checked }),
        (error: unknown) => wanted && (reply.value = { csv, terms, error: asRefusal(error) }),
      );
    const timer = setTimeout(() => void ask(), reply.peek() ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [csv, terms, attempt.value]);
  const latest = reply.value;
  const isAnswered = latest?.csv === csv && latest.terms === terms;
  return {
    checked: latest?.checked,
    isFresh: isAnswered && !latest.error,
    error: isAnswered ? latest.error : undefined,
    retry: () => {
      reply.value = null;
      attempt.value++;
    },
  };
}

export type ArmyFinding = Pick<Finding, "level" | "message" | "rule">;

const SKIPPED: ArmyFinding = {
  level: "error",
  message: "this row is left out, as it reads like a heading, a total or nothing: give it another name",
  rule: "",
};

/** Sorts the findings on `csvOf(rows)` into those of each row and those of the whole list. */
export function findingsByRow(
  { findings, lines }: CheckedArmy,
  rows: Row[],
): { byRow: ArmyFinding[][]; general: ArmyFinding[] } {
  const own = rows.map((_, index) => lineOf(index));
  return {
    byRow: own.map((line) => {
      const found = findings.filter((finding) => finding.line === line);
      return found.length > 0 || lines.includes(line) || lines.length === 0 ? found : [SKIPPED];
    }),
    general: findings.filter(({ line }) => !own.includes(line)),
  };
}
