import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { namedSeats, seatName, seatStyle } from "../seats/names";
import { Select } from "../ui/Fields";
import type { ScenarioInfo } from "../wire";
interface Props {
  scenario: ScenarioInfo;
  /** As `POST /games` takes its seats. */
  players: Signal<Record<string, string>>;
  options: (readonly [player: string, text: string])[];
  /** The legend. */
  children: ComponentChildren;
}

/** Who plays each seat: a person, or one of the bots. */
export function PlayerFields({ scenario, players, options, children }: Props) {
  const choose = (seat: string) => (player: string) => (players.value = { ...players.value, [seat]: player });
  return (
    <fieldset class="fields">
      {children}
      {scenario.seats.map((seat) => (
        <label key={seat} class={namedSeats(scenario) ? undefined : seat} style={seatStyle(scenario, seat)}>
          <strong class="owned">{seatName(scenario, seat)}</strong>
          <Select value={players.value[seat] ?? "human"} options={options} onChange={choose(seat)} />
        </label>
      ))}
    </fieldset>
  );
}
