/** The balance lab for those who never open a terminal. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { needsKey, useDraftCheck } from "../drafts/check";
import { titleOf } from "../drafts/draft";
import { draftStore } from "../drafts/draftStore";
import { uploadOfDraft } from "../drafts/files";
import { draftName, labHash, studioHash, type LabLink } from "../net/links";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useScenarios, useTask, useTitle } from "../ui/hooks";
import { KeyField } from "../ui/KeyField";
import { Page } from "../ui/Page";
import { RadioCards } from "../ui/RadioCards";
import { draftNamed, isDraftName } from "./drafts";
import { MyStudies } from "./MyStudies";
import { beginStudy } from "./studies";
import { StudyForm } from "./StudyForm";
import { StudyView } from "./StudyView";
import type { StudyRequest } from "./wire";

export function LabPage({ link }: { link: LabLink }) {
  const study = link.id && link.token ? { id: link.id, token: link.token } : undefined;
  const running = useSignal(false);
  const { value: offer, error, retry } = useScenarios();
  const task = useTask();
  const studyView = useRef<HTMLDivElement>(null);
  const kept = draftNamed(link.scenario);
  const check = useDraftCheck(kept?.draft);
  const mistake = check.isFresh ? check.reply?.checked.findings.find(({ level }) => level === "error") : undefined;
  const own = check.isFresh ? check.reply?.checked.scenario : undefined;
  const isMissing = !kept && isDraftName(link.scenario ?? "");
  const bundled = offer?.scenarios.find(({ name }) => name === link.scenario) ?? offer?.scenarios[0];
  const [scenario, chosen] = kept ? [own, draftName(kept.id)] : [bundled, bundled?.name];
  const among = [
    ...(offer?.scenarios ?? []).map(({ name, title, game }) => ({ id: name, name: title, summary: `A ${game}` })),
    ...draftStore.all.value.map(({ id, draft }) => ({
      id: draftName(id),
      name: titleOf(draft),
      summary: `My own ${draft.game}`,
    })),
  ];
  useTitle("Balance lab");
  useEffect(() => {
    if (study) studyView.current?.scrollIntoView();
  }, [study?.id, offer, scenario]);
  const begin = async (request: StudyRequest) => {
    const begun = await beginStudy(chosen ?? "", request, kept && (await uploadOfDraft(kept.draft)));
    location.hash = labHash({ scenario: chosen, ...begun });
  };
  return (
    <Page look="lab-page" title="Balance lab" game={kept?.draft.game ?? scenario?.game}>
      <main>
        <div class="study-form">
          <p>Bots play a scenario thousands of times, to say whether it is fair and what would make it so.</p>
          <ErrorMessage refusal={error} retry={retry} />
          {isMissing && !study && (
            <p class="note" role="alert">
              That scenario is not in this browser: it was deleted, or made in another.
            </p>
          )}
          {offer && (
            <RadioCards
              legend="Scenario"
              among={among}
              chosen={chosen}
              onChoose={(name) => (location.hash = labHash({ scenario: name }))}
            />
          )}
          {kept && (
            <p class={mistake && "why"}>
              {mistake && `It cannot be played yet: ${mistake.message}. `}
              <a href={studioHash({ id: kept.id })}>Open it in the studio</a>
            </p>
          )}
          {scenario && !mistake && (
            <StudyForm
              key={chosen}
              name={chosen ?? ""}
              scenario={scenario}
              busy={task.busy || (running.value && study !== undefined)}
              onRun={(request) => task.run(() => begin(request))}
            />
          )}
          {(task.error?.code === "needs_key" || (kept && needsKey(check.error))) && (
            <KeyField purpose="To use the lab here you need the key: ask the organiser for it." />
          )}
          <ErrorMessage refusal={task.error ?? (kept && check.error)} />
          {offer && <MyStudies offer={offer} open={study?.id} />}
        </div>
        {offer && study && (
          <div class="study-view" ref={studyView}>
            <StudyView
              key={study.id}
              link={study}
              name={link.scenario ?? ""}
              scenario={chosen === link.scenario ? scenario : undefined}
              offer={offer}
              onRun={begin}
              onRunning={(isRunning) => (running.value = isRunning)}
            />
          </div>
        )}
      </main>
    </Page>
  );
}
