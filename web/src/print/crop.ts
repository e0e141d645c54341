/**
 * A copy of a drawing with only the strokes that reach a window. A PDF holds the whole of every path that touches a page,
 * and one path has all the bushes of a map, so without this each page of a map would weigh as much as the whole.
 */
import { svgPathBbox } from "svg-path-bbox";
import type { Box } from "../board/camera";

/** They draw nothing themselves, and the copy refers to those of the original. */
const DEFINITIONS = ["defs", "clipPath", "mask", "pattern"];
/** How far a mitred corner can stick out, in widths of its stroke. */
const MITRE = 2;

type Subpath = [d: string, bounds: ReturnType<typeof svgPathBbox>];

const measured = new WeakMap<Element, { d: string; subpaths: Subpath[] }>();

function subpathsOf(path: Element): Subpath[] {
  const [d, known] = [path.getAttribute("d") ?? "", measured.get(path)];
  if (known?.d === d) return known.subpaths;
  // Each subpath starts with an absolute move, so it stands alone.
  const subpaths = d.split(/(?=M)/).map((each): Subpath => [each, svgPathBbox(each)]);
  measured.set(path, { d, subpaths });
  return subpaths;
}

/** It needs no layout, so the drawing may be hidden. */
function matrixOf(element: Element): DOMMatrix {
  const transforms = element instanceof SVGGraphicsElement ? Array.from(element.transform.baseVal) : [];
  return transforms.reduce((all, { matrix }) => all.multiply(matrix), new DOMMatrix());
}

/** The window, in the element's own coordinates. */
function seenFrom(element: Element, window: Box): Box {
  if (!element.hasAttribute("transform")) return window;
  const back = matrixOf(element).inverse();
  const { x, y, width, height } = window;
  const corners = [x, x + width].flatMap((across) =>
    [y, y + height].map((down) => back.transformPoint({ x: across, y: down })),
  );
  return new DOMQuad(...corners).getBounds();
}

const placed = new WeakMap<Element, { transform: string | null; matrix: DOMMatrix }>();

/** A small thing says in `data-reach` how far from its origin it draws. A large map has thousands, for each page. */
function isOutOfReach(element: Element, { x, y, width, height }: Box): boolean {
  const own = Number(element.getAttribute("data-reach"));
  if (!own) return false;
  const [transform, known] = [element.getAttribute("transform"), placed.get(element)];
  const matrix = known?.transform === transform ? known.matrix : matrixOf(element);
  if (matrix !== known?.matrix) placed.set(element, { transform, matrix });
  const { a, b, e: across, f: down } = matrix;
  const reach = own * Math.hypot(a, b);
  return across + reach < x || down + reach < y || across - reach > x + width || down - reach > y + height;
}

export function cropped(element: Element, window: Box, strokeWidth = 1): Node[] {
  if (DEFINITIONS.includes(element.localName)) return [];
  if (isOutOfReach(element, window)) return [];
  if (element.localName !== "g" && element.localName !== "path") return [element.cloneNode(true)];
  const [own, stroke] = [seenFrom(element, window), Number(element.getAttribute("stroke-width") ?? strokeWidth)];
  const copy = element.cloneNode(false) as Element;
  copy.removeAttribute("id");
  if (element.localName === "g") {
    for (const child of element.children) copy.append(...cropped(child, own, stroke));
    return [copy];
  }
  const reach = MITRE * stroke;
  const kept = subpathsOf(element).filter(
    ([, [left, top, right, bottom]]) =>
      left - reach < own.x + own.width &&
      right + reach > own.x &&
      top - reach < own.y + own.height &&
      bottom + reach > own.y,
  );
  copy.setAttribute("d", kept.map(([d]) => d).join(""));
  return kept.length > 0 ? [copy] : [];
}
