/** Each nation's score through the campaign, with the umpire's corrections. */
import type { Entry, View } from "./wire";

export interface ScoreMark {
  /** A whole number at the end of that turn, and half way through the turn for a correction. */
  turn: number;
  score: number;
  isCorrection: boolean;
}

export function scoreHistory({ past_scores, nations }: View, log: Entry[], nation: string): ScoreMark[] {
  const corrections = new Map<number, number>();
  for (const { turn = 1, detail } of log) {
    if (detail?.nation === nation && detail.score !== undefined) corrections.set(turn, detail.score);
  }
  // An older log does not give its corrections, but one in this turn shows in the score itself.
  const now = nations.find(({ id }) => id === nation)?.score ?? 0;
  if (now === (past_scores.at(-1)?.[nation] ?? 0)) corrections.delete(past_scores.length + 1);
  else corrections.set(past_scores.length + 1, now);
  return [
    ...past_scores.map((scores, index) => ({ turn: index + 1, score: scores[nation] ?? 0, isCorrection: false })),
    ...[...corrections].map(([turn, score]) => ({ turn: turn - 0.5, score, isCorrection: true })),
  ].sort((one, other) => one.turn - other.turn);
}
