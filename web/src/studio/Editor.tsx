/** One draft: its tabs, the referee's verdict, and what can be done with it. */
import { useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { studioHash, type StudioTarget } from "../net/links";
import type { Games } from "../shell/game";
import { useListener } from "../shell/hooks";
import { KeyField } from "../shell/KeyField";
import { BookLink, CurrentGame, ErrorMessage } from "../shell/RuleBook";
import type { ScenarioInfo, ScenarioList } from "../wire";
import { AboutTab } from "./AboutTab";
import { Actions } from "./Actions";
import { ArmiesTab } from "./ArmiesTab";
import { useArrival } from "./arrival";
import { needsKey, useCheck } from "./check";
import { CurrentDesk, useDesk } from "./desk";
import { titleOf } from "./draft";
import { Count } from "./Fields";
import { TABS, tabsOf, type Placed, type Tab } from "./findings";
import { History } from "./history";
import { MapTab } from "./MapTab";
import { NationsTab } from "./NationsTab";
import { SettingsTab } from "./SettingsTab";
import { shelf, type Kept } from "./shelf";
import { KEY_TO_DESIGN } from "./Starting";
import { TablesTab } from "./TablesTab";
import { TroopTable } from "./TroopTable";
import { Verdict } from "./Verdict";

const PAGES: Record<Tab, FunctionComponent> = {
  about: AboutTab,
  settings: SettingsTab,
  map: MapTab,
  armies: ArmiesTab,
  troops: TroopTable,
  nations: NationsTab,
  tables: TablesTab,
};

function Undoing() {
  const { history } = useDesk();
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
function Troubles({ missing }: { missing: StudioTarget | undefined }) {
  const { id, check } = useDesk();
  const others = shelf.all.value.filter(({ versionOf }) => versionOf === id);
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
  kept: Kept;
  tab: string | undefined;
  target: StudioTarget | undefined;
  games: Games;
  offer: ScenarioList<ScenarioInfo>;
}

export function Editor({ kept: { id, draft }, tab: asked, target, games, offer }: Props) {
  const history = useMemo(() => new History(shelf, id), [id]);
  const check = useCheck(draft, games);
  const [chosen, sought] = [useSignal(0), useSignal<Placed | null>(null)];
  const tabs = tabsOf(draft.game);
  const destination = useArrival(id, draft, target, chosen);
  const tab = tabs.find((each) => each === (destination?.tab ?? asked)) ?? "about";
  const Page = PAGES[tab];
  useEffect(() => {
    history.notice(shelf.find(id)?.draft ?? draft);
    document.title = `${titleOf(draft)} · Scenario studio · Hexumpire`;
  }, [draft]);
  useEffect(() => history.endRun(), [tab, chosen.value]);
  return (
    <CurrentGame.Provider value={draft.game}>
      <CurrentDesk.Provider value={{ id, draft, games, offer, check, history, chosen, sought, destination }}>
        <div class="studio" data-checked={String(check.isFresh)}>
          <header class="bar">
            <a class="button quiet" href={studioHash({})} aria-label="My scenarios" title="My scenarios">
              <Glyph name="next" turn={180} />
            </a>
            <h1>{titleOf(draft)}</h1>
            {tab !== "map" && <Undoing />}
            <BookLink class="button quiet">
              <Glyph name="book" /> Rules
            </BookLink>
          </header>
          <nav aria-label="Parts of the scenario">
            {tabs.map((each) => (
              <a key={each} href={studioHash({ id, tab: each })} aria-current={each === tab ? "page" : undefined}>
                {TABS[each]}
                <Count findings={check.answer?.findings.filter((finding) => finding.tab === each) ?? []} />
              </a>
            ))}
          </nav>
          <Troubles missing={destination ? undefined : target} />
          <main key={tab} class={tab === "map" ? "whole" : "sheet"}>
            <Page />
          </main>
          <footer>
            <Verdict />
            <Actions />
          </footer>
        </div>
      </CurrentDesk.Provider>
    </CurrentGame.Provider>
  );
}
