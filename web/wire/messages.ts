/** Which of the client's types each message of the API must fit. validator.ts reads `Messages` through the compiler. */
import type * as Battle from "../src/games/battle/wire";
import type * as Campaign from "../src/games/campaign/wire";
import type * as Skirmish from "../src/games/skirmish/wire";
import type * as Lab from "../src/lab/wire";
import type { StudyLink } from "../src/net/links";
import type * as Replay from "../src/replay/wire";
import type * as Studio from "../src/drafts/wire";
import type * as Wire from "../src/wire";

interface OfGame<Scenario, View, Entry extends Wire.LogEntry, Preview, Army = Studio.CheckedArmy> {
  scenario: Scenario;
  view: View;
  log: Wire.LogPage<Entry>;
  picture: Wire.Picture<View, Entry>;
  push: Wire.Push<View, Entry>;
  preview: Preview;
  checkedArmy: Army;
}

interface Games {
  skirmish: OfGame<Skirmish.Scenario, Skirmish.View, Skirmish.Entry, Skirmish.Preview, Skirmish.CheckedSkirmishArmy>;
  battle: OfGame<Battle.Scenario, Battle.View, Battle.Entry, Battle.Preview, Battle.CheckedBattleArmy>;
  campaign: OfGame<Campaign.Scenario, Campaign.View, Campaign.Entry, Campaign.Preview>;
}

export type Game = keyof Games;

type Own<Name extends Game> = { [Kind in keyof Games[Name] & string as `${Name}.${Kind}`]: Games[Name][Kind] };

/** A game's own are named like "battle.picture". */
export type Messages = Shared & Own<"skirmish"> & Own<"battle"> & Own<"campaign">;

interface Shared {
  scenarios: Wire.ScenarioList;
  created: Wire.CreatedGame;
  invitation: Wire.Invitation;
  hint: Wire.Hint;
  advice: Wire.Advice;
  refusal: Required<Pick<Wire.Push, "error">>;
  replay: Replay.GameReplay;
  odds: Battle.Calculation;
  checked: Studio.Checked;
  drafted: Studio.Drafted;
  studyLink: StudyLink;
  study: Lab.StudyStatus<Lab.Findings>;
  watched: Lab.StudyStatus<Lab.LabReplay>;
  studySummary: Lab.SummaryReply;
  studyFile: Lab.StudyFile;
  /** What a report's page holds. */
  report: Lab.Findings;

  // Requests. The server refuses a key that it does not know.
  hostCommand: Wire.HostCommand;
  teamEdit: Wire.TeamEdit;
  army: Studio.ArmyUpload;
  upload: Studio.Upload;
  startPosition: Replay.StartPosition;
  studyRequest: Lab.StudyRequest;
}
