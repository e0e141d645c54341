/** Starts a sandbox, or a simulation, from the point that a replay shows. */
import { useSignal } from "@preact/signals";
import { ForecastCard } from "../lab/ForecastCard";
import { forecastsOf, isRunning, saveForecast } from "../lab/forecasts";
import { call } from "../net/api";
import { gameHash, type StudyLink } from "../net/links";
import { creationKey, hostedGames, rememberHost } from "../net/saved";
import type { Tables, ReplayController } from "../replay/controller";
import { roundAt } from "../replay/PlaybackControls";
import type { StartPosition, GameReplay } from "../replay/wire";
import { parentNoun } from "../seats/names";
import { passRound } from "../seats/passAndPlay";
import { PlayerFields } from "../start/PlayerFields";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Checkbox } from "../ui/Fields";
import { useTask } from "../ui/hooks";
import { KeyField } from "../ui/KeyField";
import { LEVELS } from "../ui/levels";
import type { CreatedGame } from "../wire";
import { formatCount } from "../words";

const GAMES = 1000;

/** The same players as in the game. If they were all bots, the viewer plays every seat. */
function playersOn({ players }: GameReplay): Record<string, string> {
  if (Object.values(players).includes("human")) return players;
  return Object.fromEntries(Object.keys(players).map((seat) => [seat, "human"]));
}

function optionsFor({ players }: GameReplay): [player: string, text: string][] {
  const options = new Map([["human", "Me"]]);
  for (const bot of Object.values(players)) if (bot !== "human") options.set(bot, bot.replace("bot:", "Computer: "));
  for (const { id, name } of LEVELS) options.set(`bot:${id}`, `Computer: ${name.toLowerCase()}`);
  return [...options];
}

export function FromHere({ controller, tables }: { controller: ReplayController; tables: Tables }) {
  const [{ id, token }, cursor, { track }] = [controller.game, tables.shown, tables.main];
  const { battle } = cursor.track;
  const from: StartPosition = { game: id, token, entry: cursor.entry.value };
  const [seats, forecasts] = [useSignal(playersOn(track)), forecastsOf(id)];
  const isShared = useSignal(hostedGames.value[id]?.isPassedRound === true);
  const isForSeveral = Object.values(seats.value).filter((player) => player === "human").length > 1;
  const { busy, error, run } = useTask();
  const isOver = battle === 0 && track.over === true && cursor.isAtTheEnd;

  const playOn = async () => {
    const made = await call<Required<CreatedGame>>("/games", creationKey.value, { from, seats: seats.value });
    rememberHost(made.id, made.host_token, made.seats);
    if (isForSeveral && isShared.value) passRound(made.id, true);
    location.hash = gameHash({ id: made.id, token: made.sandbox.token });
  };
  const simulate = async () => {
    const frame = cursor.frame.peek();
    const round = roundAt(cursor, frame);
    const when = battle ? `Battle ${battle}, ${round.toLowerCase()}` : round;
    const study = await call<StudyLink>("/lab", creationKey.value, { from, games: GAMES });
    saveForecast({ game: id, entry: from.entry, battle, when, line: cursor.lineAt(frame), study });
  };
  const goTo = (table: number, entry: number) => {
    const { seat } = controller.place;
    // A seat cannot open a battle that it was not in.
    const isSeen = track.battles.some((each) => each.battle === table);
    controller.go(
      table === 0 ? { seat, entry } : { seat: isSeen ? seat : undefined, battle: table, battleEntry: entry },
    );
  };
  return (
    <>
      {isOver && <p class="note">The game is over at this point. Go back a step or more.</p>}
      <PlayerFields scenario={track.scenario} players={seats} options={optionsFor(track)}>
        <legend class="unseen">Who plays on</legend>
      </PlayerFields>
      {isForSeveral && (
        <Checkbox checked={isShared.value} onChange={() => (isShared.value = !isShared.value)}>
          Pass this device round, with a cover between players
        </Checkbox>
      )}
      <button class="primary" disabled={busy || isOver} onClick={() => run(playOn)}>
        Play on from here
      </button>
      <small>
        In a new sandbox, with fresh dice. This game stays as it is.
        {track.battles.length > 0 &&
          " An automatic battle that has begun stays automatic: to fight it yourself, go back to before it."}
      </small>
      <button disabled={busy || isOver || forecasts.some(isRunning)} onClick={() => run(simulate)}>
        Simulate {formatCount(GAMES)} games from here
      </button>
      {error?.code === "needs_key" && <KeyField purpose="For this you need the key: ask the organiser for it." />}
      <ErrorMessage refusal={error} />
      <small>
        Bots play every seat{battle > 0 && `, to the end of the ${parentNoun(track.scenario)},`} from the true position,
        secrets and all. People may do better or worse.
      </small>
      {forecasts.map((forecast) => (
        <ForecastCard
          key={forecast.study.id}
          forecast={forecast}
          scenario={track.scenario}
          isHere={forecast.entry === from.entry}
          onGo={() => goTo(forecast.battle, forecast.entry)}
        />
      ))}
    </>
  );
}
