/** The painter's state for one map: its undo stack, the selected tool, the photo and the camera. */
import { batch, computed, signal, type Signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Point } from "../art/plane";
import { Camera } from "../board/camera";
import type { DragHandler } from "../board/Viewport";
import { addShifts, NO_SHIFT, shiftBetween, type Shift } from "../drafts/draft";
import type { MapDocument } from "../drafts/wire";
import { centre, type Direction } from "../hex/geometry";
import { mapBox } from "../hex/Ground";
import { UndoStack } from "../ui/UndoStack";
import { terrainBrush, type Brush, type BrushShape } from "./brush";
import type { IconName } from "./controls";
import { canonicalJson, readMap, writeMap } from "./document";
import type { EditableMap, MapFormat } from "./editableMap";
import { PhotoUnderlay } from "./PhotoUnderlay";
import { resized, type Growth } from "./resize";

export interface EditorProps<Map extends EditableMap = EditableMap> {
  editor: MapEditorState<Map>;
}

export interface Tool<Map extends EditableMap = EditableMap> {
  /** It names its icon too. */
  name: IconName;
  Panel(props: EditorProps<Map>): ComponentChildren;
  brush?(editor: MapEditorState<Map>): Brush<Map> | undefined;
  /** A tap, a drag, and a step of the cursor with Shift, while it has no brush. */
  tap?(editor: MapEditorState<Map>, hex: string): void;
  drag?(editor: MapEditorState<Map>, hex: string): DragHandler | undefined;
  step?(editor: MapEditorState<Map>, from: string, to: string): void;
  /** It works on the sides of hexes. */
  onSides?: boolean;
  showsHeights?: boolean;
}

/** What a game gives the painter. */
export interface MapClient<Map extends EditableMap = EditableMap> {
  format: MapFormat<Map>;
  /** Its own, which stand between Terrain and Photo. */
  tools: Tool[];
  /** The marks of the terrain palette, the one that is selected at first, and what to say of each. */
  palette: { marks: string[]; first: string; Help: FunctionComponent<{ mark: string }> };
  /** Those hexes in the board's art. It is slow, so it is drawn again only if the terrain or `groundParts` change. */
  Ground(props: { map: Map; hexes: string[] }): ComponentChildren;
  groundParts(map: Map): unknown[];
  /** A quick drawing of the `groundParts`, or of how they have changed `since`. */
  FlatGround?(props: { map: Map; since?: Map }): ComponentChildren;
  /** What stands on the ground. */
  Features(props: { map: Map }): ComponentChildren;
}

const SHAPES = { Small: 0, Medium: 1, Large: 2, Fill: "fill" } as const;
export type ShapeName = keyof typeof SHAPES | "Alike";

interface Revision<Map> {
  map: Map;
  /** The sum of all resizing so far, so that an undo can say how far it moves the hexes back. */
  shift: Shift;
}

export class MapEditorState<Map extends EditableMap = EditableMap> {
  private readonly revision;
  readonly history = new UndoStack<Revision<Map>>({
    read: () => this.revision.peek(),
    write: (revision) => this.publish(revision),
  });
  readonly map = computed((): Map => this.revision.value.map);
  /** The map with the stroke that is under way. */
  readonly preview = signal<Map | null>(null);
  readonly shown = computed(() => this.preview.value ?? this.map.value);
  readonly underlay;

  readonly tool = signal<IconName>("Terrain");
  readonly shape = signal<ShapeName>("Small");
  readonly erasing = signal(false);
  /** The hex of the site or label that is being edited, or the one that a road is to start from. */
  readonly selectedHex = signal<string | null>(null);
  private readonly options = new WeakMap<object, Signal<unknown>>();

  readonly pointer = signal<Point | null>(null);
  /** Where the keyboard last was. */
  readonly cursor: { hex: string; side: Direction } = { hex: "0101", side: "N" };
  /** The hexes of the finding that was asked about. */
  readonly highlighted = signal<string[]>([]);

