/** The screen between two players of one device, and the button that leads to it. What it covers is not rendered. */
import { useSignal } from "@preact/signals";
import { createContext, type ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import mark from "../art/favicon.svg";
import { gameHash } from "../net/links";
import type { Session } from "../net/session";
import { stored } from "../storage/stored";
import { useListener } from "../ui/hooks";
import type { ScenarioInfo } from "../wire";
import { useMainGame } from "./mainGame";
import { seatName, seatStyle } from "./names";
import { useNextHolder, type SeatPage } from "./passAndPlay";

/** The second half of a double tap on "Pass to" must not lift the cover. */
const SETTLING_MS = 600;

/** The page that was last opened or uncovered. Any other is covered, so that no tab keeps the last player's secrets. */
const uncoveredPage = stored("in-hand", 0, { restore: (ours) => ours });

const CoverScreen = createContext<(() => void) | null>(null);

/** Null unless the device is passed round. */
export function useCoverScreen(): (() => void) | null {
  return useContext(CoverScreen);
}

/** The browser's Back button should leave the game, and not go through every hand-over. */
function passTo({ link }: SeatPage): void {
  location.replace(gameHash(link));
}

interface CoverProps {
  title: string;
  scenario: ScenarioInfo;
  /** Whose secrets lie under it. Null is everybody's. */
  seat: string | null;
  note?: string;
  /** Who else could have the device. */
  others?: SeatPage[];
}

function Cover({ title, scenario, seat, note, others = [], onLift }: CoverProps & { onLift: () => void }) {
  const [name, settled, lift] = [seatName(scenario, seat ?? ""), useSignal(false), useRef<HTMLButtonElement>(null)];
  useLayoutEffect(() => {
    document.title = `${title} · Hexumpire`;
    const timer = setTimeout(() => (settled.value = true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(() => lift.current?.focus(), [settled.value]);
  return (
    <main class={`cover ${seat ?? ""}`} style={seatStyle(scenario, seat ?? "")}>
      <div class="cover-card">
        <img src={mark} alt="" width="56" height="56" />
        <p class="aside">{title}</p>
        {seat ? (
          <h1>
            Pass the device to <span class="owned">{name}</span>
          </h1>
        ) : (
          <h1>This shows every side’s secrets</h1>
        )}
        <p>{seat ? `${note ?? ""} Everybody else, look away.` : "Players, look away."}</p>
        <button ref={lift} class="primary big" disabled={!settled.value} onClick={onLift}>
          {seat ? `I am ${name}` : "Show them"}
        </button>
        <div class="row">
          {others.map((place) => (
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

type CoveredProps = CoverProps & { isShared: boolean; children: ComponentChildren };

/** It starts covered, and lifting it for one seat lifts it for no other. */
export function Covered({ isShared, children, ...cover }: CoveredProps) {
  const [page, liftedFor] = [useMemo(Math.random, []), useSignal<string | null | undefined>(undefined)];
  const coverAgain = () => (liftedFor.value = undefined);
  const lift = () => {
    uncoveredPage.update(() => page);
    liftedFor.value = cover.seat;
  };
  useLayoutEffect(() => {
    if (isShared) uncoveredPage.update(() => page);
    coverAgain();
  }, [isShared, cover.seat]);
  // The browser may keep the page as it stands, for Back.
  useListener("pagehide", coverAgain);
  if (isShared && (liftedFor.value !== cover.seat || uncoveredPage.value !== page))
    return <Cover key={cover.seat} {...cover} onLift={lift} />;
  return <CoverScreen.Provider value={isShared ? coverAgain : null}>{children}</CoverScreen.Provider>;
}

export function PassOn({ session }: { session: Session }) {
  const [next, { scenario }] = [useNextHolder(session.picture.value), useMainGame()];
  if (!next) return null;
  return (
    <button class="primary" onClick={() => passTo(next)}>
      Pass to {seatName(scenario, next.seat)}
    </button>
  );
}
