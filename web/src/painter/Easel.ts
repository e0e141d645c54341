/** All that the painter knows of one map: its history, the tool in hand, the photo and the camera. */
import { batch, computed, signal } from "@preact/signals";
import type { Point } from "../art/plane";
import { Camera } from "../board/camera";
import { centre, type Direction } from "../hex/geometry";
import { mapBox } from "../hex/Ground";
import type { MapDocument, PainterProps, Shift } from "../studio/wire";
import { offered, type Brush, type Tip } from "./brush";
import { documentOf, fingerprint, plotOf } from "./document";
import { advanced, begun, redone, undone, type History } from "./history";
import { BLANK, type AreaKind, type Game, type Line, type Plot } from "./plot";
import { resized, type Growth } from "./resize";
import { Tracing } from "./Tracing";

export type Tool = "Move" | "Terrain" | "Heights" | "Roads" | "Lines" | "Sites" | "Photo" | "Map";
export type TipName = "Small" | "Medium" | "Large" | "Fill" | "Alike";

interface Step {
  plot: Plot;
  /** How far resizing has carried the ground, so that what stands on it can go along. */
  drift: Shift;
}

const TIPS: Record<Exclude<TipName, "Alike">, Tip> = { Small: 0, Medium: 1, Large: 2, Fill: "fill" };

export class Easel {
  readonly history;
  readonly plot = computed(() => this.history.value.now.plot);
  /** The plot with the stroke that is under way. */
  readonly wet = signal<Plot | null>(null);
  readonly shown = computed(() => this.wet.value ?? this.plot.value);
  readonly tracing;

  readonly tool = signal<Tool>("Terrain");
  readonly ground;
  readonly height = signal(1);
  readonly line = signal<Line>("rough");
  readonly tip = signal<TipName>("Small");
  readonly rubbing = signal(false);
  readonly siteKind = signal<AreaKind | "labels">("zone");
  readonly area = signal(0);
  /** The hex of the site or label in hand, or the one that a road is to start from. */
  readonly chosen = signal<string | null>(null);

  /** Its name has just been asked for, and may take the keyboard. */
  isNaming = false;

  readonly pointer = signal<Point | null>(null);
  /** Where the keyboard last was. */
  readonly cursor: { hex: string; side: Direction } = { hex: "0101", side: "N" };
  /** The hexes of the finding that was asked about. */
  readonly spotlit = signal<string[]>([]);

  private readonly columns = computed(() => this.plot.value.columns);
  private readonly rows = computed(() => this.plot.value.rows);
  readonly camera = computed(() => new Camera(mapBox({ columns: this.columns.value, rows: this.rows.value })));

  onChange: PainterProps["onChange"] = () => undefined;
  private agreed: string;

  constructor(
    readonly draftId: string,
    readonly game: Game,
    map: MapDocument,
  ) {
    this.history = signal<History<Step>>(begun({ plot: plotOf(game, map), drift: { columns: 0, rows: 0 } }));
    this.agreed = fingerprint(map);
    this.ground = signal(game === "skirmish" ? "," : "f");
    this.tracing = new Tracing(draftId);
  }

  /** Nothing, for a tool that is not dragged over the map. */
  readonly brush = computed((): Brush | undefined => {
    const [name, rub, kind] = [this.tip.value, this.rubbing.value, this.siteKind.value];
    const alike = (hex: string) => this.tracing.hexesLike(this.plot.peek(), hex);
    const tip = name !== "Alike" ? TIPS[name] : this.tracing.photo.value ? alike : 0;
    const skirmish = this.game === "skirmish";
    switch (this.tool.value) {
      case "Terrain":
        return { paints: "terrain", mark: this.ground.value, tip };
      case "Heights":
        return { paints: "heights", mark: this.height.value > 0 ? String(this.height.value) : BLANK, tip };
      case "Roads":
        return skirmish ? { paints: "road hexes", rub, tip } : { paints: "roads", rub };
      case "Lines":
        return { paints: "lines", line: this.line.value, rub, round: name === "Fill" };
      case "Sites":
        return skirmish && kind !== "labels"
          ? { paints: "area", kind, index: this.areaInHand(kind), rub, tip }
          : undefined;
      default:
        return undefined;
    }
  });

  /** Undo may have taken the one that was chosen. */
  areaInHand(kind: AreaKind): number {
    return Math.min(this.area.value, offered(this.plot.value, kind).length - 1);
  }

  take(tool: Tool): void {
    batch(() => {
      this.tool.value = tool;
      this.rubbing.value = false;
      this.chosen.value = null;
      // A fill left in hand would flood the next thing painted.
      this.tip.value = "Small";
    });
  }

  /** Takes in a change that was made elsewhere. The old steps go, as each would silently take that change back. */
  follow(map: MapDocument): void {
    if (fingerprint(map) === this.agreed) return;
    this.agreed = fingerprint(map);
    this.history.value = begun({ ...this.history.peek().now, plot: plotOf(this.game, map) });
  }

  /** One step. */
  commit(plot: Plot, drift = this.history.peek().now.drift): void {
    batch(() => {
      this.wet.value = null;
      if (plot !== this.plot.peek()) this.turnTo(advanced(this.history.peek(), { plot, drift }));
    });
  }

  edit(change: (plot: Plot) => Plot): void {
    this.commit(change(this.plot.peek()));
  }

  replace(map: MapDocument): void {
    this.commit(plotOf(this.game, map));
  }

  resize(growth: Growth): void {
    const { columns, rows } = this.history.peek().now.drift;
    const drift = { columns: columns + (growth.left ?? 0), rows: rows + (growth.top ?? 0) };
    this.commit(resized(this.plot.peek(), growth), drift);
  }

  undo(): void {
    this.turnTo(undone(this.history.peek()));
  }

  redo(): void {
    this.turnTo(redone(this.history.peek()));
  }

  show(hexes: string[]): void {
    this.spotlit.value = hexes;
    this.camera.peek().show(hexes.map(centre));
  }

  private turnTo(history: History<Step>): void {
    const [before, { plot, drift }] = [this.history.peek(), history.now];
    if (history === before || this.wet.peek()) return;
    const map = documentOf(plot);
    this.agreed = fingerprint(map);
    batch(() => {
      this.history.value = history;
      this.spotlit.value = [];
      const { columns, rows } = before.now.drift;
      this.onChange(map, { columns: drift.columns - columns, rows: drift.rows - rows });
    });
  }
}

let latest: Easel | undefined;

/** The latest easel is kept, so that a look at another tab costs no history. */
export function easelFor(draftId: string, game: Game, map: MapDocument): Easel {
  if (latest?.draftId === draftId && latest.game === game) return latest;
  latest?.tracing.close();
  return (latest = new Easel(draftId, game, map));
}
