/** A simulated game on its own board, with every secret shown. */
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { pace, PACES } from "../net/saved";
import { CurrentReplay } from "../shell/Frame";
import type { Games } from "../shell/game";
import { CurrentGame } from "../shell/RuleBook";
import { CurrentVenue } from "../shell/venue";
import { Projector } from "./projector";
import type { Film } from "./wire";

const FRAME_MS = 550;

/** `isCaughtUp` says that the board has played the frame out. */
function Transport({ projector, isCaughtUp }: { projector: Projector; isCaughtUp: boolean }) {
  const [frame, running] = [projector.frame.value, useSignal(false)];
  const isRunning = running.value && frame < projector.last;
  useEffect(() => {
    if (!isRunning || !isCaughtUp) return undefined;
    const timer = setTimeout(() => projector.seek(frame + 1), FRAME_MS * Math.max(0.1, PACES[pace.value]));
    return () => clearTimeout(timer);
  }, [frame, isRunning, isCaughtUp]);
  const go = (to: number) => {
    running.value = false;
    projector.seek(to);
  };
  const toggle = () => {
    if (frame === projector.last) projector.seek(0);
    running.value = !isRunning;
  };
  return (
    <div class="transport">
      <button class="primary" onClick={toggle}>
        {isRunning ? "Pause" : "Play"}
      </button>
      <button class="back" aria-label="Step back" disabled={frame === 0} onClick={() => go(frame - 1)}>
        <Glyph name="next" />
      </button>
      <input
        type="range"
        aria-label="Point in the game"
        min={0}
        max={projector.last}
        value={frame}
        onInput={({ currentTarget }) => go(Number(currentTarget.value))}
      />
      <button aria-label="Step on" disabled={frame === projector.last} onClick={() => go(frame + 1)}>
        <Glyph name="next" />
      </button>
    </div>
  );
}

export function Replay({ film, games, onClose }: { film: Film; games: Games; onClose?: () => void }) {
  const table = useSignal(0);
  const projectors = useMemo(() => new Map<number, Projector>(), [film]);
  const open = (place: number) => {
    const reel = film.reels[place];
    const client = games[reel?.scenario.game ?? ""];
    if (!reel || !client) return null;
    const players = Object.fromEntries(Object.entries(film.bots).map(([seat, bot]) => [seat, `bot:${bot}`]));
    const projector = projectors.get(place) ?? new Projector(reel, players);
    projectors.set(place, projector);
    return { projector, client, scenario: reel.scenario };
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
  const lead = (
    <>
      <p class="aside">{film.answer}</p>
      {film.reels.length > 1 && (
        <select
          aria-label="Table"
          value={table.value}
          onChange={({ currentTarget }) => (table.value = currentTarget.selectedIndex)}
        >
          {film.reels.map(({ battle, scenario }, place) => (
            <option key={battle} value={place}>
              {battle ? `${battle}. ${scenario.title}` : "The campaign map"}
            </option>
          ))}
        </select>
      )}
    </>
  );
  const controls = (isCaughtUp: boolean) => <Transport projector={shown.projector} isCaughtUp={isCaughtUp} />;
  return (
    <CurrentGame.Provider value={shown.scenario.game}>
      <CurrentVenue.Provider value={{ main: main.projector.session, scenario: main.scenario, client: main.client }}>
        <CurrentReplay.Provider value={{ head, lead, controls }}>
          <shown.client.Table key={table.value} session={shown.projector.session} scenario={shown.scenario} />
        </CurrentReplay.Provider>
      </CurrentVenue.Provider>
    </CurrentGame.Provider>
  );
}
