import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { distance, type Point } from "../art/plane";
import type { Camera } from "./camera";

const ZOOM_STEP = 1.5;
const CORNER = { width: 420, height: 320 };
/** In pixels: a press that strays less than this is a click. */
const STEADY = 8;

export const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A drag that began on a piece. */
export interface DragHandler {
  drag(to: Point): void;
  /** Nowhere, if the drag is called off. */
  drop(at: Point | null, byTouch: boolean): void;
}

interface Props {
  camera: Camera;
  label: string;
  /** Drawn on a layer of its own, so that a moving counter does not repaint the map. */
  ground: ComponentChildren;
  children: ComponentChildren;
  onPoint: (at: Point | null) => void;
  onPick: (at: Point, byTouch: boolean, shift: boolean) => void;
  /** A drag pans, unless this takes hold of something where it begins. */
  onDragFrom?: (at: Point) => DragHandler | undefined;
  /** Says whether it used the key. */
  onKey: (key: string, shift: boolean) => boolean;
}

export function Viewport({ camera, label, ground, children, onPoint, onPick, onDragFrom, onKey }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const pointer = useRef("mouse");
  /** The board may move under a finger before it lifts. */
  const landed = useRef<Point>();
  const hold = useRef<{ handler: DragHandler; from: Point; dragged: boolean }>();
  useLayoutEffect(() => (frame.current ? camera.attach(frame.current) : undefined), [camera]);
  // At once, where useSignalEffect would wait a frame: a tap is placed by the camera, so it must be what is drawn.
  useLayoutEffect(
    () =>
      camera.transform.subscribe((transform) => {
        for (const layer of frame.current?.querySelectorAll(":scope > svg > g") ?? [])
          layer.setAttribute("transform", transform.toString());
      }),
    [camera],
  );

  const [nearer, further, fit] = [
    () => camera.zoomBy(ZOOM_STEP),
    () => camera.zoomBy(1 / ZOOM_STEP),
    () => camera.fit(),
  ];
  const zoomKeys: Record<string, () => void> = { "+": nearer, "=": nearer, "-": further, "0": fit };
  const press = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    zoomKeys[event.key]?.();
    if (event.key in zoomKeys || onKey(event.key, event.shiftKey)) event.preventDefault();
  };

  const release = (at: Point | null) => {
    if (camera.isHeld && hold.current?.dragged) hold.current.handler.drop(at, pointer.current !== "mouse");
    camera.isHeld = false;
  };
  const down = (event: PointerEvent) => {
    release(null);
    pointer.current = event.pointerType;
    landed.current = camera.locate(event);
    // A second finger makes it a pinch.
    const handler = event.isPrimary && event.button === 0 ? onDragFrom?.(landed.current) : undefined;
    hold.current = handler && { handler, from: { x: event.clientX, y: event.clientY }, dragged: false };
    camera.isHeld = handler !== undefined;
    if (handler) frame.current?.setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent) => {
    const held = camera.isHeld && hold.current;
    if (held) {
      held.dragged ||= distance(held.from, { x: event.clientX, y: event.clientY }) > STEADY;
      if (held.dragged) held.handler.drag(camera.locate(event));
    } else if (event.pointerType === "mouse" && event.buttons === 0) onPoint(camera.locate(event));
  };
  const click = (event: MouseEvent) => {
    const at = landed.current ?? camera.locate(event);
    landed.current = undefined;
    if (!hold.current?.dragged) onPick(at, pointer.current !== "mouse", event.shiftKey);
  };

  return (
    <>
      <div
        ref={frame}
        class={camera.isCloseUp.value ? "viewport close" : "viewport"}
        role="application"
        aria-label={label}
        tabIndex={0}
        onKeyDown={press}
        onPointerDown={down}
        onPointerMove={move}
        onPointerUp={(event) => release(camera.locate(event))}
        onPointerCancel={() => release(null)}
        // Or a quick drag ends in a fling, and the next tap only stops that.
        onTouchMove={(event) => camera.isHeld && hold.current?.dragged && event.cancelable && event.preventDefault()}
        onPointerLeave={(event) => {
          if (event.pointerType === "mouse") onPoint(null);
        }}
        onClick={click}
      >
        <svg class="ground" aria-hidden="true">
          <g>{ground}</g>
        </svg>
        <svg class="pieces" aria-hidden="true">
          <g>{children}</g>
        </svg>
      </div>
      <div class="zoom">
        <button data-repeats aria-label="Zoom in" title="Zoom in (+)" onClick={nearer}>
          <Glyph name="plus" />
        </button>
        <button class="further" data-repeats aria-label="Zoom out" title="Zoom out (-)" onClick={further}>
          <Glyph name="minus" />
        </button>
        <button aria-label="Fit the map to the screen" title="Fit the map to the screen (0)" onClick={fit}>
          <Glyph name="fit" />
        </button>
      </div>
    </>
  );
}

/** A note on a place, in a corner of the frame so that it hides nothing near that place. */
export function Callout({ camera, at, children }: { camera: Camera; at: Point; children: ComponentChildren }) {
  const [x, y] = camera.transform.value.apply([at.x, at.y]);
  return <div class={x < CORNER.width && y < CORNER.height ? "callout across" : "callout"}>{children}</div>;
}
