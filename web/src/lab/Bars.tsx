/** Estimates as bars, each with a whisker for its interval. */
import type { ComponentChildren } from "preact";
import { amount, interval, NEUTRAL, SHARE, type Band, type Unit } from "./format";
import type { Estimate } from "./wire";

export interface Bar {
  label: ComponentChildren;
  /** Under the label. */
  aside?: ComponentChildren;
  estimate: Estimate;
  colour?: string;
}

interface Props {
  bars: Bar[];
  unit?: Unit;
  /** The value at the right edge; by default the bars fill the room. */
  most?: number;
  band?: Band;
}

export function Bars({ bars, unit = SHARE, band, ...props }: Props) {
  const { most = Math.max(1e-9, ...bars.map(({ estimate }) => estimate.high ?? estimate.value)) } = props;
  const part = (value: number) => 100 * Math.min(1, Math.max(0, value / most));
  const span = (from: number, to: number) => ({ left: `${part(from)}%`, width: `${part(to) - part(from)}%` });
  return (
    <ul class="bars">
      {bars.map(({ label, aside, estimate, colour = NEUTRAL }, index) => (
        <li key={index}>
          <span class="bar-label">
            {label} {aside && <small>{aside}</small>}
          </span>
          <span class="bar-track" aria-hidden="true">
            {band && <i class="fair-band" style={span(band.from, band.to)} />}
            <i class="bar-fill" style={{ ...span(0, estimate.value), background: colour }} />
            {band && <i class="even-line" style={span(band.middle, band.middle)} />}
            {estimate.low !== null && estimate.high !== null && (
              <i class="whisker" style={span(estimate.low, estimate.high)} />
            )}
          </span>
          <span class="bar-figure">
            <b>{amount(estimate, unit)}</b> <small>({interval(estimate, unit)})</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
