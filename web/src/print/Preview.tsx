/** The pages. The screen shows each once, and the copies are made only while the browser prints. */
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useListener, useResize } from "../ui/hooks";
import { copiesOf, type Copies } from "./choices";
import type { LaidOut } from "./kit";
import { INCH, PAPERS, roomOn, upTo, type PaperName } from "./paper";
import { PrintedPage } from "./PrintedPage";

const PIXELS_TO_A_MILLIMETRE = 96 / INCH;
/** In pixels, of a page among several in a row, and of the space round it. */
const [THUMBNAIL, GUTTER] = [300, 16];

/** Each table's pages follow the last's, so that the pile needs no sorting. */
function copy(preview: HTMLElement, tables: number): () => void {
  const made: Element[] = [];
  const clone = (part: Element) => made[made.push(part.cloneNode(true) as Element) - 1] ?? part;
  for (const part of preview.querySelectorAll<HTMLElement>(".kit-part"))
    part.after(...upTo(Number(part.dataset.copies) - 1).map(() => clone(part)));
  const first = [...preview.querySelectorAll(".kit-part:not([data-once])")];
  const label = (parts: Element[], text: string) => {
    for (const part of parts) for (const place of part.querySelectorAll(".table-number")) place.textContent = text;
  };
  for (const table of upTo(tables).slice(1)) {
    const parts = first.map(clone);
    label(parts, `Table ${table}`);
    preview.append(...parts);
  }
  if (tables > 1) label(first, "Table 1");
  return () => {
    for (const part of made) part.remove();
    label(first, "");
  };
}

interface Props {
  parts: LaidOut[];
  copies: Copies;
  tables: number;
  paper: PaperName;
  /** As many pages in a row as fit, and not one. */
  small: boolean;
  title: string;
  scale: string;
}

export function Preview({ parts, copies, tables, paper, small, title, scale }: Props) {
  const preview = useRef<HTMLDivElement>(null);
  const shown = useSignal(0);
  useResize(preview, (width) => (shown.value = width));
  const undo = useRef<() => void>();
  const removeCopies = () => {
    undo.current?.();
    undo.current = undefined;
  };
  useListener("beforeprint", () => (undo.current ??= preview.current ? copy(preview.current, tables) : undefined));
  useListener("afterprint", removeCopies);
  useLayoutEffect(() => removeCopies, [tables]);
  useEffect(() => {
    // The browser names the PDF after this.
    document.title = `${title} print kit`;
  }, [title]);
  const [{ width, height }, room] = [PAPERS[paper], roomOn(paper)];
  const inARow = small ? Math.max(2, Math.floor(shown.value / THUMBNAIL)) : 1;
  const style = {
    "--width": `${width}mm`,
    "--height": `${height}mm`,
    "--room-width": `${room.width}mm`,
    "--room-height": `${room.height}mm`,
    "--shrink": Math.min(1, Math.max(0, shown.value / inARow - GUTTER) / (width * PIXELS_TO_A_MILLIMETRE)),
  };
  return (
    <div ref={preview} class={`kit-preview ${paper}`} style={style} role="region" aria-label="Preview">
      {parts
        .filter(({ part }) => copiesOf(copies, part) > 0)
        .map(({ part, pages }) => (
          <div
            key={part.id}
            class="kit-part"
            data-part={part.id}
            data-copies={copiesOf(copies, part)}
            data-once={part.once}
          >
            {pages.map((page, at) => (
              <PrintedPage key={at} page={page} of={title} scale={scale} />
            ))}
          </div>
        ))}
    </div>
  );
}
