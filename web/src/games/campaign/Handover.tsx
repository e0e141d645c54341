import { ConfirmButton } from "../../ui/ConfirmButton";
import { ErrorMessage } from "../../ui/ErrorMessage";
import type { GameProps } from "./controller";
import { Deadline } from "./Deadline";

export const HANDING_OVER = "It plays your side from now on. You can take over again, unless the battle has ended.";

/** Hands a seat in that battle to the computer, or takes it back. */
export function Handover({ session, battle }: Pick<GameProps, "session"> & { battle: number }) {
  const { choices } = session.picture.value.view;
  const choice = choices.find((each) => each.battle === battle && ["auto", "manual"].includes(each.verb));
  if (!choice) return null;
  const post = () => void session.act(choice.action);
  return (
    <>
      {choice.verb === "auto" ? (
        <ConfirmButton label={choice.label} warning={HANDING_OVER} onConfirm={post} />
      ) : (
        <button onClick={post}>{choice.label}</button>
      )}
      <Deadline session={session} />
      <ErrorMessage refusal={session.refusal.value} />
    </>
  );
}
