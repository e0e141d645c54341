/** All that is worked out, once, to draw a map of places. */
import { circle, distance, encloses, middle, nearest, polygon, polyline, relax, type Point } from "../../../art/plane";
import type { Hex } from "../wire";
import { coursesOf, eased, type Course } from "./courses";
import { landOf, type Land } from "./land";
import { layoutOf, type FramedMap, type Layout, type Node } from "./layout";

/** On a picture, where a place has no area. */
const HALO = 36;
/** A tap this far from a place still means it, where nothing else does. */
const REACH = 64;

export class Chart {
  readonly layout: Layout;
  /** None under a picture. */
  readonly land: Land | undefined;
  readonly courses: Course[];
  /** By place, the cells along its region's border. */
  private readonly rims: number[][];

  constructor(map: FramedMap) {
    this.layout = layoutOf(map);
    const courses = coursesOf(map, this.layout);
    const land = (this.land = map.picture ? undefined : landOf(this.layout, courses));
    this.courses = land?.courses ?? courses;
    this.rims = map.sites.map(() => []);
    land?.owners.forEach((owner, cell) => {
      if (owner >= 0 && [0, 1, 2, 3].some((side) => land.owners[land.raster.beside(cell, side)] !== owner))
        this.rims[owner]?.push(cell);
    });
  }

  /** The place whose region that is, or one close by. */
  nodeAt(at: Point): Node | undefined {
    const { land, layout } = this;
    const closest = layout.nodes.reduce<Node | undefined>(
      (best, node) => (best && distance(best, at) <= distance(node, at) ? best : node),
      undefined,
    );
    const off = closest ? distance(closest, at) : Infinity;
    if (off <= HALO) return closest;
    const owner = land
      ? layout.nodes[land.owners[land.raster.cellAt(at)] ?? -1]
      : layout.nodes.find(({ area }) => area && encloses(area, at));
    return owner ?? (off <= REACH ? closest : undefined);
  }

  /** The outline of their regions together. */
  outline(places: Hex[]): string {
    const nodes = [...new Set(places)].flatMap((hex) => this.layout.nodeOf.get(hex) ?? []);
    const { land } = this;
    if (!land)
      return nodes
        .map((node) => (node.area ? polygon(node.area) : circle(node, Math.min(HALO, node.room / 2))))
        .join("");
    const among = new Set(nodes.map(({ index }) => index));
    const rims = nodes.flatMap(({ index }) => this.rims[index] ?? []);
    return land.raster
      .borders(rims, (cell) => among.has(land.owners[cell] ?? -1))
      .map((ring) =>
        polygon(
          relax(
            ring.map((crossing) => land.raster.pointOn(crossing)),
            4,
          ),
        ),
      )
      .join("");
  }

  /** Each border between two regions, once. */
  borders(): string {
    const { land, layout } = this;
    if (!land) return layout.nodes.map(({ area }) => (area ? polygon(area) : "")).join("");
    const { raster, owners } = land;
    const lines = this.rims.flatMap((rim, own) =>
      raster
        .borders(rim, (cell) => owners[cell] === own)
        .flatMap((ring) => {
          const runs: Point[][] = [[]];
          for (const crossing of [...ring, ...ring.slice(0, 1)]) {
            if ((owners[crossing[1]] ?? -1) > own) runs.at(-1)?.push(raster.pointOn(crossing));
            else if (runs.at(-1)?.length) runs.push([]);
          }
          return runs.filter((run) => run.length > 1);
        }),
    );
    return lines.map((line) => polyline(eased(line, 2))).join("");
  }

  /** The one of those places that is most in their midst, but if it can be, `clear` of the `shunned`. */
  heartOf(places: Hex[], shunned: Point[], clear: number): Node | undefined {
    const nodes = places.flatMap((hex) => this.layout.nodeOf.get(hex) ?? []);
    const others = nodes.filter((node) => shunned.every((point) => distance(point, node) > clear));
    return nearest(middle(nodes), others.length > 0 ? others : nodes);
  }
}

const charts = new WeakMap<FramedMap, Chart>();

export function chartOf(map: FramedMap): Chart {
  const chart = charts.get(map) ?? new Chart(map);
  charts.set(map, chart);
  return chart;
}
