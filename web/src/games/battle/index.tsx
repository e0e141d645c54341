import { withMargin } from "../../art/Land";
import { untyped, type Question } from "../../shell/game";
import { Lattice, SIZE, squareName } from "../../square/lattice";
import { capital } from "../../words";
import { armyClient } from "./editor/ArmyRow";
import "./battle.css";
import { Calculator } from "./Calculator";
import "./calculator.css";
import "./combat.css";
import { Counter } from "./Counters";
import { lab } from "./ReportSections";
import { Field } from "./Field";
import { SIDES, terrainAt } from "./pieces";
import { kit } from "./print";
import { GameScreen } from "./GameScreen";
import type { Entry, Scenario, View } from "./wire";

/** The middle of a field, with two of the armies drawn up on it. */
function Poster({ scenario: { likeness, armies, title } }: { scenario: Scenario }) {
  const lattice = Lattice.of(likeness);
  const width = Math.min(withMargin(lattice.size).width, 15 * SIZE);
  const height = width * 0.96;
  const line = (rank: number) =>
    (armies[(2 + rank) % armies.length]?.elements ?? []).slice(0, 11).map(({ type, general }, file, all) => {
      // The general stands in the middle, and the rest on either hand by turns.
      const column = Math.floor(lattice.columns / 2) + Math.ceil(file / 2) * (file % 2 === 0 ? -1 : 1);
      const square = squareName(column, (rank === 0 ? 15 : 10) + (file > all.length - 4 ? 1 - 2 * rank : 0));
      const { x, y } = lattice.centre(square);
      return (
        !["water", "rocks", undefined].includes(terrainAt(likeness, square)) && (
          <g key={square} transform={`translate(${x} ${y})`}>
            <Counter side={SIDES[rank] ?? "blue"} type={type} general={general} bearing={180 * rank} />
          </g>
        )
      );
    });
  return (
    <svg
      class="poster"
      viewBox={`${(lattice.size.width - width) / 2} ${(lattice.size.height - height) / 2} ${width} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      role="img"
      aria-label={`A field for ${title}`}
    >
      <Field lattice={lattice} field={likeness} />
      {[0, 1].map(line)}
    </svg>
  );
}

function questions({ armies, sides, settings }: Scenario, against: "computer" | "friends"): Question[] {
  const mine = against === "computer" ? sides[0] : undefined;
  const armyOf = (seat: string) =>
    seat === mine?.seat ? "My army" : mine && sides.length === 2 ? "Its army" : `${capital(seat)}’s army`;
  const lands = settings.find(({ key }) => key === "terrain")?.choices ?? [];
  return [
    ...sides.map(({ seat }) => ({
      key: `${seat}_army`,
      label: armyOf(seat),
      answers: armies.map(({ id, name }) => ({ value: id, label: name })),
    })),
    { key: "terrain", label: "Country", answers: lands.map((value) => ({ value, label: capital(value) })) },
    {
      key: "defender",
      label: "Who defends",
      answers: [
        { value: "roll", label: "Roll for it" },
        ...SIDES.map((side) => ({
          value: side,
          label: mine ? (side === mine.side ? "I do" : "It does") : capital(side),
        })),
      ],
    },
  ];
}

export const battle = untyped<Scenario, View, Entry>({
  GameScreen,
  Poster,
  Calculator: ({ scenario }) => <Calculator troops={scenario.troops} />,
  questions,
  finalAction: "done",
  withoutChoices: (view) => ({ ...view, choices: [], ready: [] }),
  lab,
  loadStudio: async () => (await import("./editor")).studio,
  kit,
  armyClient,
});
