import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Session } from "../net/session";
import { timeLeft } from "../words";

/** In milliseconds, at this moment. */
export function remainingOn(session: Session, key: string | null): number | undefined {
  const timer = session.picture.value.clock.timers.find((candidate) => candidate.key === key);
  return timer && timer.remaining_ms - (timer.running ? performance.now() - session.clockReadAt : 0);
}

/** The time left on one of the referee's timers, counted down between pictures. */
export function Countdown({ session, timer: key }: { session: Session; timer: string }) {
  const ticks = useSignal(0);
  const remaining = remainingOn(session, key);
  useEffect(() => {
    const ticking = setInterval(() => ticks.value++, 500);
    return () => clearInterval(ticking);
  }, []);
  if (remaining === undefined) return null;
  return (
    <span role="timer" data-ticks={ticks.value}>
      {timeLeft(remaining)}
    </span>
  );
}
