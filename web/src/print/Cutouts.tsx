/** Pages of pieces to cut out, at the map's scale. */
import type { ComponentChildren } from "preact";
import type { Size } from "../art/plane";
import { numbered, type Format, type Page } from "./kit";
import { HEADING, packed } from "./packing";
import { DoesNotFit, inBothUnits, PAPERS, roomOn } from "./paper";

export interface Cutouts {
  name: string;
  /** One short line on making or using them. */
  advice: string;
  /** Of each piece, in the units of the board's art. */
  size: Size;
  /** Each about the origin. */
  pieces: ComponentChildren[];
  /** They have outlines of their own. Others are boxed edge to edge, so that one cut serves two. */
  shaped?: boolean;
}

/** Room for scissors, with six tokens of an inch in one row. */
const GAP = 2.5;

export function cutOut(title: string, all: Cutouts[], { paper, size, scale }: Format): Page[] {
  const room = roomOn(paper);
  const batches = all
    .filter(({ pieces }) => pieces.length > 0)
    .map((each) => ({
      ...each,
      art: each.size,
      size: { width: each.size.width * scale, height: each.size.height * scale },
      gap: each.shaped ? GAP : 0,
    }));
  const spare = ({ size }: { size: Size }) => Math.min(room.width / size.width, (room.height - HEADING) / size.height);
  const [largest] = batches.slice().sort((a, b) => spare(a) - spare(b));
  if (largest && spare(largest) < 1) {
    const most = inBothUnits(Math.floor(size * spare(largest)));
    throw new DoesNotFit(
      `${largest.name}: too large for ${PAPERS[paper].name} paper. The largest size that fits is ${most}.`,
    );
  }
  const bodies = packed(batches, room).map((page) =>
    page.map(({ batch: { name, advice, size, art, gap, shaped, pieces }, rows }) => {
      const height = rows.length * (size.height + gap) - gap;
      const at = (place: number, length: number) => place * (length + gap) + length / 2;
      return (
        <div key={name} class="batch">
          <div style={{ height: `${HEADING}mm` }}>
            <h3>{name}</h3>
            <p>{advice}</p>
          </div>
          <svg
            viewBox={`0 0 ${room.width} ${height}`}
            style={{ height: `${height}mm` }}
            role="img"
            aria-label={`${name}: ${pieces.length}`}
          >
            {rows.map((row, down) =>
              row.map((piece, along) => (
                <g
                  key={along}
                  transform={`translate(${at(along, size.width)} ${at(down, size.height)}) scale(${scale})`}
                >
                  {piece}
                  {!shaped && (
                    <rect class="cut" x={-art.width / 2} y={-art.height / 2} {...art} stroke-width={0.15 / scale} />
                  )}
                </g>
              )),
            )}
          </svg>
        </div>
      );
    }),
  );
  return numbered(title, bodies, true);
}
