import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../art/plane";
import { prefersReducedMotion } from "./camera";

export interface Pose extends Point {
  turn?: number;
}

interface Props {
  at: Pose;
  /** The poses by which it came, if it has just moved. */
  route: Pose[];
  milliseconds: number;
  children: ComponentChildren;
}

/** Stands its children on the board, and walks them there when their place changes. */
export function Sliding({ at, route, milliseconds, children }: Props) {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (route.length < 2 || milliseconds === 0 || prefersReducedMotion()) return;
    let turn = route[0]?.turn ?? 0;
    const frames = route.map((pose) => {
      // By the shorter way round.
      turn += (((((pose.turn ?? 0) - turn) % 360) + 540) % 360) - 180;
      return { transform: `translate(${pose.x}px, ${pose.y}px) rotate(${turn}deg)` };
    });
    const walk = group.current?.animate(frames, { duration: milliseconds, easing: "ease-in-out" });
    return () => walk?.cancel();
  }, [at.x, at.y]);
  return (
    <g ref={group} transform={`translate(${at.x} ${at.y}) rotate(${at.turn ?? 0})`}>
      {children}
    </g>
  );
}
