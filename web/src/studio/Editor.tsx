/** One draft: its tabs, the referee's findings, and what can be done with it. */
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { needsKey } from "../drafts/check";
import { titleOf } from "../drafts/draft";
import { draftStore, type SavedDraft } from "../drafts/draftStore";
import { studioHash, type StudioTarget } from "../net/links";
import { ErrorMessage } from "../ui/ErrorMessage";
import { RepeatButton } from "../ui/Fields";
import { useTitle } from "../ui/hooks";
import { KeyField } from "../ui/KeyField";
import { BookLink, CurrentGame } from "../ui/RuleBook";
import { useUndoKeys } from "../ui/UndoStack";
import type { ScenarioList } from "../wire";
import { aboutTab } from "./AboutTab";
import { Actions } from "./Actions";
import { CheckSummary } from "./CheckSummary";
import { StudioContext, useStudio } from "./context";
import { useDeepLink } from "./deepLink";
import { FindingCount } from "./FindingList";
import { locate, type LocatedFinding } from "./findings";
import { KEY_TO_DESIGN } from "./NewDraft";
import { useLightCheck } from "./picture";
import { tabsOf } from "./studios";

function UndoButtons() {
  const { history } = useStudio();
  const [last, next] = [history.past.value.at(-1), history.future.value.at(-1)];
  useUndoKeys(history, "input, textarea, dialog, .own-undo");
  const [undo, redo] = [`Undo ${last?.what ?? ""}`.trim(), `Redo ${next?.what ?? ""}`.trim()];
  return (
    <div class="undo-buttons">
      <RepeatButton class="quiet" label={undo} disabled={!last} onClick={() => history.undo()}>
        <Glyph name="undo" /> <span>Undo</span>
      </RepeatButton>
      <RepeatButton class="quiet redo" label={redo} disabled={!next} onClick={() => history.redo()}>
        <Glyph name="undo" />
      </RepeatButton>
    </div>
  );
}

/** A link's missing target, versions that could not be merged, and why the draft cannot be checked. */
function Warnings({ missing }: { missing: StudioTarget | undefined }) {
  const { id, check } = useStudio();
  const others = draftStore.all.value.filter(({ versionOf }) => versionOf === id);
  return (
    <div class="studio-warnings">
      {missing && (
        <p class="note" role="alert">
          This scenario no longer has the {missing.kind} “{missing.name}”.
        </p>
      )}
      {others.map((other) => (
        <p key={other.id} class="note" role="status">
          Also changed in another tab, or in a restored file:{" "}
          <a href={studioHash({ id: other.id })}>{titleOf(other.draft)}</a>.
        </p>
      ))}
      {needsKey(check.error) ? <KeyField purpose={KEY_TO_DESIGN} /> : <ErrorMessage refusal={check.error} />}
    </div>
  );
}

interface Props {
  saved: SavedDraft;
  tab: string | undefined;
  target: StudioTarget | undefined;
  offer: ScenarioList;
}

export function Editor({ saved: { id, draft }, tab: asked, target, offer }: Props) {
  const history = useMemo(() => draftStore.undoStack(id), [id]);
  const check = useLightCheck(draft);
  const [selected, focusedFinding] = [useSignal(0), useSignal<LocatedFinding | null>(null)];
  const [tabs, { reply }] = [[aboutTab, ...tabsOf(draft)], check];
  const settings = offer.scenarios.flatMap((each) => (each.game === draft.game ? each.settings : []));
  const findings = useMemo(() => (reply ? locate(reply.checked.findings, reply.draft, tabs, settings) : []), [reply]);
  const destination = useDeepLink(id, draft, settings, target, selected);
  const tab = tabs.find((each) => each.id === (destination?.tab ?? asked)) ?? aboutTab;
  useTitle(titleOf(draft), "Scenario studio");
  useEffect(() => void history.sync(), [draft]);
  useEffect(() => history.endGroup(), [tab, selected.value]);
  const studio = { id, draft, offer, check, findings, history, selected, focusedFinding, destination };
  return (
    <CurrentGame.Provider value={draft.game}>
      <StudioContext.Provider value={studio}>
        <div class="studio" data-checked={String(check.isFresh)}>
          <header class="bar">
            <a class="button quiet" href={studioHash({})} aria-label="My scenarios" title="My scenarios">
              <Glyph name="next" turn={180} />
            </a>
            <h1>{titleOf(draft)}</h1>
            {!tab.isPainter && <UndoButtons />}
            <BookLink class="button quiet">
              <Glyph name="book" /> Rules
            </BookLink>
          </header>
          <nav aria-label="Parts of the scenario">
            {tabs.map((each) => (
              <a key={each.id} href={studioHash({ id, tab: each.id })} aria-current={each === tab ? "page" : undefined}>
                {each.title}
                <FindingCount findings={findings.filter((finding) => finding.tab === each)} />
              </a>
            ))}
          </nav>
          <Warnings missing={destination ? undefined : target} />
          <main key={tab.id} class={tab.isPainter ? "whole own-findings" : tab.isMap ? "whole" : "sheet"}>
            <tab.Page />
          </main>
          <footer>
            <CheckSummary />
            <Actions />
          </footer>
        </div>
      </StudioContext.Provider>
    </CurrentGame.Provider>
  );
}
