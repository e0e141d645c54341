import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Session } from "../net/session";
import { timeLeft } from "../words";

/** The time left on one of the referee's timers, counted down between pictures. */
export function Countdown({ session, timer: key }: { session: Session; timer: string }) {
  const now = useSignal(performance.now());
  const timer = session.picture.value.clock.timers.find((candidate) => candidate.key === key);
  useEffect(() => {
    const ticking = setInterval(() => (now.value = performance.now()), 500);
    return () => clearInterval(ticking);
  }, []);
  if (!timer) return null;
  const passed = timer.running ? Math.max(0, now.value - session.clockRead) : 0;
  return <span role="timer">{timeLeft(timer.remaining_ms - passed)}</span>;
}
