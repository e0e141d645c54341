import type { Session } from "../../net/session";
import { CampaignMap } from "./Map";
import type { Entry, Scenario, View } from "./wire";

export function Table({ session, scenario }: { session: Session<View, Entry>; scenario: Scenario }) {
  return <CampaignMap scenario={scenario} view={session.picture.value.view} />;
}
