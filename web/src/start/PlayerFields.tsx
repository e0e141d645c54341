import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { MANY_SEATS, namedSeats, seatName, seatStyle } from "../seats/names";
import type { NamedSeat } from "../shell/game";
import { Select } from "../ui/Fields";
import { RadioCards } from "../ui/RadioCards";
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
  const [first = "", second] = new Set(scenario.seats.map((seat) => players.value[seat] ?? "human"));
  return (
    <fieldset class="fields">
      {children}
      {scenario.seats.length >= MANY_SEATS && (
        <label>
          <strong>All at once</strong>
          <Select
            value={second ? "" : first}
            options={second ? [["", "As chosen for each"], ...options] : options}
            onChange={(player) => (players.value = Object.fromEntries(scenario.seats.map((seat) => [seat, player])))}
          />
        </label>
      )}
      {scenario.seats.map((seat) => (
        <label key={seat} class={namedSeats(scenario) ? undefined : seat} style={seatStyle(scenario, seat)}>
          <strong class="owned">{seatName(scenario, seat)}</strong>
          <Select value={players.value[seat] ?? "human"} options={options} onChange={choose(seat)} />
        </label>
      ))}
    </fieldset>
  );
}

/** The seat that a lone player takes. Of many, only the chosen one is described. */
export function MySeatField({ noun, seats, mine }: { noun: string; seats: NamedSeat[]; mine: Signal<string> }) {
  const choose = (id: string) => (mine.value = id);
  if (seats.length < MANY_SEATS)
    return <RadioCards legend={`My ${noun}`} among={seats} chosen={mine.value} onChoose={choose} />;
  return (
    <div class="fields">
      <label>
        <strong>My {noun}</strong>
        <Select value={mine.value} options={seats.map(({ id, name }) => [id, name])} onChange={choose} />
        <small>{seats.find(({ id }) => id === mine.value)?.summary}</small>
      </label>
    </div>
  );
}
