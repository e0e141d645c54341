/** A battle in the studio. */
import { fileOf } from "../../../drafts/draft";
import { listAt, textAt } from "../../../drafts/tomlData";
import { armyDestination } from "../../../studio/armies";
import { armiesTab } from "../../../studio/ArmiesTab";
import { fieldNamed } from "../../../studio/deepLink";
import type { ArmyRules } from "../../../studio/ListEditor";
import { settingsTab } from "../../../studio/SettingsTab";
import type { StudioClient } from "../../../studio/studioClient";
import { SIDES } from "../pieces";
import { TroopTable } from "./TroopTable";
import "./editor.css";

export const armyRules: ArmyRules = {
  seats(draft) {
    const named = listAt(fileOf(draft), ["seat"]).map((seat) => textAt(seat, ["name"]));
    return named.length > 0 ? named : [...SIDES];
  },
  limitsOf: (draft) => [fileOf(draft).settings, fileOf(draft).troops],
  validRow: () => ({ type: "spears" }),
};

export const studio: StudioClient = {
  tabs: [
    settingsTab,
    armiesTab(armyRules),
    { id: "troops", title: "Troop table", Page: () => <TroopTable table={["troops"]} />, keys: ["troops"] },
  ],
  layout: { order: "side troops points list terrain settings seat army field".split(" "), comments: {} },
  destinationOf: (target, draft) =>
    target.kind === "troop" ? { tab: "troops", field: fieldNamed(target.name) } : armyDestination(target, draft),
};
