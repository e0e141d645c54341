import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { freshId, isAboutAnArmy, myArmies, offeringMine, requestOf } from "../army/mine";
import { Glyph } from "../art/Glyph";
import { call } from "../net/api";
import { armiesHash, gameHash, labHash, oddsHash, readKey } from "../net/links";
import { creationKey, rememberHost } from "../net/saved";
import type { Upload } from "../studio/wire";
import type { Billing, Created, Offer, Setting } from "../wire";
import { Dialog } from "./Dialog";
import type { GameClient, Question } from "./game";
import { useTask } from "./hooks";
import { LEVELS } from "./levels";
import { BookLink, Why } from "./RuleBook";
import { Cards, Players } from "./Seating";
import { Deadlines, HouseRules, isDeadline, Questions, type Changes } from "./Settings";

/** The preset for play against the computer. */
const ALONE = "alone";

type Listed = Offer<Billing>["scenarios"][number];

interface Props {
  offer: Offer<Billing>;
  scenario: Listed;
  client: GameClient;
  /** The scenario's files, if it is not a bundled one. */
  upload?: Upload | undefined;
  /** In place of the lab's page for a bundled scenario. */
  labLink?: string | undefined;
  /** More links. */
  children?: ComponentChildren;
}

const KEY_TO_START = "To start a game here you need the key that the server printed. Joining one needs only its link.";

export function KeyField({ purpose = KEY_TO_START }: { purpose?: string }) {
  return (
    <label class="key-field">
      {purpose}
      <input
        autocomplete="off"
        value={creationKey.value}
        onInput={({ currentTarget: { value } }) => creationKey.update(() => readKey(value) ?? value.trim())}
      />
    </label>
  );
}

function unasked(scenario: Listed, questions: Question[]): Setting[] {
  return scenario.settings.filter(
    (setting) => !isDeadline(setting) && !questions.some((question) => question.key === setting.key),
  );
}

function questionsOf({ scenario, client }: Props, against: "computer" | "friends"): Question[] {
  const mine = myArmies.of(scenario.game).filter(({ rows }) => rows.length > 0);
  return offeringMine(client.questions(scenario, against), mine);
}

async function create({ scenario, client, upload }: Props, answers: Changes["value"], request: object) {
  const created = await call<Created>("/games", creationKey.value, {
    scenario: upload ?? scenario.name,
    ...requestOf(answers, client.armoury, myArmies.all),
    ...request,
  });
  rememberHost(created.id, created.host_token, created.seats);
  return created;
}

function WithFriends(props: Props & { onClose: () => void }) {
  const { offer, scenario, client, onClose } = props;
  const presets = scenario.presets?.filter(({ id }) => id !== ALONE) ?? [];
  const preset = useSignal(presets[0]?.id);
  const changes: Changes = useSignal(presets[0]?.settings ?? {});
  const players = useSignal<Record<string, string>>({});
  const lobby = useSignal(false);
  const deadlines = scenario.settings.filter(isDeadline);
  const choose = (id: string) => {
    // What no preset speaks of, such as the number of turns, stays as the host has set it.
    const own = Object.entries(changes.value).filter(([key]) => !presets.some(({ settings }) => key in settings));
    preset.value = id;
    changes.value = { ...Object.fromEntries(own), ...presets.find((each) => each.id === id)?.settings };
  };
  const { busy, error, run } = useTask();
  const questions = questionsOf(props, "friends");
  const isAsked = (key: string) => !(lobby.value && isAboutAnArmy(key));
  const start = async () => {
    const answers = Object.fromEntries(Object.entries(changes.value).filter(([key]) => isAsked(key)));
    const created = await create(props, answers, { seats: players.value, lobby: lobby.value });
    location.hash = gameHash({ id: created.id, token: created.host_token });
  };
  return (
    <Dialog title={`${scenario.title} with friends`} wide={presets.length > 0} onClose={onClose}>
      <p>You get a link and a QR code for each seat. Nobody needs an account.</p>
      {presets.length > 0 && <Cards legend="How you play" among={presets} chosen={preset.value} onChoose={choose} />}
      {scenario.nations && <Players scenario={scenario} players={players} />}
      {client.armoury && (
        <label class="check">
          <input type="checkbox" checked={lobby.value} onChange={() => (lobby.value = !lobby.value)} />
          Each player brings an army: their own, or a ready one
        </label>
      )}
      <Questions questions={questions.filter(({ key }) => isAsked(key))} scenario={scenario} changes={changes} />
      {deadlines.length > 0 && <Deadlines settings={deadlines} changes={changes} />}
      <details>
        <summary>House rules</summary>
        <HouseRules settings={unasked(scenario, questions)} changes={changes} />
      </details>
      {offer.needs_key && (error?.status === 401 || error?.status === 403) && <KeyField />}
      <Why refusal={error} />
      <button class="primary big" disabled={busy} onClick={() => run(start)}>
        Make the links
      </button>
    </Dialog>
  );
}

