import { Countdown } from "../../shell/Clock";
import type { GameProps } from "./controller";

/** When the deadline falls, and what it will do. */
export function Deadline({ session }: Pick<GameProps, "session">) {
  const { deadline_timer, when_late } = session.picture.value.view;
  if (!deadline_timer) return null;
  return (
    <p class="aside">
      The deadline is in <Countdown session={session} timer={deadline_timer} />. {when_late}
    </p>
  );
}
