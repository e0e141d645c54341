/** Setting a game up for several seats: with a link for each, on one device, or as a sandbox. */
import { useSignal } from "@preact/signals";
import { isArmySetting } from "../army/armyAnswers";
import { gameHash } from "../net/links";
import { passRound } from "../seats/passAndPlay";
import type { PlayMode } from "../shell/game";
import { Dialog } from "../ui/Dialog";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Checkbox } from "../ui/Fields";
import { useTask } from "../ui/hooks";
import { KeyField } from "../ui/KeyField";
import { LEVELS } from "../ui/levels";
import { RadioCards } from "../ui/RadioCards";
import { Deadlines, HouseRules, isDeadline, Questions, type Changes } from "../ui/Settings";
import { createGame, otherSettings, questionsOf, SOLO_PRESET, type NewGameProps } from "./createGame";
import { PlayerFields } from "./PlayerFields";

const MODES = {
  links: {
    title: "with friends",
    about: "You get a link and a QR code for each seat. Nobody needs an account.",
    start: "Make the links",
  },
  device: {
    title: "on one device",
    about: "Pass it round. A cover between players keeps each seat’s secrets.",
    start: "Start the game",
  },
  sandbox: {
    title: "as a sandbox",
    about: "A practice game in which you play every seat, with no cover and no clock.",
    start: "Start the game",
  },
};

const BOTS = LEVELS.map(({ id, name }) => [`bot:${id}`, `The computer: ${name.toLowerCase()}`] as const);
const PLAYERS = [["human", "A person or team"] as const, ...BOTS];

export function NewGameDialog(props: NewGameProps & { mode: PlayMode; onClose: () => void }) {
  const { offer, scenario, client, mode, onClose } = props;
  const presets = scenario.presets?.filter(({ id }) => (id === SOLO_PRESET) !== (mode === "links")) ?? [];
  const preset = useSignal(presets[0]?.id);
  const changes: Changes = useSignal(presets[0]?.settings ?? {});
  const players = useSignal<Record<string, string>>({});
  const lobby = useSignal(false);
  const deadlines = mode === "links" ? scenario.settings.filter(isDeadline) : [];
  const choose = (id: string) => {
    // A setting that no preset has stays as the host has set it.
    const own = Object.entries(changes.value).filter(([key]) => !presets.some(({ settings }) => key in settings));
    preset.value = id;
    changes.value = { ...Object.fromEntries(own), ...presets.find((each) => each.id === id)?.settings };
  };
  const { busy, error, run } = useTask();
  const questions = questionsOf(props, "friends");
  const isAsked = (key: string) =>
    !(lobby.value && isArmySetting(key)) && !questions.find((each) => each.key === key)?.notIn?.includes(mode);
  const start = async () => {
    const answers = Object.fromEntries(Object.entries(changes.value).filter(([key]) => isAsked(key)));
    const created = await createGame(props, answers, {
      seats: players.value,
      lobby: lobby.value,
      sandbox: mode === "sandbox",
    });
    const { id, host_token, seats, sandbox } = created;
    if (mode === "device") passRound(id, true);
    const first = mode === "device" ? scenario.seats.map((seat) => seats[seat]).find(Boolean) : sandbox;
    location.hash = gameHash({ id, token: first?.token ?? host_token });
  };
  return (
    <Dialog title={`${scenario.title} ${MODES[mode].title}`} wide={presets.length > 1} onClose={onClose}>
      <p>{MODES[mode].about}</p>
      {presets.length > 1 && (
        <RadioCards legend="How you play" among={presets} chosen={preset.value} onChoose={choose} />
      )}
      {client.namedSeats && (
        <PlayerFields scenario={scenario} players={players} options={PLAYERS}>
          <legend>Who plays</legend>
        </PlayerFields>
      )}
      {client.armyClient && (
        <Checkbox checked={lobby.value} onChange={() => (lobby.value = !lobby.value)}>
          Each player brings an army: their own, or a ready one
        </Checkbox>
      )}
      <Questions questions={questions.filter(({ key }) => isAsked(key))} scenario={scenario} changes={changes} />
      {deadlines.length > 0 && <Deadlines settings={deadlines} changes={changes} />}
      <details>
        <summary>House rules</summary>
        <HouseRules settings={otherSettings(scenario, questions)} changes={changes} />
      </details>
      {offer.needs_key && (error?.status === 401 || error?.status === 403) && <KeyField />}
      <ErrorMessage refusal={error} />
      <button class="primary big" disabled={busy} onClick={() => run(start)}>
        {MODES[mode].start}
      </button>
    </Dialog>
  );
}
