/**
 * Makes a double tap or double click count once, anywhere on the page. Its second half is dropped even where the control
 * looks the same, since End phase may follow End phase. A control that is meant to be tapped over and over, like a
 * stepper's +, says so with `data-repeats`.
 */
import { distance, type Point } from "../art/plane";
import { pendingRequests } from "../net/pending";

/** A little over a desktop's usual double-click time. */
const DOUBLE_TAP_MS = 550;
/** A late answer changes the page just as an impatient player taps again. */
const AFTER_ANSWER_MS = 400;
const LONGEST_DELAY_MS = 10_000;
/** In pixels. Within `near` it is the same spot; within `far` it is too, unless another control already stood there. */
const MOUSE = { near: 6, far: 16 };
const FINGER = { near: 18, far: 48 };

const BUTTONS = "button, a[href], summary, [role=button]";
const BOARD = "[role=application]";
const CONTROLS = `${BUTTONS}, ${BOARD}, label, input, select, textarea`;

interface Tap {
  at: Point;
  reach: typeof MOUSE;
  /** The control under the finger, or else the plain element. */
  target: Element;
  meaning: string;
  /** Where its top edge was. */
  top: number;
  /** The controls that could be seen round the finger, with what each meant. */
  around: Map<Element, string>;
  isSecondHalf: boolean;
  /** A second half on something else must not even focus it, drag it, or close a dialog by its backdrop. */
  isOnOtherTarget: boolean;
}

/** From the finger's landing until its click. */
let tap: Tap | undefined;
/** The latest tap that counted, and until when a second half may follow it. */
let first: { tap: Tap; until: number; hasLapsed: boolean } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

const pointOf = ({ clientX: x, clientY: y }: MouseEvent): Point => ({ x, y });
const repeats = (control: Element) => control.hasAttribute("data-repeats");

/** When it happened, since a busy page gets events late. Sleep can put the events' clock out of step with the page's. */
function timeOf({ timeStamp }: Event): number {
  const now = performance.now();
  return timeStamp <= now && now - timeStamp < LONGEST_DELAY_MS ? timeStamp : now;
}

function meaningOf(control: Element): string {
  return control.matches(BUTTONS) ? (control.getAttribute("data-action") ?? control.textContent) : "";
}

function controlsAround(at: Point, radius: number): Map<Element, string> {
  const inside = (value: number, from: number, to: number) => Math.min(Math.max(value, from + 4), to - 4);
  const seen = [...document.querySelectorAll(CONTROLS)].filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const nearest = { x: inside(at.x, left, right), y: inside(at.y, top, bottom) };
    return distance(at, nearest) <= radius && control.contains(document.elementFromPoint(nearest.x, nearest.y));
  });
  return new Map(seen.map((control) => [control, meaningOf(control)]));
}

function isSecondHalf(before: Tap, at: Point, target: Element): boolean {
  if (target === before.target && repeats(target)) return false;
  const apart = distance(before.at, at);
  const isNeighbour =
    before.around.get(target) === meaningOf(target) && (target !== before.target || target.matches(BOARD));
  return apart <= (isNeighbour ? before.reach.near : before.reach.far);
}

/** The root's `data-tapped` says where and for how long, so that a script can pause as a person would. */
function watchForSecondHalf(ms: number): void {
  if (!first || first.hasLapsed) return;
  const { dataset } = document.documentElement;
  first.until = Math.max(first.until, performance.now() + ms);
  dataset.tapped = `${first.tap.at.x} ${first.tap.at.y}`;
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (!first || pendingRequests.peek() > 0) return;
    first.hasLapsed = true;
    delete dataset.tapped;
  }, first.until - performance.now());
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  tap = undefined;
  if (!event.isPrimary || event.button !== 0 || !(event.target instanceof Element)) return;
  const [at, target] = [pointOf(event), event.target.closest(CONTROLS) ?? event.target];
  const reach = event.pointerType === "mouse" ? MOUSE : FINGER;
  const isWaiting = first?.hasLapsed === false && pendingRequests.peek() > 0;
  const before = first && (timeOf(event) < first.until || isWaiting) ? first.tap : undefined;
  const isSecond = before !== undefined && isSecondHalf(before, at, target);
  tap = {
    at,
    reach,
    target,
    meaning: meaningOf(target),
    top: target.getBoundingClientRect().top,
    around: controlsAround(at, reach.far),
    isSecondHalf: isSecond,
    isOnOtherTarget: isSecond && target !== before.target,
  };
  if (tap.isOnOtherTarget) event.stopImmediatePropagation();
}

function onPointerUp(event: PointerEvent): void {
  if (!tap || tap.isSecondHalf || distance(tap.at, pointOf(event)) > tap.reach.near) return;
  first = { tap, until: 0, hasLapsed: false };
  watchForSecondHalf(DOUBLE_TAP_MS);
}

/** A finger's click goes to whatever is there when it lifts, or to a control close by. */
function hasChanged({ target, meaning, top, around, reach }: Tap, clicked: Element | null): boolean {
  if (target.matches(BUTTONS) && (!target.isConnected || meaningOf(target) !== meaning)) return true;
  if (!clicked || clicked === target) return false;
  return around.get(clicked) !== meaningOf(clicked) || Math.abs(target.getBoundingClientRect().top - top) > reach.near;
}

function onClick(event: MouseEvent): void {
  // Keys, scripts and screen readers click with no finger.
  if (!tap || event.detail === 0 || !(event.target instanceof Element)) return;
  const isVoid = tap.isSecondHalf || hasChanged(tap, event.target.closest(CONTROLS));
  tap = undefined;
  if (isVoid) drop(event);
  // A slow device may take a while to show what the tap did.
  else requestAnimationFrame(() => watchForSecondHalf(DOUBLE_TAP_MS));
}

/** Enter, held down, would press whatever takes the focus next. */
function onKeyDown(event: KeyboardEvent): void {
  const { repeat, key, target } = event;
  const isHeld = repeat && key === "Enter" && target instanceof Element;
  if (isHeld && target.matches(`${BUTTONS}, ${BOARD}`) && !repeats(target)) drop(event);
}

export function guardDoubleTaps(): void {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", (event) => tap?.isOnOtherTarget && drop(event), true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("pointercancel", () => (tap = undefined), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  pendingRequests.subscribe((count) => count === 0 && watchForSecondHalf(AFTER_ANSWER_MS));
}
