/** Each side's dice against the expected. */
import { Die } from "../art/Die";
import { clientOf } from "../registry";
import { seatNames, seatStyle } from "../seats/names";
import type { ScenarioInfo } from "../wire";
import { formatCount } from "../words";
import { countOf, luckInWords, totalOf } from "./luck";
import type { GameReplay, DiceTally } from "./wire";

/** `scale` is the share of a side's dice that would fill a column. It is the same for all, so that they compare. */
function Side({ scenario, tally, scale }: { scenario: ScenarioInfo; tally: DiceTally; scale: number }) {
  const { seats, faces } = tally;
  const [dice, name, [seat = ""]] = [countOf(faces), seatNames(scenario, seats), seats];
  const { verdict, reason } = luckInWords(faces);
  const height = (share: number) => `${(100 * share) / scale}%`;
  return (
    <section class={`luck ${seat}`} style={seatStyle(scenario, seat)} aria-label={`Dice of ${name}`}>
      <header>
        <h3>{name}</h3>
        {dice > 0 && (
          <p>
            {formatCount(dice)} {dice === 1 ? "die" : "dice"}, average <b>{(totalOf(faces) / dice).toFixed(2)}</b>{" "}
            <small>against 3.5</small>
          </p>
        )}
      </header>
      {dice > 0 && (
        <ol>
          {faces.map((count, index) => (
            <li key={index}>
              <span class="column" aria-hidden="true">
                <i style={{ height: height(count / dice) }} />
                <hr style={{ bottom: height(1 / 6) }} />
              </span>
              <Die face={index + 1} /> <b>{formatCount(count)}</b>
            </li>
          ))}
          <li class="sixth">
            <span class="column">
              <small style={{ bottom: height(1 / 6) }}>{(dice / 6).toFixed(1)} expected</small>
            </span>
          </li>
        </ol>
      )}
      <p>
        <strong>{verdict}</strong> {reason}
      </p>
    </section>
  );
}

/** `scenario` is the main game's. */
export function DiceStats({ scenario, track: { dice, battle, over } }: { scenario: ScenarioInfo; track: GameReplay }) {
  const scale = Math.max(0.25, ...dice.map(({ faces }) => Math.max(...faces) / Math.max(1, countOf(faces))));
  const noun = clientOf(scenario.game)?.parentNoun;
  const whole = battle ? "this battle" : noun ? `the ${noun} and its battles` : "the game";
  if (dice.every(({ faces }) => countOf(faces) === 0)) return <p>No side has rolled a die in {whole}.</p>;
  return (
    <>
      <p class="aside">
        The dice of {whole}, {over ? "from start to end" : "so far"}.
      </p>
      {dice.map((tally) => (
        <Side key={tally.seats.join()} {...{ scenario, tally, scale }} />
      ))}
      <p class="aside">
        An average does not show which rolls mattered, and high is not always good. The more sides and games you look
        at, the likelier it is that one seems odd.
      </p>
    </>
  );
}
