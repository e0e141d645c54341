import { Ground, mapBox } from "../../hex/Ground";
import { untyped, type Question } from "../../shell/game";
import { armyClient } from "./editor/ArmyRow";
import { capital } from "../../words";
import { lab } from "./ReportSections";
import "./panel.css";
import { kit } from "./print";
import { ScoringAreas } from "./Score";
import { GameScreen } from "./GameScreen";
import type { Entry, Scenario, View } from "./wire";

function Poster({ scenario }: { scenario: Scenario }) {
  const { x, y, width, height } = mapBox(scenario.map);
  return (
    <svg
      class="poster"
      viewBox={`${x} ${y} ${width} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      role="img"
      aria-label={`The map of ${scenario.title}`}
    >
      <Ground map={scenario.map} />
      <ScoringAreas scenario={scenario} zones />
    </svg>
  );
}

function questions(scenario: Scenario, against: "computer" | "friends"): Question[] {
  const alone = against === "computer";
  const armies = scenario.armies.map(({ id, name }) => ({ value: id, label: name }));
  const minutes = scenario.settings.find(({ key }) => key === "minutes")?.value ?? 0;
  const [first = "", second = ""] = scenario.map.zones.map(({ name }) => name);
  const all: Question[] = [
    {
      key: "protector",
      label: alone ? "My role" : "Roles",
      answers: [
        { value: "roll", label: "Roll for it" },
        { value: "blue", label: alone ? "Protector" : "Blue protects" },
        { value: "red", label: alone ? "Destroyer" : "Red protects" },
      ],
    },
    {
      key: "first_zone",
      label: alone ? "My zone" : "Zones",
      answers: [
        { value: "roll", label: "Roll for it" },
        { value: "blue", label: alone ? capital(first) : `Blue takes ${first}` },
        { value: "red", label: alone ? capital(second) : `Blue takes ${second}` },
      ],
    },
    {
      key: "minutes",
      label: "Clock",
      notIn: ["sandbox"],
      answers: [
        // The listing may be that of a game against the computer, which has no clock.
        { value: "", label: minutes === 0 ? "The usual limit" : `${minutes} minutes` },
        ...[90, 120].filter((value) => value !== minutes).map((value) => ({ value, label: `${value} minutes` })),
        { value: 0, label: "None: play over days" },
      ],
    },
    { key: "blue_army", label: alone ? "My army" : "Blue’s army", answers: armies },
    { key: "red_army", label: alone ? "Its army" : "Red’s army", answers: armies },
  ];
  return all.filter(
    ({ key }) => scenario.settings.some((setting) => setting.key === key) && !(alone && key === "minutes"),
  );
}

export const skirmish = untyped<Scenario, View, Entry>({
  GameScreen,
  Poster,
  questions,
  finalAction: "done",
  withoutChoices: (view) => ({ ...view, choices: [], ready: [] }),
  lab,
  loadStudio: async () => (await import("./editor")).studio,
  kit,
  armyClient,
});
