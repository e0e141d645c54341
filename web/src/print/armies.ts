/** Whose army is which, in a game whose seats bring armies. */
import type { Question } from "../shell/game";
import type { ScenarioInfo } from "../wire";
import { capital } from "../words";

interface Army {
  id: string;
  name: string;
}
type WithArmies<Each> = ScenarioInfo & { armies?: Each[] };

const keyOf = (seat: string) => `${seat}_army`;

export function armyQuestions({ armies = [] }: WithArmies<Army>, seats: string[]): Question[] {
  const answers = armies.map(({ id, name }) => ({ value: id, label: name }));
  return answers.length > 0
    ? seats.map((seat) => ({ key: keyOf(seat), label: `${capital(seat)}’s army`, answers }))
    : [];
}

/** As settings. An army that was picked or brought in the lobby is named only by the view. */
export function armiesInPlay({ armies = [] }: WithArmies<Army>, view: unknown): Record<string, string> {
  const places = Object.entries((view as { armies?: Record<string, number | null> } | undefined)?.armies ?? {});
  return Object.fromEntries(
    places.flatMap(([seat, place]) => {
      const army = armies[place ?? -1];
      return army ? [[keyOf(seat), army.id]] : [];
    }),
  );
}

/** Each seat that has an army, with that army; and the armies that nobody has. */
export function armiesBySeat<Each extends Army, Seat extends string>(scenario: WithArmies<Each>, seats: Seat[]) {
  const { armies = [], settings } = scenario;
  const fielded = seats.flatMap((seat) => {
    const army = armies.find(({ id }) => id === settings.find(({ key }) => key === keyOf(seat))?.value);
    return army ? [{ seat, army }] : [];
  });
  return { fielded, others: armies.filter((other) => !fielded.some(({ army }) => army === other)) };
}