  private readonly columns = computed(() => this.map.value.columns);
  private readonly rows = computed(() => this.map.value.rows);
  readonly camera = computed(() => new Camera(mapBox({ columns: this.columns.value, rows: this.rows.value })));

  /** `shift` says how far this change has moved the hexes. */
  onChange: (source: MapDocument, shift: Shift) => void = () => undefined;
  /** The document as the studio has it, as canonical JSON. */
  private synced: string;

  constructor(
    readonly draftId: string,
    readonly client: MapClient<Map>,
    source: MapDocument,
  ) {
    this.revision = signal<Revision<Map>>({ map: readMap(client.format, source), shift: NO_SHIFT });
    this.synced = canonicalJson(source);
    this.underlay = new PhotoUnderlay(draftId);
  }

  /** The game's own tool, if that is what is selected. */
  readonly gameTool = computed((): Tool | undefined => this.client.tools.find(({ name }) => name === this.tool.value));

  readonly brushShape = computed((): BrushShape => {
    if (this.shape.value !== "Alike") return SHAPES[this.shape.value];
    return this.underlay.photo.value ? (hex) => this.underlay.hexesLike(this.map.peek(), hex) : 0;
  });

  /** Undefined for a tool that does not paint. */
  readonly brush = computed((): Brush | undefined =>
    this.tool.value === "Terrain"
      ? terrainBrush(this.option(this.client.palette).value, this.brushShape.value)
      : this.gameTool.value?.brush?.(this),
  );

  /** A tool's own setting, such as the height to paint. `key` stands for it, and gives its first value. */
  option<Value>(key: { first: Value }): Signal<Value> {
    if (!this.options.has(key)) this.options.set(key, signal(key.first));
    return this.options.get(key) as Signal<Value>;
  }

  selectTool(tool: IconName): void {
    batch(() => {
      this.tool.value = tool;
      this.erasing.value = false;
      this.selectedHex.value = null;
      // A fill that stayed selected would flood the next thing painted.
      this.shape.value = "Small";
    });
  }

  /** Takes in a change that was made elsewhere. */
  sync(source: MapDocument): void {
    if (canonicalJson(source) === this.synced) return;
    this.synced = canonicalJson(source);
    this.revision.value = { ...this.revision.peek(), map: readMap(this.client.format, source) };
    this.history.sync();
  }

  /** One step to undo. */
  commit(map: Map, shift = NO_SHIFT): void {
    batch(() => {
      this.preview.value = null;
      if (map !== this.map.peek()) this.history.edit("", (old) => ({ map, shift: addShifts(old.shift, shift) }));
    });
  }

  edit(change: (map: Map) => Map): void {
    this.commit(change(this.map.peek()));
  }

  replace(source: MapDocument): void {
    this.commit(readMap(this.client.format, source));
  }

  resize(growth: Growth): void {
    this.commit(resized(this.map.peek(), growth), { columns: growth.left ?? 0, rows: growth.top ?? 0 });
  }

  undo(): void {
    if (!this.preview.peek()) this.history.undo();
  }

  redo(): void {
    if (!this.preview.peek()) this.history.redo();
  }

  show(hexes: string[]): void {
    this.highlighted.value = hexes;
    this.camera.peek().show(hexes.map(centre));
  }

  private publish(revision: Revision<Map>): void {
    const [source, before] = [writeMap(revision.map), this.revision.peek()];
    this.synced = canonicalJson(source);
    batch(() => {
      this.revision.value = revision;
      this.highlighted.value = [];
      this.onChange(source, shiftBetween(before.shift, revision.shift));
    });
  }
}

let latest: MapEditorState | undefined;

/** The latest state is kept, so that a look at another tab loses no undo steps. */
export function editorFor(draftId: string, client: MapClient, source: MapDocument): MapEditorState {
  if (latest?.draftId === draftId && latest.client === client) return latest;
  latest?.underlay.close();
  return (latest = new MapEditorState(draftId, client, source));
}
