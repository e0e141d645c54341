import { withMargin } from "../../../art/Land";
import type { Part } from "../../../print/kit";
import { mapPart } from "../../../print/Tiles";
import { Lattice } from "../../../square/lattice";
import { Field } from "../Field";

export function fieldPart(field: string[]): Part {
  const lattice = Lattice.of(field);
  return mapPart("Field", withMargin(lattice.size), <Field lattice={lattice} field={field} numbered />);
}
