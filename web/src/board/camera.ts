/** Pan, pinch and fit for any board. */
import { computed, signal } from "@preact/signals";
import { select } from "d3-selection";
import "d3-transition";
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from "d3-zoom";
import { distance, type Point } from "../art/plane";

export interface Box extends Point {
  width: number;
  height: number;
}

const CLOSEST = 3;
/** Below this scale a counter is too small for a finger. */
const FINGER_SCALE = 0.66;
const TINY_SCALE = 0.48;
const READING_SCALE = 1.05;

export function calm(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function around(points: Point[], margin: number): Box {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export class Camera {
  readonly transform = signal(zoomIdentity);
  /** Near enough for small print. */
  readonly close = computed(() => this.transform.value.k >= READING_SCALE);
  readonly size = signal({ width: 0, height: 0 });
  /** The gesture that is beginning has taken hold of a piece, and so must not pan. */
  held = false;
  private element: HTMLElement | undefined;
  /** Where it returns to when the frame changes size; nowhere once it has been moved away. */
  private resting: Box | undefined;
  /** The player has zoomed or panned, and keeps the say from then on. */
  private steered = false;
  /** The end of the latest move that it made by itself, which it may still be gliding to. */
  private heading: ZoomTransform | undefined;
  private wanted: (() => void) | undefined;
  private readonly behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(6)
    .filter((event: MouseEvent) => event.type === "wheel" || !(this.held || event.ctrlKey || event.button));

  /** `fineness` is how many times smaller than usual this board's counters are. */
  constructor(
    private readonly sheet: Box,
    private readonly fineness = 1,
  ) {
    this.resting = sheet;
  }

  /** The whole board, on this screen, is too small to play on. */
  get small(): boolean {
    return this.scaleFor(this.sheet) < TINY_SCALE * this.fineness;
  }

  /** As it is now, a finger cannot be sure of its mark. */
  get tiny(): boolean {
    return this.transform.peek().k < TINY_SCALE;
  }

  /** The player has steered to where one of these points is in sight. */
  isSteeredTo(points: Point[]): boolean {
    const [now, { width, height }] = [this.transform.peek(), this.size.peek()];
    const seen = points.map(({ x, y }) => now.apply([x, y]));
    return this.steered && seen.some(([x, y]) => x > 0 && x < width && y > 0 && y < height);
  }

  /** Of points that may be strung out too far to make out at once, those round the one nearest the middle. */
  screenful(points: Point[]): Point[] {
    const { width, height } = this.size.peek();
    const [x, y] = this.transform.peek().invert([width / 2, height / 2]);
    const [nearest] = points.slice().sort((a, b) => distance(a, { x, y }) - distance(b, { x, y }));
    const span = width / TINY_SCALE;
    if (width === 0 || !nearest || around(points, 0).width <= span) return points;
    return points.filter((point) => Math.abs(point.x - nearest.x) <= span / 2);
  }

  attach(element: HTMLElement): () => void {
    const { x, y, width, height } = this.sheet;
    const slack = 60;
    this.element = element;
    this.behaviour
      .translateExtent([
        [x - slack, y - slack],
        [x + width + slack, y + height + slack],
      ])
      .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => {
        if (event.sourceEvent) this.steer(undefined);
        this.transform.value = event.transform;
      });
    select(element).call(this.behaviour).on("dblclick.zoom", null);
    const observer = new ResizeObserver(() => {
      if (element.clientHeight === 0) return;
      this.size.value = { width: element.clientWidth, height: element.clientHeight };
      this.behaviour.scaleExtent([this.scaleFor(this.sheet), CLOSEST]);
      this.rest(false);
      this.wanted?.();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  /** From a pointer's place on the screen to the board's own units. */
  locate(event: MouseEvent): Point {
    const frame = this.element?.getBoundingClientRect() ?? { left: 0, top: 0 };
    const [x, y] = this.transform.peek().invert([event.clientX - frame.left, event.clientY - frame.top]);
    return { x, y };
  }

  fit(): void {
    this.steer(this.sheet);
    this.rest(true);
  }

  /** On a large screen, comes as close as it can with all the points in sight, unless the player has taken over. */
  attend(points: Point[]): void {
    const placed = this.size.peek().width > 0;
    if (this.steered || (placed && this.small)) return;
    this.resting = points.length > 0 ? around(points, 64) : this.sheet;
    if (placed) this.rest(true);
  }

  zoomBy(factor: number): void {
    this.steer(undefined);
    if (this.element)
      this.behaviour.scaleBy(
        select(this.element)
          .transition()
          .duration(calm() ? 0 : 180),
        factor,
      );
  }

  /** In pixels. */
  panBy(right: number, down: number): void {
    const { k } = this.transform.peek();
    this.steer(undefined);
    if (this.element) this.behaviour.translateBy(select(this.element), right / k, down / k);
  }

  /** Brings the points into sight, moving only if it must. On a small screen it also comes close enough to tap them. */
  show(points: Point[]): void {
    if (points.length === 0) return;
    // A panel that grows may cover them again.
    this.wanted = () => this.show(points);
    const { width, height } = this.size.peek();
    if (width === 0) return;
    const box = around(points, 36);
    const now = this.heading ?? this.transform.peek();
    const whole = this.scaleFor(this.sheet);
    const finger = FINGER_SCALE * this.fineness;
    const liked = this.small ? Math.max(now.k, finger * 1.2) : now.k;
    const scale = Math.max(whole, Math.min(liked, this.scaleFor(box)));
    const [left, top] = now.apply([box.x, box.y]);
    const inSight = left >= 0 && top >= 0 && left + box.width * now.k <= width && top + box.height * now.k <= height;
    if (inSight && now.k >= Math.min(scale, finger) * 0.9) return;
    if (this.resting && !this.small) {
      const { x, y, width: across, height: down } = this.resting;
      const corners = [{ x, y }, { x: x + across, y: y + down }, box, { x: box.x + box.width, y: box.y + box.height }];
      this.resting = around(corners, 0);
      this.rest(true);
      return;
    }
    this.resting = scale === whole ? this.sheet : undefined;
    this.go(this.centredOn(this.resting ?? box, scale), true);
  }

  private steer(resting: Box | undefined): void {
    [this.resting, this.steered, this.wanted, this.heading] = [resting, true, undefined, undefined];
  }

  private rest(glide: boolean): void {
    if (!this.resting) return;
    const scale = Math.max(this.scaleFor(this.sheet), Math.min(this.scaleFor(this.resting), READING_SCALE));
    this.go(this.centredOn(this.resting, scale), glide);
  }

  private scaleFor(box: Box): number {
    const { width, height } = this.size.peek();
    return Math.min((width - 8) / box.width, (height - 8) / box.height);
  }

  private centredOn(box: Box, scale: number): ZoomTransform {
    const { width, height } = this.size.peek();
    const along = (start: "x" | "y", length: "width" | "height", screen: number) => {
      const [half, sheetHalf] = [screen / scale / 2, this.sheet[length] / 2];
      const [sheetMiddle, play] = [this.sheet[start] + sheetHalf, Math.max(0, sheetHalf - half)];
      const middle = Math.min(Math.max(box[start] + box[length] / 2, sheetMiddle - play), sheetMiddle + play);
      return screen / 2 - middle * scale;
    };
    return zoomIdentity.translate(along("x", "width", width), along("y", "height", height)).scale(scale);
  }

  private go(to: ZoomTransform, glide: boolean): void {
    if (!this.element) return;
    this.heading = to;
    const board = select(this.element);
    this.behaviour.transform(glide && !calm() ? board.transition().duration(320) : board, to);
  }
}
