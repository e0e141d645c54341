/** The screen between two players of one device, and the button that leads to it. */
import { useSignal } from "@preact/signals";
import { createContext, type ComponentChildren } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import mark from "../art/favicon.svg";
import { gameHash } from "../net/links";
import type { Session } from "../net/session";
import { isWanted } from "../shell/attention";
import { seatName, seatStyle, useVenue } from "../shell/venue";
import { isPassedRound, othersAt, useNextHolder, type Place } from "./sharing";

/** The second half of a double tap on "Pass to" must not lift the cover. */
const SETTLING_MS = 600;

const Covering = createContext<(() => void) | null>(null);

/** Null unless the device is passed round. */
export function useCovering(): (() => void) | null {
  return useContext(Covering);
}

/** The browser's Back button should leave the game, and not go through every hand-over. */
function passTo({ link }: Place): void {
  location.replace(gameHash(link));
}

function Cover({ onLift }: { onLift: () => void }) {
  const { main, scenario } = useVenue();
  const picture = main.picture.value;
  const seat = picture.seat ?? "";
  const [name, settled, lift] = [seatName(scenario, seat), useSignal(false), useRef<HTMLButtonElement>(null)];
  useEffect(() => {
    document.title = `${picture.title} · Hexumpire`;
    const timer = setTimeout(() => (settled.value = true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(() => lift.current?.focus(), [settled.value]);
  return (
    <main class={`cover ${seat}`} style={seatStyle(scenario, seat)}>
      <div class="cover-card">
        <img src={mark} alt="" width="56" height="56" />
        <p class="aside">{picture.title}</p>
        <h1>
          Pass the device to <span class="owned">{name}</span>
        </h1>
        <p>
          {isWanted(picture) ? `The game waits for ${name}.` : `${name} has nothing to decide just now.`} Everybody
          else, look away.
        </p>
        <button ref={lift} class="primary big" disabled={!settled.value} onClick={onLift}>
          I am {name}
        </button>
        <div class="row">
          {othersAt(picture).map((place) => (
            <button key={place.seat} onClick={() => passTo(place)}>
              Pass to {seatName(scenario, place.seat)} instead
            </button>
          ))}
          <a class="button" href="#/">
            Front page
          </a>
        </div>
      </div>
    </main>
  );
}

/** A seat's page is covered whenever it is opened: by a hand-over, a reload, Back or any link. */
export function Covered({ children }: { children: ComponentChildren }) {
  const lifted = useSignal(false);
  const isShared = isPassedRound(useVenue().main.picture.value);
  if (isShared && !lifted.value) return <Cover onLift={() => (lifted.value = true)} />;
  return <Covering.Provider value={isShared ? () => (lifted.value = false) : null}>{children}</Covering.Provider>;
}

export function PassOn({ session }: { session: Session }) {
  const [next, { scenario }] = [useNextHolder(session.picture.value), useVenue()];
  if (!next) return null;
  return (
    <button class="primary" onClick={() => passTo(next)}>
      Pass to {seatName(scenario, next.seat)}
    </button>
  );
}
