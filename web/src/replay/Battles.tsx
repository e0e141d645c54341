/** Buttons that open a replay's battles. */
import { Glyph } from "../art/Glyph";
import { seatNames } from "../seats/names";
import { ReplayCursor } from "./cursor";
import { roundAt } from "./PlaybackControls";
import type { GameReplay } from "./wire";

interface Props {
  main: ReplayCursor<GameReplay>;
  onBattle: (battle: number) => void;
}

/** Those that have begun in the phase on show. */
export function BattlesHere({ main: cursor, onBattle }: Props) {
  const [{ frames, battles }, frame] = [cursor.track, cursor.frame.value];
  const phaseAt = (at: number) => `${frames[at]?.round ?? 0} ${frames[at]?.phase ?? ""}`;
  const here = battles.filter(({ entry }) => {
    const began = cursor.frameAt(entry);
    return began <= frame && phaseAt(began) === phaseAt(frame);
  });
  if (here.length === 0) return null;
  return (
    <nav class="battles-here" aria-label="Battles fought now">
      {here.map(({ battle, title }) => (
        <button key={battle} onClick={() => onBattle(battle)}>
          <Glyph name="play" /> {title}
        </button>
      ))}
    </nav>
  );
}

export function BattleList({ main: cursor, shown, onBattle }: Props & { shown: number }) {
  const { battles, scenario, seat } = cursor.track;
  return (
    <>
      <ul class="battle-list">
        {battles.map(({ battle, title, seats, entry }) => (
          <li key={battle}>
            <button aria-current={battle === shown} onClick={() => onBattle(battle)}>
              {battle}. {title}
              <small>
                {roundAt(cursor, cursor.frameAt(entry))}: {seatNames(scenario, seats)}
              </small>
            </button>
          </li>
        ))}
      </ul>
      <p class="aside">
        {seat && `These are the battles that ${seatNames(scenario, [seat])} saw. `}A battle that was fought with
        miniatures has no replay.
      </p>
    </>
  );
}
