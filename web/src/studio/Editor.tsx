/** One draft: its tabs, the referee's verdict, and what can be done with it. */
import { useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { studioHash, type StudioTarget } from "../net/links";
import type { Games } from "../shell/game";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useListener } from "../ui/hooks";
import { KeyField } from "../ui/KeyField";
import { BookLink, CurrentGame } from "../ui/RuleBook";
import type { ScenarioList } from "../wire";
import { AboutTab } from "./AboutTab";
import { Actions } from "./Actions";
import { ArmiesTab } from "./ArmiesTab";
import { useDeepLink } from "./deepLink";
import { needsKey, useDraftCheck } from "../drafts/check";
import { StudioContext, useStudio } from "./context";
import { titleOf } from "../drafts/draft";
import { FindingCount } from "./Fields";
import { TABS, tabsOf, type LocatedFinding, type Tab } from "./findings";
import { History } from "./history";
import { MapTab } from "./MapTab";
import { NationsTab } from "../games/campaign/editor/NationsTab";
import { SettingsTab } from "./SettingsTab";
import { draftStore, type SavedDraft } from "../drafts/draftStore";
import { KEY_TO_DESIGN } from "./NewDraft";
import { TablesTab } from "../games/campaign/editor/TablesTab";
import { TroopTable } from "../games/battle/editor/TroopTable";
import { CheckSummary } from "./FindingList";

const PAGES: Record<Tab, FunctionComponent> = {
  about: AboutTab,
  settings: SettingsTab,
  map: MapTab,
  armies: ArmiesTab,
  troops: TroopTable,
  nations: NationsTab,
  tables: TablesTab,
};

function UndoButtons() {
  const { history } = useStudio();
  const [last, next] = [history.past.value.at(-1), history.future.value.at(-1)];
  useListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea, dialog, .own-undo");
    if (isTyping || event.defaultPrevented || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z")
      return;
    event.preventDefault();
    if (event.shiftKey) history.redo();
    else history.undo();
  });
  const [undo, redo] = [`Undo ${last?.what ?? ""}`.trim(), `Redo ${next?.what ?? ""}`.trim()];
  return (
    <div class="undoing">
      <button class="quiet" data-repeats aria-label={undo} title={undo} disabled={!last} onClick={() => history.undo()}>
        <Glyph name="undo" /> <span>Undo</span>
      </button>
      <button
        class="quiet redo"
        data-repeats
        aria-label={redo}
        title={redo}
        disabled={!next}
        onClick={() => history.redo()}
      >
        <Glyph name="undo" />
      </button>
    </div>
  );
}

/** Versions that could not be merged, and what stands between the designer and the referee. */
function Warnings({ missing }: { missing: StudioTarget | undefined }) {
  const { id, check } = useStudio();
  const others = draftStore.all.value.filter(({ versionOf }) => versionOf === id);
  return (
    <div class="troubles">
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
  games: Games;
  offer: ScenarioList;
}

export function Editor({ saved: { id, draft }, tab: asked, target, games, offer }: Props) {
  const history = useMemo(() => new History(draftStore, id), [id]);
  const check = useDraftCheck(draft, games);
  const [selected, focusedFinding] = [useSignal(0), useSignal<LocatedFinding | null>(null)];
  const tabs = tabsOf(draft.game);
  const destination = useDeepLink(id, draft, target, selected);
  const tab = tabs.find((each) => each === (destination?.tab ?? asked)) ?? "about";
  const Page = PAGES[tab];
  useEffect(() => {
    history.notice(draftStore.find(id)?.draft ?? draft);
    document.title = `${titleOf(draft)} · Scenario studio · Hexumpire`;
  }, [draft]);
  useEffect(() => history.endRun(), [tab, selected.value]);
  return (
    <CurrentGame.Provider value={draft.game}>
      <StudioContext.Provider
        value={{ id, draft, games, offer, check, history, selected, focusedFinding, destination }}
      >
        <div class="studio" data-checked={String(check.isFresh)}>
          <header class="bar">
            <a class="button quiet" href={studioHash({})} aria-label="My scenarios" title="My scenarios">
              <Glyph name="next" turn={180} />
            </a>
            <h1>{titleOf(draft)}</h1>
            {tab !== "map" && <UndoButtons />}
            <BookLink class="button quiet">
              <Glyph name="book" /> Rules
            </BookLink>
          </header>
          <nav aria-label="Parts of the scenario">
            {tabs.map((each) => (
              <a key={each} href={studioHash({ id, tab: each })} aria-current={each === tab ? "page" : undefined}>
                {TABS[each]}
                <FindingCount findings={check.reply?.findings.filter((finding) => finding.tab === each) ?? []} />
              </a>
            ))}
          </nav>
          <Warnings missing={destination ? undefined : target} />
          <main key={tab} class={tab === "map" ? "whole" : "sheet"}>
            <Page />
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
