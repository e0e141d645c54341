/** The numbered pins that are placed on a photo by a tap, a drag or the keyboard. */
import { useSignal } from "@preact/signals";
import { distance, xy, type Point } from "../art/plane";
import type { Camera } from "../board/camera";
import { ARROWS, type DragHandler } from "../board/Viewport";

/** In pixels of the screen. */
const PIN = 16;

export function Pins({ camera, pins, current }: { camera: Camera; pins: (Point | undefined)[]; current: number }) {
  const scale = 1 / camera.transform.value.k;
  const d = `M${-PIN} 0h12m8 0h12M0 ${-PIN}v12m0 8v12M${-PIN} 0a${PIN} ${PIN} 0 1 0 0-.01`;
  return (
    <g>
      {pins.map(
        (at, index) =>
          at && (
            <g
              key={index}
              class={index === current ? "painter-pin current" : "painter-pin"}
              transform={`translate(${xy(at)}) scale(${scale})`}
            >
              <path d={d} />
              <path d={d} />
              <text x={PIN} y={-PIN + 4}>
                {index + 1}
              </text>
            </g>
          ),
      )}
    </g>
  );
}

export function usePins(initial: (Point | undefined)[], camera: Camera) {
  const pins = useSignal(initial);
  /** The one that the next tap places, or -1. */
  const current = useSignal(initial.indexOf(undefined));
  const place = (index: number, at: Point) => {
    current.value = index;
    pins.value = pins.value.map((pin, other) => (other === index ? at : pin));
  };
  const pinNear = (at: Point) =>
    pins.value.findIndex((pin) => pin && distance(pin, at) * camera.transform.peek().k < 1.5 * PIN);
  const drop = (index: number, at: Point) => {
    place(index, at);
    current.value = pins.value.indexOf(undefined);
  };
  /** Once all are placed, a tap beside one corrects it, and any other tap does nothing. */
  const tap = (at: Point) => drop(current.value >= 0 ? current.value : pinNear(at), at);
  const startDrag = (from: Point): DragHandler | undefined => {
    const index = pinNear(from);
    const start = pins.value[index];
    if (!start) return undefined;
    const moved = (to: Point) => ({ x: start.x + to.x - from.x, y: start.y + to.y - from.y });
    return { drag: (to) => place(index, moved(to)), drop: (to) => drop(index, moved(to ?? from)) };
  };
  /** A pin that has no place yet starts from `guess`. */
  const press = (key: string, shift: boolean, guess: (index: number) => Point) => {
    const [arrow, index] = [ARROWS[key], Math.max(0, current.value)];
    const [at, stride] = [pins.value[index] ?? guess(index), (shift ? 12 : 1) / camera.transform.peek().k];
    if (arrow) place(index, { x: at.x + stride * arrow[0], y: at.y + stride * arrow[1] });
    else if (key === " " || key === "Enter") {
      place(index, at);
      current.value = (index + 1) % initial.length;
    } else return false;
    return true;
  };
  return { pins: pins.value, current, tap, startDrag, press };
}
