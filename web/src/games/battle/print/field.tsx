import { withMargin } from "../../../art/Land";
import type { Format, Page } from "../../../print/kit";
import { tiled } from "../../../print/Tiles";
import { Lattice } from "../../../square/lattice";
import { Field } from "../Field";

export function fieldPages(field: string[], format: Format): Page[] {
  const lattice = Lattice.of(field);
  return tiled("Field", withMargin(lattice.size), <Field lattice={lattice} field={field} numbered />, format);
}
