/** One page of paper: its heading, its body and a ruler. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Page } from "./kit";
import { INCH, upTo } from "./paper";

const CENTIMETRES = 10;
const INCHES = 4;
const SMALLEST_TYPE = 0.3;

function Ruler() {
  const tick = (x: number, length: number) => `M${x} 5v${length}`;
  const metric = [0, ...upTo(10 * CENTIMETRES)].map((mm) => tick(mm, mm % 10 === 0 ? -2.6 : mm % 5 === 0 ? -1.8 : -1));
  const imperial = [0, ...upTo(8 * INCHES)].map((n) => tick((n * INCH) / 8, n % 8 === 0 ? 2.6 : n % 4 === 0 ? 1.8 : 1));
  return (
    <svg class="ruler" viewBox="-1 0 111 10" aria-hidden="true">
      <path d={`M0 5H${INCHES * INCH}${[...metric, ...imperial].join("")}`} stroke="#000" stroke-width="0.15" />
      <g font-size="2.4" text-anchor="middle">
        {[0, ...upTo(CENTIMETRES)].map((cm) => (
          <text key={cm} x={10 * cm} y="1.9">
            {cm}
          </text>
        ))}
        {[0, ...upTo(INCHES)].map((inch) => (
          <text key={inch} x={INCH * inch} y="9.8">
            {inch}
          </text>
        ))}
        <text x="106" y="1.9">
          cm
        </text>
        <text x="106" y="9.8">
          in
        </text>
      </g>
    </svg>
  );
}

/** A scenario's words may be of any length, so the type shrinks until they fit. */
function fit(body: HTMLElement): void {
  for (let share = 1; share >= SMALLEST_TYPE; share -= 0.02) {
    body.style.fontSize = `${share}em`;
    if (body.scrollHeight <= body.clientHeight + 1) return;
  }
}

interface Props {
  page: Page;
  /** The scenario's title. */
  of: string;
  /** The chosen size, in words. */
  scale: string;
}

export function PrintedPage({ page, of, scale }: Props) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const refit = () => body.current && fit(body.current);
    refit();
    // Laying the page out is what makes the browser fetch its fonts.
    if (document.fonts.status === "loading") void document.fonts.ready.then(refit);
  }, [page]);
  return (
    <div class="page-frame">
      <div class="printed">
        <div class="printed-head">
          <h2>{page.title}</h2>
          <span>{of}</span>
          <span class="table-number" />
        </div>
        <div class="printed-body" ref={body}>
          {page.body}
        </div>
        <div class="printed-foot">
          <Ruler />
          <p>{page.toScale && <b>{scale} </b>}If this ruler is not true, print at 100%, and not “fit to page”.</p>
        </div>
      </div>
    </div>
  );
}
