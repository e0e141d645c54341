import type { Session } from "../../net/session";
import { numberSetting } from "../../print/settings";
import type { GameClient, Question } from "../../shell/game";
import { counted } from "../../words";
import { studio } from "./editor";
import { resignation, stillMeant } from "./status";
import { lab } from "./ReportSections";
import { CampaignMap } from "./Map";
import { Officials } from "./Officials";
import { kit } from "./print";
import { GameScreen } from "./GameScreen";
import type { Entry, Scenario, View } from "./wire";

/** The map as the campaign begins. */
function Poster({ scenario }: { scenario: Scenario }) {
  const control = Object.fromEntries(scenario.map.sites.map((site) => [site.hex, site.control]));
  const counters = scenario.nations.flatMap(({ id, army }) =>
    army.map(({ hex }, index) => ({ id: `${id}-${index + 1}`, hex })),
  );
  const view = { control, counters, forces: {}, meetings: [], battles: [] };
  return <CampaignMap class="poster" scenario={scenario} view={view} />;
}

const WHEN_LATE: Question = {
  key: "missing",
  label: "Whoever is late",
  notIn: ["device", "sandbox"],
  answers: [
    { value: "hold", label: "Holds" },
    { value: "quick", label: "Is played for" },
  ],
};

function questions(scenario: Scenario, against: "computer" | "friends"): Question[] {
  const usual = numberSetting(scenario, "turns");
  const lengths = [...new Set([2, 4, 6, 8, 12, usual])].sort((a, b) => a - b);
  const atClub = (label: string) => (against === "friends" ? [{ value: "table", label }] : []);
  return [
    { key: "turns", label: "Length", answers: lengths.map((value) => ({ value, label: counted(value, "turn") })) },
    {
      key: "battles",
      label: "Battles",
      answers: [
        { value: "ask", label: "Choose each time" },
        { value: "screen", label: "On screen" },
        { value: "auto", label: "Automatic" },
        ...atClub("On a real table"),
      ],
    },
    {
      key: "spotting",
      label: "Spotting",
      answers: [
        { value: "glimpse", label: "A timed glimpse" },
        { value: "report", label: "A report that stays" },
        ...atClub("At real figures"),
      ],
    },
    ...(against === "friends" ? [WHEN_LATE] : []),
  ];
}

// The shell hands these over by the game's name, which is what vouches for their types.
export const campaign: GameClient = {
  GameScreen: ({ session, scenario }) => (
    <GameScreen session={session as Session<View, Entry>} scenario={scenario as Scenario} />
  ),
  Poster: ({ scenario }) => <Poster scenario={scenario as Scenario} />,
  Officials: ({ session, scenario }) => (
    <Officials session={session as Session<View, Entry>} scenario={scenario as Scenario} />
  ),
  namedSeats: { noun: "nation", of: (scenario) => (scenario as Scenario).nations },
  parentNoun: "campaign",
  finalAction: "commit",
  isRuling: ({ type }) => type === "ruling",
  stillMeant,
  resignation: ({ seat, players, view }) => resignation(seat, players, (view as View).nations),
  questions: (scenario, against) => questions(scenario as Scenario, against),
  withoutChoices: (view): View => ({ ...(view as View), choices: [], question: "none", deadline_timer: null }),
  lab,
  studio,
  kit,
};
