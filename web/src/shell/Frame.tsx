/** The page round any game's board: top bar, prompt, buttons, side panel and log. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import mark from "../art/favicon.svg";
import { Glyph } from "../art/Glyph";
import { notesSyncOf } from "../net/notesSync";
import { hostedGames } from "../net/saved";
import { seatName } from "../seats/names";
import { lastSeen, MissedEvents, useMissed } from "./MissedEvents";
import { Notices } from "./Notices";
import { PassOn, useCoverScreen } from "../seats/Cover";
import { NextSeat, playsEverySeat, SeatStrip } from "../seats/Sandbox";
import { capital } from "../words";
import { AskAdvice } from "./Advice";
import { Announcements } from "./Announcements";
import { WatchReplay } from "./Record";
import { CurrentReplay, ReplayFrame, type TableProps } from "./ReplayFrame";
import { SidePanel } from "./SidePanel";
import { useTurnAlerts } from "./turnAlerts";
import { Dialog } from "../ui/Dialog";
import { OtherTableNotices, GoToBattle, waitingBattle, BackLink } from "./OtherTables";
import { hostLabel, HostPanel, OfficialControls } from "./HostPanel";
import type { ShownEntry } from "./Log";
import { Menu } from "./Menu";
import { LinkAlarm } from "./OtherLinks";
import { BookLink } from "../ui/RuleBook";
import { useMainGame } from "../seats/mainGame";

interface Props<Entry extends ShownEntry> extends TableProps<Entry> {
  /** In place of the game's own. */
  title?: string;
  /** What resigning would do at this table. */
  resignation?: string;
  /** In a child game, the seats that fight it. */
  fighters?: string[];

  /** The player is being waited for, and can see it. */
  isMyTurn: boolean;

  prompt: ComponentChildren;

  help: ComponentChildren;
}

export function Frame<Entry extends ShownEntry>(props: Props<Entry>) {
  const replay = useContext(CurrentReplay);
  return replay ? <ReplayFrame {...props} replay={replay} /> : <LiveFrame {...props} />;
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
  const dialog = useSignal<"menu" | "host" | "umpire" | null>(isInviting ? "host" : null);
  // The main game's own prompt cannot know that one of its battles waits.
  const battleDue = session === main && !session.picture.value.your_turn ? waitingBattle(main) : undefined;
  const isIdle = !battleDue && props.shown >= session.log.value.length;
  const missed = useMissed(session, isSandbox ? "Sandbox" : isShared ? "One device" : name);
  useTurnAlerts(main);
  // Notes that were typed during an outage may have outlived their page.
  useEffect(() => notesSyncOf(main).save(), [main]);

  const close = () => (dialog.value = null);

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
      {isSandbox && (
        <SeatStrip session={session} fighters={props.fighters ?? []}>
          <WatchReplay session={session} />
        </SeatStrip>
      )}
      <Announcements session={session} />
      <main class={props.isMyTurn || battleDue ? "due" : undefined}>
        <div class="prompt" role="status">
          {battleDue ? <p>It is your move in battle {battleDue}.</p> : props.prompt}
        </div>
        <div class="buttons">
          {role === "host" && <button onClick={() => (dialog.value = "host")}>{hostLabel()}</button>}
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
          {props.overlay}
          <div class="toasts">
            <LinkAlarm />
            <Notices session={session} />
            <OtherTableNotices session={session} />
            <MissedEvents session={session} missed={missed} />
          </div>
        </div>
        <SidePanel {...props} seen={missed.value?.after ?? 0} />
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
        <Dialog title={hostLabel(client.Officials ? undefined : "Invite the players")} wide onClose={close}>
          <HostPanel token={hostToken} />
        </Dialog>
      )}
      {dialog.value === "umpire" && (
        <Dialog title="Umpire’s desk" wide onClose={close}>
          <OfficialControls session={main} />
        </Dialog>
      )}
    </div>
  );
}
