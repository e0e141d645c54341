import { useSignal, type Signal } from "@preact/signals";
import { Glyph } from "../art/Glyph";
import { call } from "../net/api";
import { gameHash, oddsHash, readKey } from "../net/links";
import { creationKey, rememberHost } from "../net/saved";
import type { Billing, Created, Offer, Setting } from "../wire";
import { capital } from "../words";
import { Dialog } from "./Dialog";
import type { GameClient, Question } from "./game";
import { useTask } from "./hooks";
import { BookLink, RuleLink, Why } from "./RuleBook";

type Listed = Offer<Billing>["scenarios"][number];
/** Only the settings that the player has changed. */
type Changes = Signal<Record<string, string | number>>;

interface Props {
  offer: Offer<Billing>;
  scenario: Listed;
  client: GameClient;
}

function change(changes: Changes, key: string, value: string | number): void {
  const others = Object.entries(changes.value).filter(([other]) => other !== key);
  changes.value = Object.fromEntries(value === "" ? others : [...others, [key, value]]);
}

function Questions({ questions, scenario, changes }: { questions: Question[]; scenario: Listed; changes: Changes }) {
  return (
    <div class="fields">
      {questions.map(({ key, label, answers }) => (
        <label key={key}>
          {label}
          <select
            value={
              changes.value[key] ??
              (answers[0]?.value === "" ? "" : scenario.settings.find((setting) => setting.key === key)?.value)
            }
            onChange={({ currentTarget }) => change(changes, key, answers[currentTarget.selectedIndex]?.value ?? "")}
          >
            {answers.map((answer) => (
              <option key={answer.value} value={answer.value}>
                {answer.label}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

function HouseRules({ settings, changes }: { settings: Setting[]; changes: Changes }) {
  return (
    <div class="settings">
      {settings.map(({ key, value, min, max, choices, rule, help }) => (
        <div key={key}>
          <label>
            <span>
              {capital(key.replaceAll("_", " "))}
              <small>{help}</small>
            </span>
            {choices ? (
              <select
                value={changes.value[key] ?? value}
                onChange={(event) => change(changes, key, event.currentTarget.value)}
              >
                {choices.map((choice) => (
                  <option key={choice}>{choice}</option>
                ))}
              </select>
            ) : (
              <input
                type={typeof value === "number" ? "number" : "text"}
                {...{ min, max }}
                defaultValue={String(changes.value[key] ?? value)}
                onInput={({ currentTarget: { value: typed } }) =>
                  change(changes, key, typeof value === "number" && typed ? Number(typed) : typed)
                }
              />
            )}
          </label>
          <RuleLink rule={rule} />
        </div>
      ))}
    </div>
  );
}

function KeyField() {
  return (
    <label class="key-field">
      To start a game here you need the key that the server printed. Joining one needs only its link.
      <input
        autocomplete="off"
        value={creationKey.value}
        onInput={({ currentTarget: { value } }) => creationKey.update(() => readKey(value) ?? value.trim())}
      />
    </label>
  );
}

function unasked(scenario: Listed, questions: Question[]): Setting[] {
  return scenario.settings.filter((setting) => !questions.some((question) => question.key === setting.key));
}

async function create(scenario: Listed, request: object): Promise<Created> {
  const created = await call<Created>("/games", creationKey.value, { scenario: scenario.name, ...request });
  rememberHost(created.id, created.host_token, created.seats);
  return created;
}

function WithFriends({ offer, scenario, client, onClose }: Props & { onClose: () => void }) {
  const changes: Changes = useSignal({});
  const lobby = useSignal(false);
  const { busy, error, run } = useTask();
  const questions = client.questions(scenario, "friends");
  const start = async () => {
    const created = await create(scenario, { seats: {}, settings: changes.value, lobby: lobby.value });
    location.hash = gameHash({ id: created.id, token: created.host_token });
  };
  return (
    <Dialog title={`${scenario.title} with friends`} onClose={onClose}>
      <p>You get a link and a QR code for each seat. Nobody needs an account.</p>
      <Questions questions={questions} scenario={scenario} changes={changes} />
      <label class="check">
        <input type="checkbox" checked={lobby.value} onChange={() => (lobby.value = !lobby.value)} />
        Let each player pick an army instead
      </label>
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

export function ScenarioCard(props: Props) {
  const { offer, scenario, client } = props;
  const changes: Changes = useSignal({});
  const bot = useSignal(offer.bots.includes("quick") ? "quick" : offer.bots[0]);
  const inviting = useSignal(false);
  const keyless = useSignal(offer.needs_key && !creationKey.value);
  const { busy, error, run } = useTask();
  const questions = client.questions(scenario, "computer");
  const start = async () => {
    const [mine = "", ...others] = scenario.seats;
    const seats = Object.fromEntries(others.map((seat) => [seat, `bot:${bot.value ?? ""}`]));
    const created = await create(scenario, { seats, settings: changes.value });
    location.hash = gameHash({ id: created.id, token: created.seats[mine]?.token ?? created.host_token });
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
        <Questions questions={questions} scenario={scenario} changes={changes} />
        <details>
          <summary>Opponent and house rules</summary>
          <div class="fields">
            <label>
              Opponent
              <select value={bot.value} onChange={(event) => (bot.value = event.currentTarget.value)}>
                {offer.bots.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </label>
          </div>
          <HouseRules settings={unasked(scenario, questions)} changes={changes} />
        </details>
        <BookLink class="book-link">
          <Glyph name="book" /> Read the rule book
        </BookLink>
        {client.Calculator && (
          <a class="book-link" href={oddsHash(scenario.game)}>
            <Glyph name="die" /> Odds calculator for a real table
          </a>
        )}
      </div>
      {inviting.value && <WithFriends {...props} onClose={() => (inviting.value = false)} />}
    </article>
  );
}
