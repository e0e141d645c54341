/** Estimates along an axis, with their intervals. */
import { useSignal } from "@preact/signals";
import { scaleLinear, scalePoint } from "d3-scale";
import { useRef } from "preact/hooks";
import { polygon, polyline } from "../art/plane";
import { useResize } from "../ui/hooks";
import { SHARE, withInterval, type Band, type Unit } from "./format";
import { WideTable } from "./Section";
import type { Estimate, Value } from "./wire";

export interface Series {
  name: string;
  colour: string;
  marks: { at: Value; estimate: Estimate }[];
}

interface Props {
  series: Series[];
  across: string;
  up: string;
  unit?: Unit;
  band?: Band;
  /** The value that the scenario has now. */
  own?: Value | null;
  /** Whether its table starts open. */
  open?: boolean;
}

const HEIGHT = 280;
const EDGE = { left: 46, right: 16, top: 24, bottom: 46 };

/** Numbers stand to scale, and words evenly apart. */
function acrossScale(values: Value[], width: number): { x: (value: Value) => number; ticks: Value[] } {
  const range = [EDGE.left + 14, width - EDGE.right - 14];
  if (!values.every((value) => typeof value === "number")) {
    const scale = scalePoint(values.map(String), range).padding(0.4);
    return { x: (value) => scale(String(value)) ?? 0, ticks: values };
  }
  const scale = scaleLinear([Math.min(...values), Math.max(...values)], range);
  const room = Math.floor(width / 48);
  const x = (value: Value) => scale(Number(value));
  const isRoomy = values.every((one) => values.every((other) => one === other || Math.abs(x(one) - x(other)) > 24));
  return { x, ticks: isRoomy ? values : scale.ticks(room).filter(Number.isInteger) };
}

function Key({ of }: { of: { name: string; colour: string }[] }) {
  return (
    <ul class="chart-key">
      {of.map(({ name, colour }) => (
        <li key={name}>
          <i style={{ background: colour }} /> {name}
        </li>
      ))}
    </ul>
  );
}

function ValuesTable({ series, across, unit, open, values }: Props & { values: Value[] }) {
  return (
    <details open={open}>
      <summary>The figures</summary>
      <WideTable heads={[across, ...series.map(({ name }) => name)]}>
        {values.map((value) => (
          <tr key={value}>
            <th>{value}</th>
            {series.map(({ name, marks }) => (
              <td key={name}>
                {marks.filter(({ at }) => at === value).map(({ estimate }) => withInterval(estimate, unit))}
              </td>
            ))}
          </tr>
        ))}
      </WideTable>
    </details>
  );
}

export function Curve(props: Props) {
  const { series, across, up, unit = SHARE, band, own } = props;
  const [box, measured] = [useRef<HTMLElement>(null), useSignal(600)];
  useResize(box, (now) => (measured.value = now || measured.peek()));
  const width = measured.value;
  const marks = series.flatMap((each) => each.marks);
  const values = [...new Set(marks.map(({ at }) => at))];
  const isOrdered = values.every((value) => typeof value === "number");
  const { x, ticks } = acrossScale(values, width);
  const heights = marks.flatMap(({ estimate: { value, low, high } }) => [low ?? value, high ?? value]);
  if (band) heights.push(band.from - 0.03, band.to + 0.03);
  const y = scaleLinear(
    [Math.max(0, Math.min(...heights)), Math.min(unit === SHARE ? 1 : Infinity, Math.max(...heights))],
    [HEIGHT - EDGE.bottom, EDGE.top],
  ).nice(5);
  const [left, right] = [EDGE.left, width - EDGE.right];
  return (
    <figure class="curve" ref={box}>
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={`${up}, by ${across}`}>
        <text class="axis-name" y="12">
          {up}
        </text>
        {band && (
          <rect class="fair-band" x={left} width={right - left} y={y(band.to)} height={y(band.from) - y(band.to)} />
        )}
        {y.ticks(5).map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <path class="grid-line" d={`M${left} 0H${right}`} />
            <text x={left - 6} y="4" text-anchor="end">
              {`${Number(unit.digits(tick))}${unit.sign}`}
            </text>
          </g>
        ))}
        {band && <path class="even-line" d={`M${left} ${y(band.middle)}H${right}`} />}
        {ticks.map((tick) => (
          <text key={tick} x={x(tick)} y={HEIGHT - EDGE.bottom + 18} text-anchor="middle">
            {String(tick).replace(/.*\//, "")}
          </text>
        ))}
        <text class="axis-name" x={(left + right) / 2} y={HEIGHT - 6} text-anchor="middle">
          {across}
        </text>
        {values.some((value) => value === own) && (
          <g transform={`translate(${x(own ?? 0)} 0)`}>
            <path class="own-line" d={`M0 ${EDGE.top}V${HEIGHT - EDGE.bottom}`} />
            <text x="4" y={EDGE.top + 13}>
              now
            </text>
          </g>
        )}
        {series.map(({ name, colour, marks: line }, rank) => {
          const aside = isOrdered ? 0 : 8 * (rank - (series.length - 1) / 2);
          const edge = (end: keyof Estimate) =>
            line.map(({ at, estimate }) => ({ x: x(at) + aside, y: y(estimate[end] ?? estimate.value) }));
          return (
            <g key={name} fill={colour} stroke={colour}>
              {isOrdered && (
                <path d={polygon([...edge("low"), ...edge("high").reverse()])} stroke="none" opacity="0.16" />
              )}
              {isOrdered && <path d={polyline(edge("value"))} fill="none" stroke-width="2" />}
              {line.map(({ at, estimate }) => (
                <g key={at} transform={`translate(${x(at) + aside} 0)`}>
                  <title>{`${name}, ${at}: ${withInterval(estimate, unit)}`}</title>
                  <path d={`M0 ${y(estimate.low ?? estimate.value)}V${y(estimate.high ?? estimate.value)}`} />
                  <circle cy={y(estimate.value)} r="3.5" />
                </g>
              ))}
            </g>
          );
        })}
      </svg>
      {series.length > 1 && <Key of={series} />}
      <ValuesTable {...props} values={values} />
    </figure>
  );
}
