import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ROUTES, secretHash } from "../net/links";
import { isOrganiser } from "../net/organiser";
import { beginLock } from "../net/saved";
import type { Session } from "../net/session";
import { transport } from "../net/transport";
import { useCoverScreen } from "../seats/Cover";
import { pace, PACES, sound, type Pace } from "../storage/preferences";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Checkbox, Select } from "../ui/Fields";
import { NeedsServer } from "../ui/NeedsServer";
import { BookLink } from "../ui/RuleBook";
import { LinkToShare } from "../ui/Sharing";
import { capital } from "../words";
import { hostLabel } from "./HostPanel";
import { isNotifying, mayNotify, setNotifying } from "./notification";
import { OtherLinks } from "./OtherLinks";
import { HowToCheck, SaveGame, SaveRecord, WatchReplay, WhoCanSave } from "./Record";

export function AutomaticField({ session }: { session: Session }) {
  const { automatic } = session.picture.value;
  return (
    <Checkbox checked={automatic} onChange={() => void session.setAutomatic(!automatic)}>
      Make my combat choices for me
    </Checkbox>
  );
}

function NotifyField() {
  const [isOffered, isRefused] = [useMemo(mayNotify, []), useSignal(false)];
  if (!isOffered) return null;
  if (isRefused.value) return <p class="note">The browser does not allow notifications from this page.</p>;
  const set = async (on: boolean) => (isRefused.value = !(await setNotifying(on)));
  return (
    <Checkbox checked={isNotifying()} onChange={(on) => void set(on)}>
      Notify me when it is my turn, while this tab is open
    </Checkbox>
  );
}

export function PaceField() {
  const paces = Object.keys(PACES).map((name) => [name as Pace, capital(name)] as const);
  return (
    <label class="check">
      Moves and dice play out
      <Select value={pace.value} options={paces} onChange={(chosen) => pace.update(() => chosen)} />
    </label>
  );
}

function MyLink({ session }: { session: Session }) {
  const { id, role } = session.picture.value;
  const cover = useCoverScreen();
  return (
    <details>
      <summary>{role === "seat" ? "My link" : `The ${role}’s link`}</summary>
      <p>Carry on from another device with this. Keep it to yourself.</p>
      <LinkToShare url={new URL(secretHash({ id, token: session.link.token }), location.href).href} name="My link" />
      {role === "seat" && !cover && (
        <ConfirmButton
          label="Lock my seat"
          warning="This browser gets a new link that the host has never seen, and the old one stops working. You are warned of every other link to your seat."
          onConfirm={() => beginLock(session.link)}
        />
      )}
      <OtherLinks session={session} />
    </details>
  );
}

function AnotherDevice() {
  const isOpen = useSignal(false);
  return (
    <details onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>On another device</summary>
      {isOpen.value && (
        <NeedsServer>
          This game is only in this browser. To carry on elsewhere, save it to a file, and load that there.
        </NeedsServer>
      )}
    </details>
  );
}

interface Props {
  session: Session;
  /** What resigning would do. */
  resignation: string;
  onHost: (() => void) | undefined;
  onClose: () => void;
  /** The game's own help. */
  children: ComponentChildren;
}

export function Menu({ session, resignation, onHost, onClose, children }: Props) {
  const { role, seat, over, practice, sandbox, seed_hash, seed, battle, battles } = session.picture.value;
  const isOutOfPlay = battles?.some((each) => each.battle === battle && (each.over || each.automatic));
  const cover = useCoverScreen();
  const resign = () => {
    void session.act("resign");
    onClose();
  };
  return (
    <div class="stack">
      <div class="row">
        {cover && <button onClick={cover}>Cover the screen</button>}
        <BookLink class="button">Rule book</BookLink>
        {onHost && <button onClick={onHost}>{hostLabel()}</button>}
        <a class="button" href={ROUTES.gameKit.hash(session.link)}>
          Print kit
        </a>
        <a class="button" href="#/">
          Front page
        </a>
        {(over || sandbox) && <WatchReplay session={session} />}
        {over && <SaveRecord session={session} />}
        {!over && isOrganiser() && <SaveGame game={session.picture.value} label="Save this game" />}
      </div>
      {seat && !over && <AutomaticField session={session} />}
      <Checkbox checked={sound.value} onChange={() => sound.update((on) => !on)}>
        Chime when it is my turn
      </Checkbox>
      {role === "seat" && !cover && <NotifyField />}
      <PaceField />
      {children}
      {transport.inBrowser ? <AnotherDevice /> : <MyLink session={session} />}
      {!over && !isOrganiser() && <WhoCanSave />}
      <details>
        <summary>Fair dice</summary>
        <p>
          {sandbox && "This is a sandbox, so it proves nothing about anybody’s play. "}
          {practice && !sandbox && "This is a practice game: its creator chose the seed, and so can know the dice. "}
          Every die follows from a seed that was fixed before the game began, and is shown when it ends. Its hash is{" "}
          <code>{seed_hash}</code>.
        </p>
        {seed && (
          <p>
            The seed was <code>{seed}</code>.
          </p>
        )}
        {over && <HowToCheck />}
      </details>
      {seat && !over && !isOutOfPlay && <ConfirmButton label="Resign" warning={resignation} onConfirm={resign} />}
    </div>
  );
}
