import { GameResult } from "../../shell/Controls";
import { capital } from "../../words";
import type { UiProps } from "./controller";
import { SEATS } from "./pieces";
import { Scorecard } from "./Score";

export function Result({ ui }: UiProps) {
  const { session, view } = ui;
  const losses = [
    ...SEATS.map((seat) => ({
      name: `${capital(seat)} lost`,
      pieces: view.figures.filter((one) => one.seat === seat),
    })),
    { name: "Carts wrecked", pieces: view.carts },
  ]
    .filter(({ pieces }) => pieces.length > 0)
    .map(
      ({ name, pieces }) =>
        [name, `${pieces.filter(({ status }) => status === "dead").length} of ${pieces.length}`] as const,
    );
  return (
    <GameResult session={session} winner={session.picture.value.winners[0]} losses={Object.fromEntries(losses)}>
      {view.field && <Scorecard ui={ui} field={view.field} />}
    </GameResult>
  );
}
