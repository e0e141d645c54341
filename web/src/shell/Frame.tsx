/** The page round any game's board: top bar, prompt, buttons, side panel and log. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import mark from "../art/favicon.svg";
import { Glyph } from "../art/Glyph";
import { notesSyncOf } from "../net/notesSync";
import { hostedGames } from "../net/saved";
import type { Session } from "../net/session";
import { seatName } from "../seats/names";
import { CloseButton } from "../ui/Fields";
import { Notices } from "./Notices";
import { CurrentReplay } from "./replaySlots";
import { PassOn, useCoverScreen } from "../seats/Cover";
import { NextSeat, playsEverySeat, SeatStrip } from "../seats/Sandbox";
import { capital, counted } from "../words";
import { AdviceCard, AskAdvice } from "./Advice";
import { Announcements } from "./Announcements";
import { lastSeen, useMissed, useTurnAlerts } from "./turnAlerts";
import { useBackToClose } from "../ui/backButton";
import { Dialog } from "../ui/Dialog";
import { OtherTableNotices, GoToBattle, waitingBattle, BackLink } from "./OtherTables";
import { HostPanel, OfficialControls } from "./HostPanel";
import { LogLine, Log, entryClass, WithDice, type ShownEntry } from "./Log";
import { Menu } from "./Menu";
import { LinkAlarm } from "./OtherLinks";
import { BookLink } from "../ui/RuleBook";
import { useMainGame } from "../seats/mainGame";

/** As in table.css: there the open tab lies over the board. */
const UPRIGHT_PHONE = "(max-width: 800px) and (orientation: portrait)";

interface Props<Entry extends ShownEntry> {
  session: Session<unknown, Entry>;
  /** In place of the game's own. */
  title?: string | undefined;
  /** What resigning would do at this table. */
  resignation?: string | undefined;
  /** In a child game, the seats that fight it. */
  fighters?: string[];
  /** How much of the log has been played out. */
  shown: number;
  /** The player is being waited for, and can see it. */
  isMyTurn: boolean;
  status: ComponentChildren;
  prompt: ComponentChildren;
  buttons: ComponentChildren;
  board: ComponentChildren;
  panel: ComponentChildren;
  /** What the panel is about. A new topic is read from the top. */
  topic?: string;
  /** Beside the log, by name. */
  tabs: Record<string, ComponentChildren>;
  help: ComponentChildren;
  onPointAtEntry: (entry: Entry | null) => void;
  /** In place of simply posting the advised actions. */
  onFollowAdvice?: (actions: string[]) => Promise<unknown>;
}

