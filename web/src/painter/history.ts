/** Undo and redo. */

const MOST_STEPS = 200;

export interface History<State> {
  past: State[];
  now: State;
  future: State[];
}

export function begun<State>(now: State): History<State> {
  return { past: [], now, future: [] };
}

export function advanced<State>({ past, now }: History<State>, next: State): History<State> {
  return { past: [...past, now].slice(-MOST_STEPS), now: next, future: [] };
}

export function undone<State>(history: History<State>): History<State> {
  const { past, now, future } = history;
  const before = past.at(-1);
  return before === undefined ? history : { past: past.slice(0, -1), now: before, future: [now, ...future] };
}

export function redone<State>(history: History<State>): History<State> {
  const [after, ...future] = history.future;
  return after === undefined ? history : { past: [...history.past, history.now], now: after, future };
}
