import type { Session } from "../../net/session";
import { ConfirmButton } from "../../ui/ConfirmButton";
import type { LogEntry } from "../../wire";
import { stateBehind } from "./status";

interface Props<View, Entry extends LogEntry> {
  /** The campaign's own, and not a battle's. */
  session: Session<View, Entry>;
  choice: { action: string; label: string };
  warning: string;
  onDone?: () => void;
}

/** Asks before it posts. The question closes once the action would mean something else, and a late yes does nothing. */
export function ConfirmAction<View, Entry extends LogEntry>(props: Props<View, Entry>) {
  const { session, choice, warning, onDone } = props;
  const { action, label } = choice;
  const seen = session.picture.value;
  const post = async () => {
    if (await session.confirm(action, seen)) onDone?.();
  };
  return (
    <ConfirmButton label={label} warning={warning} about={stateBehind(action, seen)} onConfirm={() => void post()} />
  );
}
