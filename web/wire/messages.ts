/** Which of the client's types each message of the API must fit. validator.ts reads `Messages` through the compiler. */
import type * as Battle from "../src/games/battle/wire";
import type * as Campaign from "../src/games/campaign/wire";
import type * as Skirmish from "../src/games/skirmish/wire";
import type * as Lab from "../src/lab/wire";
import type { StudyLink } from "../src/net/links";
import type * as Organiser from "../src/organiser/wire";
import type * as Replay from "../src/replay/wire";
import type * as Rules from "../src/rules/wire";
import type * as Drafts from "../src/drafts/wire";
import type * as Wire from "../src/wire";

interface OfGame<Scenario, Picture extends Wire.Picture, Preview, Army = Drafts.CheckedArmy> {
  scenario: Scenario;
  picture: Picture;
  view: Picture["view"];
  log: Wire.LogPage<Picture["log"][number]>;
  push: Wire.Push<Picture["view"], Picture["log"][number]>;
  preview: Preview;
  checkedArmy: Army;
}

type SkirmishPicture = Wire.Picture<Skirmish.View, Skirmish.Entry>;

interface Games {
  skirmish: OfGame<Skirmish.Scenario, SkirmishPicture, Skirmish.Preview, Skirmish.CheckedSkirmishArmy>;
  battle: OfGame<Battle.Scenario, Wire.Picture<Battle.View, Battle.Entry>, Battle.Preview, Battle.CheckedBattleArmy>;
  campaign: OfGame<Campaign.Scenario, Campaign.CampaignPicture, Campaign.Preview>;
}

export type Game = keyof Games;

type Own<Name extends Game> = { [Kind in keyof Games[Name] & string as `${Name}.${Kind}`]: Games[Name][Kind] };

/** A game's own are named like "battle.picture". */
export type Messages = Shared & Own<"skirmish"> & Own<"battle"> & Own<"campaign">;

interface Shared {
  scenarios: Wire.ScenarioList;
  created: Wire.CreatedGame;
  invitation: Wire.Invitation;
  loaded: Wire.Loaded;
  loadedLinks: Wire.LoadedLinks;
  storedGames: Wire.StoredGames;
  hint: Wire.Hint;
  advice: Wire.Advice;
  refusal: Required<Pick<Wire.Push, "error">>;
  replay: Replay.GameReplay;
  vocabulary: Rules.Vocabulary;
  odds: Battle.Calculation;
  checked: Drafts.Checked;
  drafted: Drafts.Drafted;
  studyLink: StudyLink;
  study: Lab.StudyStatus<Lab.Findings>;
  watched: Lab.StudyStatus<Lab.LabReplay>;
  studySummary: Lab.SummaryReply;
  studyFile: Lab.StudyFile;
  /** What a report's page holds. */
  report: Lab.Findings;
  server: Organiser.ServerState;
  redeemed: Organiser.Redeemed;
  backupUpload: Organiser.Upload;
  backupSummary: Organiser.BackupSummary;

  // Requests. The server refuses a key that it does not know.
  hostCommand: Wire.HostCommand;
  teamEdit: Campaign.SpotterEdit;
  army: Drafts.ArmyUpload;
  upload: Drafts.Upload;
  startPosition: Replay.StartPosition;
  studyRequest: Lab.StudyRequest;
}
