import { numberSetting } from "../../print/settings";
import { untyped, type Question } from "../../shell/game";
import { counted } from "../../words";
import { Handover } from "./Handover";
import { stillMeant } from "./staleness";
import { studio } from "./editor";
import { resignation } from "./status";
import { lab } from "./ReportSections";
import { Poster } from "./Map";
import { Officials } from "./Officials";
import { kit } from "./print";
import { GameScreen } from "./GameScreen";
import type { Entry, Scenario, View } from "./wire";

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

export const campaign = untyped<Scenario, View, Entry>({
  GameScreen,
  Poster,
  Officials,
  BattleControls: Handover,
  namedSeats: { noun: "nation", of: (scenario) => scenario.nations },
  parentNoun: "campaign",
  finalAction: "commit",
  isRuling: ({ type }) => type === "ruling",
  stillMeant,
  resignation: ({ seat, players, view }) => resignation(seat, players, view.nations),
  questions,
  withoutChoices: (view) => ({ ...view, choices: [], question: "none", deadline_timer: null }),
  lab,
  studio,
  kit,
});
