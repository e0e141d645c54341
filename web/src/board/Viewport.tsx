import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import type { Point } from "../hex/geometry";
import type { Camera } from "./camera";

const ZOOM_STEP = 1.5;
const CORNER = { width: 420, height: 280 };

interface Props {
  camera: Camera;
  label: string;
  /** Drawn on a layer of its own, so that a moving counter does not repaint the map. */
  ground: ComponentChildren;
  children: ComponentChildren;
  onPoint: (at: Point | null) => void;
  onPick: (at: Point, byTouch: boolean) => void;
  /** Says whether it used the key. */
  onKey: (key: string) => boolean;
}

export function Viewport({ camera, label, ground, children, onPoint, onPick, onKey }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const pointer = useRef("mouse");
  useLayoutEffect(() => (frame.current ? camera.attach(frame.current) : undefined), [camera]);
  useSignalEffect(() => {
    const transform = camera.transform.value.toString();
    for (const layer of frame.current?.querySelectorAll(":scope > svg > g") ?? [])
      layer.setAttribute("transform", transform);
  });

  const [nearer, further, fit] = [
    () => camera.zoomBy(ZOOM_STEP),
    () => camera.zoomBy(1 / ZOOM_STEP),
    () => camera.fit(),
  ];
  const zoomKeys: Record<string, () => void> = { "+": nearer, "=": nearer, "-": further, "0": fit };
  const press = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    zoomKeys[event.key]?.();
    if (event.key in zoomKeys || onKey(event.key)) event.preventDefault();
  };

  return (
    <>
      <div
        ref={frame}
        class={camera.close.value ? "viewport close" : "viewport"}
        role="application"
        aria-label={label}
        tabIndex={0}
        onKeyDown={press}
        onPointerDown={(event) => (pointer.current = event.pointerType)}
        onPointerMove={(event) => {
          if (event.pointerType === "mouse" && event.buttons === 0) onPoint(camera.locate(event));
        }}
        onPointerLeave={(event) => {
          if (event.pointerType === "mouse") onPoint(null);
        }}
        onClick={(event) => onPick(camera.locate(event), pointer.current !== "mouse")}
      >
        <svg class="ground" aria-hidden="true">
          <g>{ground}</g>
        </svg>
        <svg class="pieces" aria-hidden="true">
          <g>{children}</g>
        </svg>
      </div>
      <div class="zoom">
        <button aria-label="Zoom in" title="Zoom in (+)" onClick={nearer}>
          <Glyph name="plus" />
        </button>
        <button class="further" aria-label="Zoom out" title="Zoom out (-)" onClick={further}>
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