function SidePanel<Entry extends ShownEntry>(props: Props<Entry> & { seen: number }) {
  const { session, tabs } = props;
  // On a phone the tabs are shut until one is asked for; on a wide screen the log stands in.
  const tab = useSignal<string | null>(null);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [props.topic, session.advice.value]);
  useBackToClose(() => (tab.value = null), tab.value !== null && matchMedia(UPRIGHT_PHONE).matches);
  const toggle = (name: string) => (tab.value = tab.value === name ? null : name);
  return (
    <div class="side">
      <section ref={panel} class="panel" aria-label="Orders" tabIndex={0}>
        <AdviceCard session={session} onFollow={props.onFollowAdvice} />
        {props.panel}
      </section>
      <nav class="tabs" aria-label="Log and lists">
        {["Log", ...Object.keys(tabs)].map((name) => (
          <button
            key={name}
            class={name === (tab.value ?? "Log") ? "current" : undefined}
            aria-pressed={tab.value === name}
            onClick={() => toggle(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <div class={tab.value ? "drawer open" : "drawer"}>
        {tab.value && tab.value in tabs ? (
          <div key={tab.value} class="scroller" role="region" aria-label={tab.value} tabIndex={0}>
            {tabs[tab.value]}
          </div>
        ) : (
          <Log entries={session.log.value.slice(0, props.shown)} seen={props.seen} onPoint={props.onPointAtEntry} />
        )}
      </div>
    </div>
  );
}

export function Frame<Entry extends ShownEntry>(props: Props<Entry>) {
  const replay = useContext(CurrentReplay);
  const log = props.session.log.value;
  const isCaughtUp = props.shown >= log.length;
  useLayoutEffect(() => {
    if (replay) replay.isCaughtUp.value = isCaughtUp;
  }, [isCaughtUp]);
  if (!replay) return <LiveFrame {...props} />;
  const told = log[Math.min(props.shown, log.length) - 1];
  return (
    <div class="table replaying" data-revision={props.session.picture.value.revision}>
      <header class="bar">
        {replay.head}
        {props.status}
      </header>
      <main>
        <div class="prompt" role="status">
          <p class="telling">{told ? <WithDice entry={told} /> : "The game begins."}</p>
        </div>
        <div class="buttons">{props.buttons}</div>
        <div class="board">
          {props.board}
          <div class="toasts">{replay.toasts}</div>
        </div>
        <SidePanel
          {...props}
          seen={0}
          panel={
            <>
              {replay.lead}
              {props.panel}
            </>
          }
        />
      </main>
    </div>
  );
}

function LiveFrame<Entry extends ShownEntry>(props: Props<Entry>) {
  const { session } = props;
  const { main, scenario, client } = useMainGame();
  const { id, role, seat, practice, over } = session.picture.value;
  const { title = session.picture.value.title } = props;
  const { resignation = client.resignation?.(main.picture.value) ?? "The game ends now, and you lose it." } = props;
  const name = seat ? seatName(scenario, seat) : capital(role);
  const [isSandbox, isShared] = [playsEverySeat(session), useCoverScreen() !== null];
  const hostToken = role === "host" ? session.link.token : hostedGames.value[id]?.token;
  const isInviting = role === "host" && !over && lastSeen(session) === undefined;
  const dialog = useSignal<"menu" | "host" | "umpire" | "missed" | null>(isInviting ? "host" : null);
  // The main game's own prompt cannot know that one of its battles waits.
  const battleDue = session === main && !session.picture.value.your_turn ? waitingBattle(main) : undefined;
  const isIdle = !battleDue && props.shown >= session.log.value.length;
  const missed = useMissed(session, isSandbox ? "Sandbox" : isShared ? "One device" : name);
  useTurnAlerts(main);
  // Notes that were typed during an outage may have outlived their page.
  useEffect(() => notesSyncOf(main).save(), [main]);

  const close = () => (dialog.value = null);
  const away = missed.value;
  return (
    <div class="table" data-revision={session.picture.value.revision} data-busy={session.busy.value}>
      <header class="bar">
        <a class="home" href="#/" aria-label="Front page">
          <img src={mark} alt="" width="28" height="28" />
        </a>
        <BackLink link={isSandbox && !session.link.battle ? { ...session.link, as: undefined } : session.link} />
        <h1>{title}</h1>
        {props.status}
        {practice && !isSandbox && <span class="tag practice">Practice</span>}
        <BookLink class="button quiet rules">
          <Glyph name="book" /> Rules
        </BookLink>
        <button class="quiet menu" aria-label="Menu" onClick={() => (dialog.value = "menu")}>
          <Glyph name="menu" />
        </button>
      </header>
      {isSandbox && <SeatStrip session={session} fighters={props.fighters ?? []} />}
      <Announcements session={session} />
      <main class={props.isMyTurn || battleDue ? "due" : undefined}>
        <div class="prompt" role="status">
          {battleDue ? <p>It is your move in battle {battleDue}.</p> : props.prompt}
        </div>
        <div class="buttons">
          {role === "host" && <button onClick={() => (dialog.value = "host")}>Invite and host</button>}
          {role === "umpire" && !seat && client.Officials && (
            <button onClick={() => (dialog.value = "umpire")}>Umpire’s desk</button>
          )}
          {props.isMyTurn && <AskAdvice session={session} />}
          {props.buttons}
          {battleDue && <GoToBattle battle={battleDue} />}
          {isIdle && isShared && <PassOn session={session} />}
          {isIdle && isSandbox && <NextSeat session={session} />}
        </div>
        <div class="board">
          {props.board}
          <div class="toasts">
            <LinkAlarm />
            <Notices session={session} />
            <OtherTableNotices session={session} />
            {away && (
              <div class="toast">
                <button onClick={() => (dialog.value = "missed")}>
                  Since you were here: {counted(away.upTo - away.after, "event")}
                </button>
                <CloseButton label="Dismiss" onClick={() => (missed.value = null)} />
              </div>
            )}
          </div>
        </div>
        <SidePanel {...props} seen={away?.after ?? 0} />
      </main>
      {dialog.value === "menu" && (
        <Dialog title={`${title}: ${name}`} onClose={close}>
          <Menu
            session={session}
            resignation={resignation}
            onHost={hostToken ? () => (dialog.value = "host") : undefined}
            onClose={close}
          >
            {props.help}
          </Menu>
        </Dialog>
      )}
      {dialog.value === "host" && hostToken && (
        <Dialog title={client.Officials ? "Invite and host" : "Invite the players"} wide onClose={close}>
          <HostPanel token={hostToken} />
        </Dialog>
      )}
      {dialog.value === "umpire" && (
        <Dialog title="Umpire’s desk" wide onClose={close}>
          <OfficialControls session={main} />
        </Dialog>
      )}
      {dialog.value === "missed" && away && (
        <Dialog title="Since you were here" onClose={() => (missed.value = close())}>
          <ol class="log">
            {session.log.value.slice(away.after, away.upTo).map((entry) => (
              <li key={entry.n} class={entryClass(entry)}>
                <LogLine entry={entry} />
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </div>
  );
}
