/** All that the painter knows of one map: its history, the tool in hand, the photo and the camera. */
import { batch, computed, signal } from "@preact/signals";
import type { Point } from "../art/plane";
import { Camera } from "../board/camera";
import { centre, type Direction } from "../hex/geometry";
import { mapBox } from "../hex/Ground";
import type { MapDocument, PainterProps, Shift } from "../drafts/wire";
import { offered, type Brush, type BrushShape } from "./brush";
import { writeMap, fingerprint, readMap } from "./document";
import { advanced, begun, redone, undone, type History } from "./history";
import { BLANK, type AreaKind, type Game, type Line, type EditableMap } from "./editableMap";
import { resized, type Growth } from "./resize";
import { PhotoUnderlay } from "./PhotoUnderlay";

export type Tool = "Move" | "Terrain" | "Heights" | "Roads" | "Lines" | "Sites" | "Photo" | "Map";
export type ShapeName = "Small" | "Medium" | "Large" | "Fill" | "Alike";

interface Step {
  map: EditableMap;
  /** How far resizing has carried the ground, so that what stands on it can go along. */
  shift: Shift;
}

const SHAPES: Record<Exclude<ShapeName, "Alike">, BrushShape> = { Small: 0, Medium: 1, Large: 2, Fill: "fill" };

export class MapEditorState {
  readonly history;
  readonly map = computed(() => this.history.value.now.map);
  /** The plot with the stroke that is under way. */
  readonly preview = signal<EditableMap | null>(null);
  readonly shown = computed(() => this.preview.value ?? this.map.value);
  readonly underlay;

  readonly tool = signal<Tool>("Terrain");
  readonly terrain;
  readonly height = signal(1);
  readonly line = signal<Line>("rough");
  readonly shape = signal<ShapeName>("Small");
  readonly erasing = signal(false);
  readonly siteKind = signal<AreaKind | "labels">("zone");
  readonly area = signal(0);
  /** The hex of the site or label in hand, or the one that a road is to start from. */
  readonly selectedHex = signal<string | null>(null);

  /** Its name has just been asked for, and may take the keyboard. */
  isNaming = false;

  readonly pointer = signal<Point | null>(null);
  /** Where the keyboard last was. */
  readonly cursor: { hex: string; side: Direction } = { hex: "0101", side: "N" };
  /** The hexes of the finding that was asked about. */
  readonly highlighted = signal<string[]>([]);

  private readonly columns = computed(() => this.map.value.columns);
  private readonly rows = computed(() => this.map.value.rows);
  readonly camera = computed(() => new Camera(mapBox({ columns: this.columns.value, rows: this.rows.value })));

  onChange: PainterProps["onChange"] = () => undefined;
  private synced: string;

  constructor(
    readonly draftId: string,
    readonly game: Game,
    source: MapDocument,
  ) {
    this.history = signal<History<Step>>(begun({ map: readMap(game, source), shift: { columns: 0, rows: 0 } }));
    this.synced = fingerprint(source);
    this.terrain = signal(game === "skirmish" ? "," : "f");
    this.underlay = new PhotoUnderlay(draftId);
  }

  /** Nothing, for a tool that is not dragged over the map. */
  readonly brush = computed((): Brush | undefined => {
    const [name, erase, kind] = [this.shape.value, this.erasing.value, this.siteKind.value];
    const alike = (hex: string) => this.underlay.hexesLike(this.map.peek(), hex);
    const shape = name !== "Alike" ? SHAPES[name] : this.underlay.photo.value ? alike : 0;
    const skirmish = this.game === "skirmish";
    switch (this.tool.value) {
      case "Terrain":
        return { paints: "terrain", mark: this.terrain.value, shape };
      case "Heights":
        return { paints: "heights", mark: this.height.value > 0 ? String(this.height.value) : BLANK, shape };
      case "Roads":
        return skirmish ? { paints: "road hexes", erase, shape } : { paints: "roads", erase };
      case "Lines":
        return { paints: "lines", line: this.line.value, erase, round: name === "Fill" };
      case "Sites":
        return skirmish && kind !== "labels"
          ? { paints: "area", kind, index: this.selectedArea(kind), erase, shape }
          : undefined;
      default:
        return undefined;
    }
  });

  /** Undo may have taken the one that was chosen. */
  selectedArea(kind: AreaKind): number {
    return Math.min(this.area.value, offered(this.map.value, kind).length - 1);
  }

  selectTool(tool: Tool): void {
    batch(() => {
      this.tool.value = tool;
      this.erasing.value = false;
      this.selectedHex.value = null;
      // A fill left in hand would flood the next thing painted.
      this.shape.value = "Small";
    });
  }

  /** Takes in a change that was made elsewhere. The old steps go, as each would silently take that change back. */
  sync(source: MapDocument): void {
    if (fingerprint(source) === this.synced) return;
    this.synced = fingerprint(source);
    this.history.value = begun({ ...this.history.peek().now, map: readMap(this.game, source) });
  }

  /** One step. */
  commit(map: EditableMap, shift = this.history.peek().now.shift): void {
    batch(() => {
      this.preview.value = null;
      if (map !== this.map.peek()) this.turnTo(advanced(this.history.peek(), { map, shift }));
    });
  }

  edit(change: (map: EditableMap) => EditableMap): void {
    this.commit(change(this.map.peek()));
  }

  replace(source: MapDocument): void {
    this.commit(readMap(this.game, source));
  }

  resize(growth: Growth): void {
    const { columns, rows } = this.history.peek().now.shift;
    const shift = { columns: columns + (growth.left ?? 0), rows: rows + (growth.top ?? 0) };
    this.commit(resized(this.map.peek(), growth), shift);
  }

  undo(): void {
    this.turnTo(undone(this.history.peek()));
  }

  redo(): void {
    this.turnTo(redone(this.history.peek()));
  }

  show(hexes: string[]): void {
    this.highlighted.value = hexes;
    this.camera.peek().show(hexes.map(centre));
  }

  private turnTo(history: History<Step>): void {
    const [before, { map, shift }] = [this.history.peek(), history.now];
    if (history === before || this.preview.peek()) return;
    const source = writeMap(map);
    this.synced = fingerprint(source);
    batch(() => {
      this.history.value = history;
      this.highlighted.value = [];
      const { columns, rows } = before.now.shift;
      this.onChange(source, { columns: shift.columns - columns, rows: shift.rows - rows });
    });
  }
}

let latest: MapEditorState | undefined;

/** The latest easel is kept, so that a look at another tab costs no history. */
export function editorFor(draftId: string, game: Game, source: MapDocument): MapEditorState {
  if (latest?.draftId === draftId && latest.game === game) return latest;
  latest?.underlay.close();
  return (latest = new MapEditorState(draftId, game, source));
}
