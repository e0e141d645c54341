import type { Session } from "../../net/session";
import { Countdown } from "../../shell/Clock";
import type { View } from "./wire";

/** When the deadline falls, and what it will do. `session` is the campaign's. */
export function Deadline({ session }: { session: Session }) {
  const { deadline_timer, when_late } = session.picture.value.view as View;
  if (!deadline_timer) return null;
  return (
    <p class="aside">
      The deadline is in <Countdown session={session} timer={deadline_timer} />. {when_late}
    </p>
  );
}
