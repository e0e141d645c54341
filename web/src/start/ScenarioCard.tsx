import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { newArmyId, armyStore } from "../army/armyStore";
import { Glyph } from "../art/Glyph";
import { armiesHash, gameHash, labHash, ROUTES } from "../net/links";
import { creationKey } from "../net/saved";
import { transport } from "../net/transport";
import type { PlayMode } from "../shell/game";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useTask } from "../ui/hooks";
import { KeyField } from "../ui/KeyField";
import { LEVELS } from "../ui/levels";
import { RadioCards } from "../ui/RadioCards";
import { BookLink, CurrentScenario } from "../ui/RuleBook";
import { HouseRules, Questions, type Changes } from "../ui/Settings";
import type { ScenarioInfo } from "../wire";
import { createGame, otherSettings, questionsOf, SOLO_PRESET, type NewGameProps } from "./createGame";
import { FriendsDialog } from "./FriendsDialog";
import { NewGameDialog } from "./NewGameDialog";
import { MySeatField } from "./PlayerFields";

const MOST_TITLES = 12;

interface Props extends NewGameProps {
  /** In place of the lab's page for a bundled scenario. */
  labLink?: string;
  /** More links. */
  children?: ComponentChildren;
}

function ArmyLinks({ scenario: { name, game } }: { scenario: ScenarioInfo }) {
  const saved = armyStore.of(game).length;
  return (
    <p class="book-link">
      <Glyph name="roster" />
      <a href={armiesHash({ scenario: name, army: newArmyId() })}>Build an army</a>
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
  const changes: Changes = useSignal(scenario.presets?.find(({ id }) => id === SOLO_PRESET)?.settings ?? {});
  const mine = useSignal(scenario.seats[0] ?? "");
  const bot = useSignal("quick");
  const mode = useSignal<PlayMode | null>(null);
  const keyless = useSignal(offer.needs_key && !creationKey.value);
  const { busy, error, run } = useTask();
  const questions = questionsOf(props, "computer");
  const close = () => (mode.value = null);
  const start = async () => {
    const others = scenario.seats.filter((seat) => seat !== mine.value);
    const seats = Object.fromEntries(others.map((seat) => [seat, `bot:${bot.value}`]));
    const created = await createGame(props, changes.value, { seats });
    location.hash = gameHash({ id: created.id, token: created.seats[mine.value]?.token ?? created.host_token });
  };
  const ownRules = [...new Set(scenario.rule_book?.map(({ title }) => title))];
  return (
    <CurrentScenario.Provider value={scenario}>
      <article class="scenario" aria-label={scenario.title}>
        <client.Poster scenario={scenario} />
        <div class="scenario-info">
          <h2>{scenario.title}</h2>
          <p class="summary">{scenario.summary}</p>
          {ownRules.length > 0 && (
            <p class="aside">
              <BookLink>Its own rules</BookLink>: {ownRules.slice(0, MOST_TITLES).join(" · ")}
              {ownRules.length > MOST_TITLES && ` and ${ownRules.length - MOST_TITLES} more`}
            </p>
          )}
          {(keyless.value || error?.status === 401 || error?.status === 403) && <KeyField />}
          <div class="row">
            <button class="primary big" disabled={busy} onClick={() => run(start)}>
              Play the computer
            </button>
            <button class="big" onClick={() => (mode.value = "links")}>
              Play with friends
            </button>
          </div>
          <div class="row other-ways">
            <button onClick={() => (mode.value = "device")}>Pass one device round</button>
            <button onClick={() => (mode.value = "sandbox")}>Sandbox: play every seat</button>
          </div>
          <ErrorMessage refusal={error} />
          <h3>Against the computer</h3>
          <RadioCards
            legend="Opponent"
            look="levels"
            among={LEVELS}
            chosen={bot.value}
            onChoose={(id) => (bot.value = id)}
          />
          {client.namedSeats && (
            <MySeatField noun={client.namedSeats.noun} seats={client.namedSeats.of(scenario)} mine={mine} />
          )}
          <Questions questions={questions} scenario={scenario} changes={changes} />
          <details>
            <summary>House rules</summary>
            <HouseRules settings={otherSettings(scenario, questions)} changes={changes} />
          </details>
          {client.armyClient && !upload && <ArmyLinks scenario={scenario} />}
          <BookLink class="book-link">
            <Glyph name="book" /> Read the rule book
          </BookLink>
          {labLink && (
            <a class="book-link" href={labLink}>
              <Glyph name="scales" /> Is it fair? Ask the balance lab
            </a>
          )}
          {client.Calculator && (
            <a class="book-link" href={ROUTES.odds.hash(scenario)}>
              <Glyph name="die" /> Odds calculator for a real table
            </a>
          )}
          {props.children}
        </div>
        {mode.value === "links" && transport.inBrowser ? (
          <FriendsDialog title={scenario.title} onPassRound={() => (mode.value = "device")} onClose={close} />
        ) : (
          mode.value && <NewGameDialog {...props} mode={mode.value} onClose={close} />
        )}
      </article>
    </CurrentScenario.Provider>
  );
}
