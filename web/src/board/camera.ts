/** Pan, pinch and fit for any board. */
import { computed, signal } from "@preact/signals";
import { select } from "d3-selection";
import "d3-transition";
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from "d3-zoom";
import { distance, type Point, type Size } from "../art/plane";

export type Box = Point & Size;

const CLOSEST = 3;
/** Below this scale a counter is too small for a finger. */
const FINGER_SCALE = 0.66;
const TINY_SCALE = 0.48;
const READING_SCALE = 1.05;
/** In pixels. At least half of it lies beyond each edge of the screen. */
const SURROUND = 200;

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function isWithin(box: Box | undefined, { x, y }: Point): boolean {
  return !box || (x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height);
}

function boundsOf(points: Point[], margin: number): Box {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export class Camera {
  readonly transform = signal(zoomIdentity);
  /** Near enough for small print. */
  readonly isCloseUp = computed(() => this.transform.value.k >= READING_SCALE);
  readonly size = signal({ width: 0, height: 0 });
  /** The gesture that is beginning has taken hold of a piece, and so must not pan. */
  isHeld = false;
  private element: HTMLElement | undefined;
  /** Where it returns to when the frame changes size; nowhere once it has been moved away. */
  private home: Box | undefined;
  /** The player has zoomed or panned, so it no longer frames pieces by itself. */
  private isManual = false;
  /** The end of the latest move that it made by itself, which it may still be gliding to. */
  private destination: ZoomTransform | undefined;
  private showAgain: (() => void) | undefined;
  private readonly behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(6)
    .filter((event: MouseEvent) => event.type === "wheel" || !(this.isHeld || event.ctrlKey || event.button));

  /** `fineness` is how many times smaller than usual this board's counters are. */
  constructor(
    private readonly bounds: Box,
    private readonly fineness = 1,
  ) {
    this.home = bounds;
  }

  /** The whole board, on this screen, is too small to play on. */
  get isSmall(): boolean {
    return this.scaleFor(this.bounds) < TINY_SCALE * this.fineness;
  }

  /** A box round all that is in sight, which changes only now and then as the board is moved. */
  get surroundings(): Box {
    const [now, { width, height }] = [this.transform.value, this.size.value];
    const grain = 2 ** Math.ceil(Math.log2(SURROUND / now.k));
    const [[left, top], [right, bottom]] = [now.invert([0, 0]), now.invert([width, height])];
    const snapped = (value: number, by: number) => grain * (Math.round(value / grain) + by);
    const [x, y] = [snapped(left, -1), snapped(top, -1)];
    return { x, y, width: snapped(right, 1) - x, height: snapped(bottom, 1) - y };
  }

  /** At the present zoom, the counters are too small to tap. */
  get isTiny(): boolean {
    return this.transform.peek().k < TINY_SCALE;
  }

  /** The player has zoomed or panned to where one of these points is in sight. */
  isSteeredTo(points: Point[]): boolean {
    const [now, { width, height }] = [this.transform.peek(), this.size.peek()];
    const seen = points.map(({ x, y }) => now.apply([x, y]));
    return this.isManual && seen.some(([x, y]) => x > 0 && x < width && y > 0 && y < height);
  }

  /** Of points that may be strung out too far to make out at once, those round the one nearest the middle. */
  screenful(points: Point[]): Point[] {
    const { width, height } = this.size.peek();
    const [x, y] = this.transform.peek().invert([width / 2, height / 2]);
    const [nearest] = points.slice().sort((a, b) => distance(a, { x, y }) - distance(b, { x, y }));
    const span = width / TINY_SCALE;
    if (width === 0 || !nearest || boundsOf(points, 0).width <= span) return points;
    return points.filter((point) => Math.abs(point.x - nearest.x) <= span / 2);
  }

  attach(element: HTMLElement): () => void {
    const { x, y, width, height } = this.bounds;
    const slack = 60;
    this.element = element;
    this.behaviour
      .translateExtent([
        [x - slack, y - slack],
        [x + width + slack, y + height + slack],
      ])
      .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => {
        if (event.sourceEvent) this.takeOver(undefined);
        this.transform.value = event.transform;
      });
    select(element).call(this.behaviour).on("dblclick.zoom", null);
    const observer = new ResizeObserver(() => {
      if (element.clientHeight === 0) return;
      this.size.value = { width: element.clientWidth, height: element.clientHeight };
      this.behaviour.scaleExtent([this.scaleFor(this.bounds), CLOSEST]);
      this.goHome(false);
      this.showAgain?.();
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
    this.takeOver(this.bounds);
    this.goHome(true);
  }

  /** On a large screen, comes as close as it can with all the points in sight, unless the player has taken over. */
  frameAll(points: Point[]): void {
    const placed = this.size.peek().width > 0;
    if (this.isManual || (placed && this.isSmall)) return;
    this.home = points.length > 0 ? boundsOf(points, 64) : this.bounds;
    if (placed) this.goHome(true);
  }

  zoomBy(factor: number): void {
    this.takeOver(undefined);
    if (this.element)
      this.behaviour.scaleBy(
        select(this.element)
          .transition()
          .duration(prefersReducedMotion() ? 0 : 180),
        factor,
      );
  }

  /** In pixels. */
  panBy(right: number, down: number): void {
    const { k } = this.transform.peek();
    this.takeOver(undefined);
    if (this.element) this.behaviour.translateBy(select(this.element), right / k, down / k);
  }

  /** Brings the points into sight, moving only if it must. On a small screen it also comes close enough to tap them. */
  show(points: Point[]): void {
    if (points.length === 0) return;
    // A panel that grows may cover them again.
    this.showAgain = () => this.show(points);
    const { width, height } = this.size.peek();
    if (width === 0) return;
    const box = boundsOf(points, 36);
    const now = this.destination ?? this.transform.peek();
    const whole = this.scaleFor(this.bounds);
    const finger = FINGER_SCALE * this.fineness;
    const liked = this.isSmall ? Math.max(now.k, finger * 1.2) : now.k;
    const scale = Math.max(whole, Math.min(liked, this.scaleFor(box)));
    const [left, top] = now.apply([box.x, box.y]);
    const inSight = left >= 0 && top >= 0 && left + box.width * now.k <= width && top + box.height * now.k <= height;
    if (inSight && now.k >= Math.min(scale, finger) * 0.9) return;
    if (this.home && !this.isSmall) {
      const { x, y, width: across, height: down } = this.home;
      const corners = [{ x, y }, { x: x + across, y: y + down }, box, { x: box.x + box.width, y: box.y + box.height }];
      this.home = boundsOf(corners, 0);
      this.goHome(true);
      return;
    }
    this.home = scale === whole ? this.bounds : undefined;
    this.go(this.centredOn(this.home ?? box, scale), true);
  }

  private takeOver(home: Box | undefined): void {
    [this.home, this.isManual, this.showAgain, this.destination] = [home, true, undefined, undefined];
  }

  private goHome(glide: boolean): void {
    if (!this.home) return;
    const scale = Math.max(this.scaleFor(this.bounds), Math.min(this.scaleFor(this.home), READING_SCALE));
    this.go(this.centredOn(this.home, scale), glide);
  }

  private scaleFor(box: Box): number {
    const { width, height } = this.size.peek();
    return Math.min((width - 8) / box.width, (height - 8) / box.height);
  }

  private centredOn(box: Box, scale: number): ZoomTransform {
    const { width, height } = this.size.peek();
    const along = (start: "x" | "y", length: "width" | "height", screen: number) => {
      const [half, halfBounds] = [screen / scale / 2, this.bounds[length] / 2];
      const [boardMiddle, play] = [this.bounds[start] + halfBounds, Math.max(0, halfBounds - half)];
      const middle = Math.min(Math.max(box[start] + box[length] / 2, boardMiddle - play), boardMiddle + play);
      return screen / 2 - middle * scale;
    };
    return zoomIdentity.translate(along("x", "width", width), along("y", "height", height)).scale(scale);
  }

  private go(to: ZoomTransform, glide: boolean): void {
    if (!this.element) return;
    this.destination = to;
    const board = select(this.element);
    this.behaviour.transform(glide && !prefersReducedMotion() ? board.transition().duration(320) : board, to);
  }
}
