/** My armies, away from any game. */
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { call } from "../net/api";
import { armiesHash, type ArmiesLink } from "../net/links";
import type { Games } from "../shell/game";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useLoaded } from "../ui/hooks";
import { PageBar } from "../ui/PageBar";
import { CurrentGame } from "../ui/RuleBook";
import { ConfirmButton } from "../ui/ConfirmButton";
import type { CheckedArmy } from "../drafts/wire";
import type { ScenarioInfo, ScenarioList } from "../wire";
import { capital } from "../words";
import type { ArmyClient } from "./armyClient";
import type { CheckArmy } from "./armyCheck";
import { copyOf, newArmyId, armyStore, titleOf, type SavedArmy } from "./armyStore";
import { wholeNumber } from "./rows";
import { ArmyCard, ArmyEditor } from "./SavedArmy";

interface Props {
  armyClient: ArmyClient;
  scenario: ScenarioInfo;
  /** All that have army lists. */
  scenarios: ScenarioInfo[];
}

const LIMIT = "points";

function checkFor({ name }: ScenarioInfo, { limit }: SavedArmy): CheckArmy {
  const settings = limit === undefined ? {} : { [LIMIT]: limit };
  return (list, file) => call<CheckedArmy>("/armies/check", undefined, { scenario: name, settings, list, file });
}

function ScenarioField({ scenario, among, army }: { scenario: ScenarioInfo; among: ScenarioInfo[]; army?: string }) {
  return (
    <label class="field">
      For the scenario
      <select
        value={scenario.name}
        onChange={({ currentTarget }) => location.replace(armiesHash({ scenario: currentTarget.value, army }))}
      >
        {among.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

function EditorView({ armyClient, scenario, scenarios, army }: Props & { army: SavedArmy }) {
  const setting = scenario.settings.find(({ key }) => key === LIMIT);
  // A new limit is a new scenario to the builder, which then asks the referee again.
  const terms = useMemo(() => ({ ...scenario }), [scenario, army.limit]);
  const setLimit = (typed: string) => {
    const limit = wholeNumber(typed);
    armyStore.save({ ...army, limit: limit === undefined ? undefined : Math.min(limit, setting?.max ?? limit) });
  };
  return (
    <ArmyEditor
      {...{ armyClient, army }}
      scenario={terms}
      check={checkFor(scenario, army)}
      action={() => (
        <a class="button" href={armiesHash({ scenario: scenario.name })}>
          My armies
        </a>
      )}
    >
      <ScenarioField scenario={scenario} among={scenarios.filter(({ game }) => game === army.game)} army={army.id} />
      {setting && (
        <label class="field number">
          {capital(armyClient.words.points)} limit
          <input
            inputMode="numeric"
            autocomplete="off"
            placeholder={String(setting.value)}
            value={army.limit ?? ""}
            onInput={({ currentTarget }) => setLimit(currentTarget.value)}
          />
        </label>
      )}
    </ArmyEditor>
  );
}

function ListView({ armyClient, scenario, scenarios }: Props) {
  const armies = armyStore.of(scenario.game);
  const others = armyStore.all.length - armies.length;
  const open = (army: string) => armiesHash({ scenario: scenario.name, army });
  return (
    <>
      <div class="army-head">
        <ScenarioField scenario={scenario} among={scenarios} />
        <a class="button primary" href={open(newArmyId())}>
          <Glyph name="plus" /> New army
        </a>
      </div>
      <p class="aside">
        {armies.length === 0
          ? `You have no army for a ${scenario.game} yet.`
          : "To play one, pick it as “My army” on the front page, or bring it in a game’s lobby."}{" "}
        {others > 0 && `Pick another scenario to see your other ${others > 1 ? `${others} armies` : "army"}. `}
        Armies are kept in this browser. To take them elsewhere, use “Save and restore” on the front page.
      </p>
      <div class="army-cards">
        {armies.map((army) => (
          <ArmyCard key={army.id} {...{ armyClient, scenario, army }} check={checkFor(scenario, army)}>
            {() => (
              <div class="row">
                <a class="button primary" href={open(army.id)}>
                  Edit or rename
                </a>
                <button onClick={() => armyStore.save(copyOf(army))}>Copy</button>
                <ConfirmButton
                  label="Delete"
                  warning={`${titleOf(army)} will be gone from this browser.`}
                  onConfirm={() => armyStore.remove(army)}
                />
              </div>
            )}
          </ArmyCard>
        ))}
      </div>
      <a href="#/">Back to the front page, to play</a>
    </>
  );
}

export function ArmiesPage({ link, games }: { link: ArmiesLink; games: Games }) {
  const attempt = useSignal(0);
  const { value: offer, error } = useLoaded(() => call<ScenarioList>("/scenarios"), attempt.value);
  useEffect(() => {
    document.title = "My armies · Hexumpire";
    scrollTo(0, 0);
  }, [link.army]);
  const scenarios = offer?.scenarios.filter(({ game }) => games[game]?.armyClient) ?? [];
  const saved = armyStore.all.find(({ id }) => id === link.army);
  const matching = scenarios.filter(({ game }) => !saved || game === saved.game);
  const scenario = matching.find(({ name }) => name === link.scenario) ?? matching[0];
  const armyClient = scenario && games[scenario.game]?.armyClient;
  const props = scenario && armyClient && { armyClient, scenario, scenarios };
  return (
    <CurrentGame.Provider value={scenario?.game ?? ""}>
      <div class="armies-page">
        <PageBar title={link.army ? "Army builder" : "My armies"} />
        <main>
          <ErrorMessage refusal={error} />
          {error && <button onClick={() => attempt.value++}>Try again</button>}
          {props &&
            (link.army ? (
              <EditorView {...props} army={saved ?? { id: link.army, game: scenario.game, name: "", rows: [] }} />
            ) : (
              <ListView {...props} />
            ))}
        </main>
      </div>
    </CurrentGame.Provider>
  );
}
