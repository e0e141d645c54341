/** The balance lab for those who never open a terminal. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { call } from "../net/api";
import { labHash, type LabLink } from "../net/links";
import { latestStudy } from "../net/saved";
import type { Games } from "../shell/game";
import { useLoaded, useTask } from "../shell/hooks";
import { KeyField } from "../shell/NewGame";
import { PageBar } from "../shell/PageBar";
import { CurrentGame, Why } from "../shell/RuleBook";
import { Cards } from "../shell/Seating";
import type { Offer } from "../wire";
import { Bench } from "./Bench";
import { start } from "./run";
import { StudyForm, type Offered } from "./StudyForm";
import type { Request } from "./wire";

export function LabPage({ link, games }: { link: LabLink; games: Games }) {
  const [attempt, running] = [useSignal(0), useSignal(false)];
  const { value: offer, error } = useLoaded(() => call<Offer<Offered>>("/scenarios"), attempt.value);
  const task = useTask();
  const bench = useRef<HTMLDivElement>(null);
  const scenario = offer?.scenarios.find(({ name }) => name === link.scenario) ?? offer?.scenarios[0];
  useEffect(() => {
    document.title = "Balance lab · Hexumpire";
  }, []);
  useEffect(() => {
    if (link.study) bench.current?.scrollIntoView();
  }, [link.study?.id, offer]);
  const begin = async (request: Request) => {
    const started = { scenario: request.scenario, study: await start(request) };
    latestStudy.update(() => started);
    location.hash = labHash(started);
  };
  return (
    <CurrentGame.Provider value={scenario?.game ?? ""}>
      <div class="lab-page">
        <PageBar title="Balance lab" />
        <main>
          <div class="study-form">
            <p>Bots play a scenario thousands of times, to say whether it is fair and what would make it so.</p>
            <Why refusal={error} />
            {error && <button onClick={() => attempt.value++}>Try again</button>}
            {offer && scenario && (
              <>
                <Cards
                  legend="Scenario"
                  among={offer.scenarios.map(({ name, title, game }) => ({
                    id: name,
                    name: title,
                    summary: `A ${game}`,
                  }))}
                  chosen={scenario.name}
                  onChoose={(name) => (location.hash = labHash({ scenario: name }))}
                />
                <StudyForm
                  key={scenario.name}
                  scenario={scenario}
                  busy={task.busy || (running.value && link.study !== undefined)}
                  onRun={(request) => task.run(() => begin(request))}
                />
              </>
            )}
            {task.error?.code === "needs_key" && (
              <KeyField purpose="To use the lab here you need the key that the server printed." />
            )}
            <Why refusal={task.error} />
            {latestStudy.value && !link.study && <a href={labHash(latestStudy.value)}>Back to your latest study</a>}
          </div>
          {scenario && link.study && (
            <div class="bench" ref={bench}>
              <Bench
                key={link.study.id}
                link={link.study}
                scenario={scenario}
                games={games}
                onRun={begin}
                onRunning={(isRunning) => (running.value = isRunning)}
              />
            </div>
          )}
        </main>
      </div>
    </CurrentGame.Provider>
  );
}
