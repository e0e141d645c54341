/** Choosing a new campaign's preset, and who plays which nation. */
import type { Signal } from "@preact/signals";
import { useId } from "preact/hooks";
import type { ScenarioInfo } from "../wire";
import { LEVELS } from "./levels";

interface CardsProps {
  legend: string;
  look?: string;
  among: { id: string; name: string; summary: string; colour?: string }[];
  chosen: string | undefined;
  onChoose: (id: string) => void;
}

export function RadioCards({ legend, look = "", among, chosen, onChoose }: CardsProps) {
  const group = useId();
  return (
    <fieldset class={`cards ${look}`}>
      <legend>{legend}</legend>
      {among.map(({ id, name, summary, colour }) => (
        <label key={id} style={colour && { "--seat": colour }}>
          <input type="radio" name={group} checked={id === chosen} onChange={() => onChoose(id)} />
          <strong>{name}</strong>
          <small>{summary}</small>
        </label>
      ))}
    </fieldset>
  );
}

/** `players` is as `POST /games` takes its seats. */
export function PlayerFields({
  scenario,
  players,
}: {
  scenario: ScenarioInfo;
  players: Signal<Record<string, string>>;
}) {
  return (
    <fieldset class="fields">
      <legend>Who plays</legend>
      {scenario.nations?.map(({ id, name, colour }) => (
        <label key={id} style={{ "--seat": colour }}>
          <strong class="owned">{name}</strong>
          <select
            value={players.value[id] ?? "human"}
            onChange={({ currentTarget }) => (players.value = { ...players.value, [id]: currentTarget.value })}
          >
            <option value="human">A person or team</option>
            {LEVELS.map(({ id, name }) => (
              <option key={id} value={`bot:${id}`}>
                The computer: {name.toLowerCase()}
              </option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}
