/** What might have been: a sandbox that starts at the point on show, and bots that play on from it. */
import { useSignal } from "@preact/signals";
import { grouped } from "../lab/figures";
import { call } from "../net/api";
import { gameHash, type StudyLink } from "../net/links";
import { creationKey, hosted, rememberHost } from "../net/saved";
import { passRound } from "../seats/sharing";
import { useTask } from "../shell/hooks";
import { LEVELS } from "../shell/levels";
import { KeyField } from "../shell/KeyField";
import { Why } from "../shell/RuleBook";
import { seatName, seatStyle } from "../shell/venue";
import type { Created } from "../wire";
import { forecastsOf, isRunning, keep } from "./forecasts";
import { ForecastCard } from "./Outlooks";
import { roundAt } from "./Transport";
import type { Tables, Viewing } from "./viewing";
import type { From, Recording } from "./wire";

const GAMES = 1000;

/** As in the game, but that somebody who watched bots alone wants to play. */
function playersOn({ players }: Recording): Record<string, string> {
  if (Object.values(players).includes("human")) return players;
  return Object.fromEntries(Object.keys(players).map((seat) => [seat, "human"]));
}

function Seats(props: {
  reel: Recording;
  seats: Record<string, string>;
  onSeat: (seat: string, player: string) => void;
}) {
  const { scenario, players } = props.reel;
  const bots = new Map(Object.values(players).map((player) => [player, player.replace("bot:", "")]));
  for (const { id, name } of LEVELS) bots.set(`bot:${id}`, name.toLowerCase());
  bots.delete("human");
  return (
    <fieldset class="fields">
      <legend class="unseen">Who plays on</legend>
      {scenario.seats.map((seat) => (
        <label key={seat} class={seat} style={seatStyle(scenario, seat)}>
          <strong class="owned">{seatName(scenario, seat)}</strong>
          <select value={props.seats[seat]} onChange={({ currentTarget }) => props.onSeat(seat, currentTarget.value)}>
            <option value="human">Me</option>
            {[...bots].map(([bot, name]) => (
              <option key={bot} value={bot}>
                Computer: {name}
              </option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}

export function FromHere({ viewing, tables: { main, shown } }: { viewing: Viewing; tables: Tables }) {
  const { projector, client } = shown;
  const [{ id, token }, { battle }, reel] = [viewing.game, projector.reel, main.projector.reel];
  const from: From = { game: id, token, entry: projector.entry.value };
  const [seats, forecasts] = [useSignal(playersOn(reel)), forecastsOf(id)];
  const isShared = useSignal(hosted.value[id]?.isPassedRound === true);
  const isForSeveral = Object.values(seats.value).filter((player) => player === "human").length > 1;
  const { busy, error, run } = useTask();
  const isOver = battle === 0 && reel.over === true && projector.isAtTheEnd;

  const playOn = async () => {
    const made = await call<Required<Created>>("/games", creationKey.value, {
      from,
      seats: seats.value,
    });
    rememberHost(made.id, made.host_token, made.seats);
    if (isForSeveral && isShared.value) passRound(made.id, true);
    location.hash = gameHash({ id: made.id, token: made.sandbox.token });
  };
  const simulate = async () => {
    const frame = projector.frame.peek();
    const round = roundAt(projector, frame, client.lab.round);
    const when = battle ? `Battle ${battle}, ${round.toLowerCase()}` : round;
    const study = await call<StudyLink>("/lab", creationKey.value, { from, games: GAMES });
    keep({ game: id, entry: from.entry, battle, when, line: projector.lineAt(frame), study });
  };
  const goTo = (table: number, entry: number) => {
    const { seat } = viewing.place;
    // A seat cannot open a battle that it was not in.
    const isSeen = reel.battles.some((each) => each.battle === table);
    viewing.go(table === 0 ? { seat, entry } : { seat: isSeen ? seat : undefined, battle: table, battleEntry: entry });
  };
  return (
    <>
      {isOver && <p class="note">The game is over at this point. Go back a step or more.</p>}
      <Seats reel={reel} seats={seats.value} onSeat={(seat, by) => (seats.value = { ...seats.value, [seat]: by })} />
      {isForSeveral && (
        <label class="check">
          <input type="checkbox" checked={isShared.value} onChange={() => (isShared.value = !isShared.value)} />
          Pass this device round, with a cover between players
        </label>
      )}
      <button class="primary" disabled={busy || isOver} onClick={() => run(playOn)}>
        Play on from here
      </button>
      <small>
        In a new sandbox, with fresh dice. This game stays as it is.
        {reel.battles.length > 0 &&
          " An automatic battle that has begun stays automatic: to fight it yourself, go back to before it."}
      </small>
      <button disabled={busy || isOver || forecasts.some(isRunning)} onClick={() => run(simulate)}>
        Simulate {grouped(GAMES)} games from here
      </button>
      {error?.code === "needs_key" && <KeyField purpose="For this you need the key that the server printed." />}
      <Why refusal={error} />
      <small>
        Bots play every seat{battle > 0 && ", to the end of the campaign,"} from the true position, secrets and all.
        People may do better or worse.
      </small>
      {forecasts.map((forecast) => (
        <ForecastCard
          key={forecast.study.id}
          forecast={forecast}
          scenario={reel.scenario}
          isHere={forecast.entry === from.entry}
          onGo={() => goTo(forecast.battle, forecast.entry)}
        />
      ))}
    </>
  );
}
