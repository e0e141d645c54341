import { numberSetting, settingsReader } from "../../print/settings";
import { untyped, type Question } from "../../shell/game";
import { Handover } from "./Handover";
import { stillMeant } from "./staleness";
import { resignation } from "./status";
import { lab } from "./ReportSections";
import { Poster } from "./Map";
import { Officials } from "./Officials";
import { kit } from "./print";
import { GameScreen } from "./GameScreen";
import type { Entry, Scenario, View } from "./wire";
import { hasFormula, lengthInWords, seated, turnsInAYear } from "./words";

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
  const year = turnsInAYear(scenario);
  const most = scenario.settings.find(({ key }) => key === "turns")?.max ?? usual;
  const offered = year > 1 ? [1, 2, 3, 4, 6].map((years) => years * year) : [2, 4, 6, 8, 12];
  const lengths = [...new Set([...offered, usual])].filter((turns) => turns <= most).sort((a, b) => a - b);
  const { word } = settingsReader(scenario.settings);
  const atClub = (key: string, label: string) =>
    against === "friends" || word(key) === "table" ? [{ value: "table", label }] : [];
  return [
    {
      key: "turns",
      label: "Length",
      answers: lengths.map((value) => ({ value, label: lengthInWords(scenario, value) })),
    },
    {
      key: "battles",
      label: "Battles",
      answers: [
        { value: "ask", label: "Choose each time" },
        ...(scenario.own_units ? [] : [{ value: "screen", label: "On screen" }]),
        { value: "auto", label: hasFormula(scenario) ? "By formula" : "Automatic" },
        ...atClub("battles", "On a real table"),
      ],
    },
    {
      key: "spotting",
      label: "Spotting",
      answers: [
        { value: "glimpse", label: "A timed glimpse" },
        { value: "report", label: "A report that stays" },
        ...atClub("spotting", "At real figures"),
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
  namedSeats: { noun: "nation", of: seated },
  parentNoun: "campaign",
  finalAction: "commit",
  isRuling: ({ type }) => type === "ruling",
  stillMeant,
  resignation: ({ seat, players, view }) => resignation(seat, players, view.nations),
  questions,
  withoutChoices: (view) => ({ ...view, choices: [], question: "none", deadline_timer: null }),
  lab,
  loadStudio: async () => (await import("./editor")).studio,
  kit,
});
