import type { Session } from "../../net/session";
import type { Entry, Scenario, View } from "./wire";

export function Battles({ session, scenario }: { session: Session<View, Entry>; scenario: Scenario }) {
  return (
    <p>
      {scenario.title}: {session.picture.value.view.prompt.text}
    </p>
  );
}
