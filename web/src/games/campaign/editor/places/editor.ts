/** The state of the map of places while it is edited, and what each gesture does to it. */
import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { distance, type Point } from "../../../../art/plane";
import { Camera, type Box } from "../../../../board/camera";
import { at, listAt, put, putEach, tableAt } from "../../../../drafts/tomlData";
import type { TomlTable } from "../../../../drafts/wire";
import { useStudio } from "../../../../studio/context";
import type { PlaceMap } from "../../wire";
import { nameOf } from "../lists";
import { useRemoval } from "../Removal";
import { useDescribed } from "../scope";
import { useTroops } from "../troops";
import { addLink, addPlace, homeless, linkBetween, LINKS, removePlace, type Pixel } from "./edits";
import { boxFor, distanceToLine, isIn, linesOf, pixelsOf, pointOf, sheetOf, widened } from "./sheet";

/** The map's longer side, in the camera's units. */
const SIDE = 1200;
/** In pixels of the screen. */
const REACH = { place: 24, link: 11 };

export interface Selection {
  of: "place" | "link";
  index: number;
  isNew?: boolean;
}

/** It stays still while places are added and moved, until one lies outside it. */
function useBox(pixels: Pixel[], picture: PlaceMap["picture"]) {
  const [kept, growth] = [useRef<{ box: Box; picture: unknown }>(), useSignal(0)];
  const { box: old, picture: its } = kept.current ?? {};
  const isGood = old && its === picture && pixels.every((pixel) => isIn(old, pixel));
  const box = isGood ? old : boxFor(pixels, picture);
  kept.current = { box, picture };
  const grow = () => {
    kept.current = { box: widened(box, 0.2), picture };
    growth.value++;
  };
  return { box, grow, growth: growth.value };
}

/** Points are in the pixels that `at` counts in; `unit` is the camera's units to one of them. */
export function usePlaceEditor(picture: PlaceMap["picture"]) {
  const [{ file, change }, { troops }, removal] = [useStudio(), useTroops(), useRemoval()];
  const pixels = pixelsOf(file, listAt(useDescribed("map", "sites"), []));
  const { box, grow } = useBox(pixels, picture);
  const sheet = sheetOf(file, pixels, box, picture);
  // Drawing a large map takes a while, and most changes do not show on it.
  const { map, nations } = useMemo(() => sheet, [JSON.stringify(sheet)]);
  const unit = SIDE / Math.max(box.width, box.height);
  const camera = useMemo(() => {
    const { x, y, width, height } = widened(box, 0.02);
    return new Camera({ x: x * unit, y: y * unit, width: width * unit, height: height * unit });
  }, [box]);
  const [selected, tool, chosenKind] = [useSignal<Selection | null>(null), useSignal("draw"), useSignal("road")];
  const [news, cursor] = [useSignal(""), useSignal<Point | null>(null)];
  const dragging = useSignal<{ from: number; to: Point } | null>(null);
  const kind = map.kinds.find(({ id }) => id === chosenKind.value)?.id ?? "road";

  const nameAt = (place: number) => map.sites[place]?.name ?? "";
  const inPixels = (onScreen: number) => onScreen / camera.transform.peek().k / unit;
  const nearest = (gaps: [number, number][], reach: number) =>
    gaps.filter(([, gap]) => gap <= inPixels(reach)).sort((a, b) => a[1] - b[1])[0]?.[0];
  const gapsTo = (point: Point) =>
    pixels.map((pixel, index): [number, number] => [index, distance(point, pointOf(pixel))]);
  /** Where places crowd, some ground is left between them to pan by. */
  const placeAt = (point: Point) => {
    const [first, second] = gapsTo(point).sort((a, b) => a[1] - b[1]);
    const reach = Math.min(inPixels(REACH.place), Math.max(inPixels(REACH.link), (second?.[1] ?? Infinity) / 2));
    return first && first[1] <= reach ? first[0] : undefined;
  };
  const linkAt = (point: Point) =>
    nearest(
      [...linesOf(map)].map(([index, line]) => [index, distanceToLine(point, line)]),
      REACH.link,
    );
  const inside = ({ x, y }: Point): Pixel => [
    Math.min(Math.max(Math.round(x), Math.ceil(box.x)), Math.floor(box.x + box.width)),
    Math.min(Math.max(Math.round(y), Math.ceil(box.y)), Math.floor(box.y + box.height)),
  ];
  /** Places that the referee laid out stay where they are shown. */
  const pinned = (old: TomlTable) => {
    let index = 0;
    return putEach(old, ["site"], (site) => ({ at: pixels[index++], ...tableAt(site, []) }));
  };
  const select = (selection: Selection | null, words = "") => {
    [selected.value, news.value] = [selection, words];
  };

  function add(point: Point): void {
    const settler = at(file, ["nation", homeless(file)]);
    change("adding a place", (old) => addPlace(pinned(old), inside(point)));
    select({ of: "place", index: pixels.length, isNew: true }, settler ? `${nameOf(settler)} starts here.` : "");
  }

  function link(from: number, to: number): void {
    const linked = addLink(file, [from, to], kind);
    if (linked !== file) change(`linking ${nameAt(from)} to ${nameAt(to)}`, (old) => addLink(old, [from, to], kind));
    const index = linkBetween(linked, [from, to], (its) => its === kind);
    select({ of: "link", index }, linked === file ? "They are linked already." : "");
  }

  function move(index: number, to: Point, group?: string): void {
    if ((placeAt(to) ?? index) !== index && !group) news.value = "Another place is there.";
    else change(`moving ${nameAt(index)}`, (old) => put(pinned(old), ["site", index, "at"], inside(to)), group);
  }

  function remove({ of, index }: Selection): void {
    const onDone = () => select(null);
    const [name, unsaid] = [of === "place" ? nameAt(index) : "a link", ["place", "link"]];
    const apply = (old: TomlTable) =>
      of === "place" ? removePlace(pinned(old), index, troops) : put(old, [...LINKS, index], undefined);
    removal.remove({ name, unsaid, apply, onDone });
  }

  function tap(point: Point): void {
    const place = placeAt(point);
    const line = place === undefined ? linkAt(point) : undefined;
    if (place !== undefined) select({ of: "place", index: place });
    else if (line !== undefined) select({ of: "link", index: line });
    else if (nearest(gapsTo(point), REACH.place) !== undefined)
      select(null, "Zoom in, to add a place so near another.");
    else if (tool.value === "draw" && isIn(box, [point.x, point.y])) add(point);
    else select(null);
  }

  function drop(from: number, point: Point): void {
    const to = placeAt(point);
    if (tool.value === "move") {
      select({ of: "place", index: from });
      move(from, point);
    } else if (to !== undefined && to !== from) link(from, to);
    else
      select(
        { of: "place", index: from },
        to === from ? "" : "A link ends on another place. To move this one, pick Move.",
      );
  }

  const reveal = (points: Point[]) => camera.show(points.map(({ x, y }) => ({ x: x * unit, y: y * unit })));
  const { of, index = -1 } = selected.value ?? {};
  const exists = at(file, of === "link" ? [...LINKS, index] : ["site", index]) !== undefined;
  return {
    ...{ map, nations, box, grow, unit, camera, pixels, pinned, tool, kind, chosenKind, news, cursor, dragging },
    ...{ nameAt, inPixels, placeAt, inside, select, reveal, link, move, remove, tap, drop },
    settler: nameOf(at(file, ["nation", homeless(file)])),
    selection: exists ? selected.value : null,
    dialog: removal.dialog,
  };
}

export type PlaceEditor = ReturnType<typeof usePlaceEditor>;