function ArmyLinks({ scenario: { name, game } }: { scenario: Listed }) {
  const saved = myArmies.of(game).length;
  return (
    <p class="book-link">
      <Glyph name="roster" />
      <a href={armiesHash({ scenario: name, army: freshId() })}>Build an army</a>
      {saved > 0 && (
        <>
          {" · "}
          <a href={armiesHash({ scenario: name })}>My armies ({saved})</a>
        </>
      )}
    </p>
  );
}

export function ScenarioCard(props: Props) {
  const { offer, scenario, client, upload } = props;
  const { labLink = upload ? undefined : labHash({ scenario: scenario.name }) } = props;
  const changes: Changes = useSignal(scenario.presets?.find(({ id }) => id === ALONE)?.settings ?? {});
  const mine = useSignal(scenario.seats[0] ?? "");
  const bot = useSignal("quick");
  const inviting = useSignal(false);
  const keyless = useSignal(offer.needs_key && !creationKey.value);
  const { busy, error, run } = useTask();
  const questions = questionsOf(props, "computer");
  const start = async () => {
    const others = scenario.seats.filter((seat) => seat !== mine.value);
    const seats = Object.fromEntries(others.map((seat) => [seat, `bot:${bot.value}`]));
    const created = await create(props, changes.value, { seats });
    location.hash = gameHash({ id: created.id, token: created.seats[mine.value]?.token ?? created.host_token });
  };
  return (
    <article class="scenario" aria-label={scenario.title}>
      <client.Poster scenario={scenario} />
      <div class="billing">
        <h2>{scenario.title}</h2>
        <p class="summary">{scenario.summary}</p>
        {(keyless.value || error?.status === 401 || error?.status === 403) && <KeyField />}
        <div class="row">
          <button class="primary big" disabled={busy} onClick={() => run(start)}>
            Play the computer
          </button>
          <button class="big" onClick={() => (inviting.value = true)}>
            Play with friends
          </button>
        </div>
        <Why refusal={error} />
        <h3>Against the computer</h3>
        <Cards legend="Opponent" look="levels" among={LEVELS} chosen={bot.value} onChoose={(id) => (bot.value = id)} />
        {scenario.nations && (
          <Cards legend="My nation" among={scenario.nations} chosen={mine.value} onChoose={(id) => (mine.value = id)} />
        )}
        <Questions questions={questions} scenario={scenario} changes={changes} />
        <details>
          <summary>House rules</summary>
          <HouseRules settings={unasked(scenario, questions)} changes={changes} />
        </details>
        {client.armoury && !upload && <ArmyLinks scenario={scenario} />}
        <BookLink class="book-link">
          <Glyph name="book" /> Read the rule book
        </BookLink>
        {labLink && (
          <a class="book-link" href={labLink}>
            <Glyph name="scales" /> Is it fair? Ask the balance lab
          </a>
        )}
        {client.Calculator && (
          <a class="book-link" href={oddsHash(scenario.game)}>
            <Glyph name="die" /> Odds calculator for a real table
          </a>
        )}
        {props.children}
      </div>
      {inviting.value && <WithFriends {...props} onClose={() => (inviting.value = false)} />}
    </article>
  );
}
