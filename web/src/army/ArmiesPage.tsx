/** My armies, away from any game. */
import { useEffect, useMemo } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import type { CheckedArmy } from "../drafts/wire";
import { call } from "../net/api";
import { armiesHash, type ArmiesLink } from "../net/links";
import { clientOf } from "../registry";
import { ConfirmButton } from "../ui/ConfirmButton";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Select } from "../ui/Fields";
import { useScenarios, useTitle } from "../ui/hooks";
import { Page } from "../ui/Page";
import type { ScenarioInfo } from "../wire";
import { capital } from "../words";
import type { CheckArmy } from "./armyCheck";
import type { ArmyClient } from "./armyClient";
import { armyStore, copyOf, newArmyId, titleOf, type SavedArmy } from "./armyStore";
import { Field } from "./Fields";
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
      <Select
        value={scenario.name}
        options={among.map(({ name, title }) => [name, title])}
        onChange={(name) => location.replace(armiesHash({ scenario: name, army }))}
      />
    </label>
  );
}

function EditorView({ armyClient, scenario, scenarios, army }: Props & { army: SavedArmy }) {
  const setting = scenario.settings.find(({ key }) => key === LIMIT);
  // A new limit is a new scenario to the builder, which then asks the referee again.
  const limited = useMemo(() => ({ ...scenario }), [scenario, army.limit]);
  const label = `${capital(armyClient.words.points)} limit`;
  const setLimit = (typed: string) => {
    const limit = wholeNumber(typed);
    armyStore.save({ ...army, limit: limit === undefined ? undefined : Math.min(limit, setting?.max ?? limit) });
  };
  return (
    <ArmyEditor
      {...{ armyClient, army }}
      scenario={limited}
      check={checkFor(scenario, army)}
      action={() => (
        <a class="button" href={armiesHash({ scenario: scenario.name })}>
          My armies
        </a>
      )}
    >
      <ScenarioField scenario={scenario} among={scenarios.filter(({ game }) => game === army.game)} army={army.id} />
      {setting && (
        <Field label={label} isNumber hint={String(setting.value)} value={army.limit ?? ""} onInput={setLimit} />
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

export function ArmiesPage({ link }: { link: ArmiesLink }) {
  const { value: offer, error, retry } = useScenarios();
  useTitle("My armies");
  useEffect(() => {
    scrollTo(0, 0);
  }, [link.army]);
  const scenarios = offer?.scenarios.filter(({ game }) => clientOf(game)?.armyClient) ?? [];
  const saved = armyStore.all.find(({ id }) => id === link.army);
  const matching = scenarios.filter(({ game }) => !saved || game === saved.game);
  const scenario = matching.find(({ name }) => name === link.scenario) ?? matching[0];
  const armyClient = scenario && clientOf(scenario.game)?.armyClient;
  const props = scenario && armyClient && { armyClient, scenario, scenarios };
  return (
    <Page look="armies-page" title={link.army ? "Army builder" : "My armies"} game={scenario?.game}>
      <main>
        <ErrorMessage refusal={error} retry={retry} />
        {props &&
          (link.army ? (
            <EditorView {...props} army={saved ?? { id: link.army, game: scenario.game, name: "", rows: [] }} />
          ) : (
            <ListView {...props} />
          ))}
      </main>
    </Page>
  );
}
