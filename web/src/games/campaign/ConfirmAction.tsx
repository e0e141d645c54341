import type { Session } from "../../net/session";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { meaningOf } from "./staleness";

interface Props {
  /** The campaign's own, and not a battle's. */
  session: Session;
  choice: { action: string; label: string };
  warning: string;
  onDone?: () => void;
}

/** Asks before it posts. The question closes once the action would mean something else, and a late yes does nothing. */
export function ConfirmAction({ session, choice: { action, label }, warning, onDone }: Props) {
  const seen = session.picture.value;
  const post = async () => {
    if (await session.confirm(action, seen)) onDone?.();
  };
  return (
    <ConfirmButton label={label} warning={warning} about={meaningOf(action, seen)} onConfirm={() => void post()} />
  );
}
