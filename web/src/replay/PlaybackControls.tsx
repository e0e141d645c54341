/** Play, pause, the steps and the slider, and their keys. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { pace, PACES } from "../storage/preferences";
import { useListener } from "../ui/hooks";
import { capital } from "../words";
import type { ReplayCursor } from "./cursor";

const FRAME_MS = 550;
/** For a frame of which the log says nothing. */
const SILENT_MS = 220;
/** The least room between two rounds' numbers, as a part of the slider: on a wide screen, and on a narrow one. */
const [WIDE_GAP, NARROW_GAP] = [0.035, 0.08];
/** A list that has the focus is scrolled by these. */
const SCROLLING = [" ", "PageUp", "PageDown", "Home", "End"];

/** Something to mark on the slider. */
export interface Pin {
  entry: number;
  look: "fought" | "asked";
}

interface Props {
  cursor: ReplayCursor;
  pins: Pin[];
  children: ComponentChildren;
}

export function roundAt({ track, client }: ReplayCursor, frame: number): string {
  const round = track.frames[frame]?.round;
  return round ? `${capital(client.lab.round)} ${round}` : "Set-up";
}

function spaced<Mark extends { frame: number }>(marks: Mark[], gap: number): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks) if (mark.frame - (kept.at(-1)?.frame ?? -Infinity) >= gap) kept.push(mark);
  return kept;
}

function Marks({ cursor, pins }: Pick<Props, "cursor" | "pins">) {
  const { rounds, last } = cursor;
  const wide = spaced(rounds, WIDE_GAP * last);
  const narrow = spaced(wide, NARROW_GAP * last);
  const at = (frame: number) => ({ left: `${(100 * frame) / Math.max(1, last)}%` });
  return (
    <div class="timeline-marks" aria-hidden="true">
      {rounds.map((mark) => (
        <span key={mark.round} class={narrow.includes(mark) ? undefined : "minor"} style={at(mark.frame)}>
          {wide.includes(mark) && mark.round}
        </span>
      ))}
      {pins.map(({ entry, look }, index) => (
        <i key={index} class={look} style={at(cursor.frameAt(entry))} />
      ))}
    </div>
  );
}

/** Whether whatever has the focus has a use of its own for the key. */
function isTaken({ key, target, defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const within = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  if (defaultPrevented || ctrlKey || metaKey || altKey) return true;
  if (within("dialog, select, textarea, input:not([type=range])")) return true;
  return (key === " " && within("button, summary")) || (SCROLLING.includes(key) && within(".side, .overlay, .stage"));
}

export function PlaybackControls({ cursor, pins, children }: Props) {
  const [frame, isCaughtUp, running] = [cursor.frame.value, cursor.isCaughtUp.value, useSignal(false)];
  const [{ last, isAtTheEnd }, { round }] = [cursor, cursor.client.lab];
  const isRunning = running.value && !isAtTheEnd;
  useEffect(() => {
    if (isAtTheEnd) running.value = false;
    if (!isRunning || !isCaughtUp) return undefined;
    const dwell = cursor.track.frames[frame]?.log.length ? FRAME_MS : SILENT_MS;
    const timer = setTimeout(() => cursor.seek(frame + 1), dwell * Math.max(0.1, PACES[pace.value]));
    return () => clearTimeout(timer);
  }, [cursor, frame, isRunning, isCaughtUp]);

  const go = (to: number) => {
    running.value = false;
    cursor.seek(to);
  };
  const step = (by: number) => () => go(cursor.frame.peek() + by);
  const jump = (way: -1 | 1) => () => {
    running.value = false;
    cursor.seekRound(way);
  };
  const toggle = () => {
    if (isAtTheEnd) cursor.seek(0);
    running.value = !isRunning;
  };
  const keys: [names: string[], act: () => void][] = [
    [[" ", "p"], toggle],
    [["ArrowLeft", ","], step(-1)],
    [["ArrowRight", "."], step(1)],
    [["PageUp", "["], jump(-1)],
    [["PageDown", "]"], jump(1)],
    [["Home"], () => go(0)],
    [["End"], () => go(last)],
  ];
  useListener("keydown", (event) => {
    const [, act] = keys.find(([names]) => names.includes(event.key)) ?? [];
    if (!act || isTaken(event)) return;
    event.preventDefault();
    act();
  });

  // A button that is truly disabled would drop the focus, and the keys with it.
  const button = (label: string, key: string, glyph: "next" | "skip", way: -1 | 1) => (
    <button
      class={glyph === "skip" ? "by-round" : undefined}
      aria-label={label}
      title={`${label} (${key})`}
      data-repeats
      aria-disabled={way > 0 ? isAtTheEnd : frame === 0}
      onClick={glyph === "skip" ? jump(way) : step(way)}
    >
      <Glyph name={glyph} turn={way > 0 ? 0 : 180} />
    </button>
  );
  return (
    <section class="playback" aria-label="Replay">
      <div class="playback-buttons">
        {button(`Back a ${round}`, "Page Up", "skip", -1)}
        {button("Step back", "left arrow", "next", -1)}
        <button class="primary" aria-label={isRunning ? "Pause" : "Play"} onClick={toggle}>
          <Glyph name={isRunning ? "pause" : "play"} />
        </button>
        {button("Step on", "right arrow", "next", 1)}
        {button(`On a ${round}`, "Page Down", "skip", 1)}
        <div class="timeline" style={{ "--past": frame / Math.max(1, last) }}>
          <Marks cursor={cursor} pins={pins} />
          <input
            type="range"
            aria-label="Point in the game"
            aria-valuetext={`${roundAt(cursor, frame)}, step ${frame} of ${last}`}
            min={0}
            max={last}
            value={frame}
            onInput={({ currentTarget }) => go(Number(currentTarget.value))}
          />
        </div>
      </div>
      {children && <div class="replay-controls">{children}</div>}
    </section>
  );
}
