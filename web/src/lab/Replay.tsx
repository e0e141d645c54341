/** A simulated game on its own board, with every secret shown. */
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Projector } from "../replay/projector";
import { Screen } from "../replay/Screen";
import type { Games } from "../shell/game";
import type { Film } from "./wire";

export function Replay({ film, games, onClose }: { film: Film; games: Games; onClose?: () => void }) {
  const table = useSignal(0);
  const projectors = useMemo(() => new Map<number, Projector>(), [film]);
  const open = (battle: number) => {
    const reel = film.reels.find((each) => each.battle === battle);
    const client = games[reel?.scenario.game ?? ""];
    if (!reel || !client) return null;
    const players = Object.fromEntries(Object.entries(film.bots).map(([seat, bot]) => [seat, `bot:${bot}`]));
    const projector = projectors.get(battle) ?? new Projector(reel, client, players);
    projectors.set(battle, projector);
    return { projector, client };
  };
  const [main, shown] = [open(0), open(table.value)];
  if (!main || !shown) return <p role="alert">This page cannot show that game.</p>;
  const head = (
    <>
      {onClose && <button onClick={onClose}>Report</button>}
      <h1>
        {film.title}: game {film.game}
      </h1>
    </>
  );
  const tables = film.reels.length > 1 && (
    <select
      aria-label="Table"
      value={table.value}
      onChange={({ currentTarget }) => (table.value = Number(currentTarget.value))}
    >
      {film.reels.map(({ battle, scenario }) => (
        <option key={battle} value={battle}>
          {battle ? `${battle}. ${scenario.title}` : "The campaign map"}
        </option>
      ))}
    </select>
  );
  return (
    <Screen
      {...{ main, shown, head }}
      lead={<p class="aside">{film.answer}</p>}
      controls={tables}
      battles={film.reels.map(({ battle }) => battle)}
      onBattle={(battle) => (table.value = battle)}
    />
  );
}
