/** What is drawn on the map about orders: reach, marches and the places to choose from. */
import { useMemo } from "preact/hooks";
import { distance, headingOf, middle, polyline, towards, xy, type Point } from "../../art/plane";
import { Tag } from "../../board/Marks";
import { RADIUS } from "../../hex/geometry";
import type { UiProps } from "./controller";
import { styleOf, numberOf, ownerOf } from "./nations";
import { reachOf, routeTo } from "./routes";
import { groupsIn } from "./stacks";
import { latestExecution } from "./animation";
import type { GroupId, Hex } from "./wire";

/** A march that follows a link is bolder, so as not to be taken for it. */
const OVER_A_ROAD = 1.3;

interface MarchProps extends UiProps {
  id: GroupId;
  start: Hex;
  /** Where its counter lies, if not in the middle. */
  from?: Point | undefined;
  hexes: Hex[];
  look: "plan" | "voyage" | "sketch" | "trail";
}

/** It keeps to the right of the road, so that two who meet head on can both be seen, and stops short of a counter. */
function March({ ui, id, start, from = ui.centre(start), hexes, look }: MarchProps) {
  const [{ centre, bends, sizeAt, noun }, magnified, end] = [ui.geometry, ui.magnified.value, hexes.at(-1)];
  if (!end) return null;
  const [size, weight] = [sizeAt(end, magnified), Math.min(magnified, 2) * (noun === "place" ? OVER_A_ROAD : 1)];
  const isTaken = ui.counters.value.some(({ hex }) => hex === end);
  const legs = hexes.map((hex, index) => bends(hexes[index - 1] ?? start, hex, look === "voyage"));
  const gap = (isTaken || noun === "place" ? 12 * size : 0) + 12 * weight;
  const stops = hexes.flatMap((hex, index) => [
    ...(legs[index] ?? []).filter((bend) => distance(bend, from) > 14 && distance(bend, centre(hex)) > gap + 4),
    centre(hex),
  ]);
  const points = [
    from,
    ...stops.map((stop, index) => towards(stop, headingOf(stops[index - 1] ?? from, stop) + 90, 3 * weight)),
  ];
  const [before, goal] = points.slice(-2);
  if (!before || !goal) return null;
  // With no lane to follow, a voyage is a bow.
  const isBowed = look === "voyage" && !legs[0];
  const bend = towards(middle([before, goal]), headingOf(before, goal) - 90, distance(before, goal) / 4);
  const heading = headingOf(isBowed ? bend : before, goal);
  // From a stack, an arrow has to say whose it is.
  const isShared = look === "plan" && distance(from, centre(start)) > 1;

  const neck = towards(goal, heading, -gap);
  const label = towards(neck, heading, weight * (isTaken ? -3 : 17));
  const d = isBowed ? `M${xy(from)}Q${xy(bend)} ${xy(neck)}` : polyline([...points.slice(0, -1), neck]);
  return (
    <g
      class={`arrow march ${look}`}
      style={{ "--tone": styleOf(ui.scenario, ownerOf(id)).colour, "--weight": weight }}
      data-march={look === "plan" || look === "voyage" ? `${id} ${hexes.join(" ")}` : undefined}
    >
      <path class="casing" d={d} />
      <path class="shaft" d={d} />
      <path
        class="head"
        d="M0-12l7 15-7-4-7 4z"
        transform={`translate(${xy(neck)}) rotate(${heading}) scale(${weight})`}
      />
      {isShared && (
        <g transform={`translate(${xy(label)}) scale(${weight})`}>
          <circle r="4.8" />
          <text y="2.5">{numberOf(id)}</text>
        </g>
      )}
    </g>
  );
}

/** The rest of the map is dimmed. */
export function Reach({ ui }: UiProps) {
  const { marcher } = ui;
  if (!marcher) return null;
  const { outline, size, noun } = ui.geometry;
  const [{ width, height }, reach] = [size, reachOf(marcher)];
  const lit = outline([marcher.hex, ...reach]);
  return (
    <g data-selected={marcher.id}>
      <path class="shade" d={`M0 0H${width}V${height}H0z${lit}`} />
      {noun === "hex" && <path class="reach" d={lit} fill-rule="evenodd" />}
      <path class="reach-edge" d={lit} />
      {/* A region does not show where its place is, nor that it is one of several. */}
      {noun === "place" && reach.map((hex) => hex !== marcher.hex && <Ring key={hex} {...{ ui, hex }} look="goal" />)}
    </g>
  );
}

/** C28: where counters may be hidden from the viewer. It lifts while marches play out, since sight changes with each step. */
export function Fog({ ui }: UiProps) {
  const { outline, size } = ui.geometry;
  const seen = ui.seat ? ui.view.in_sight : undefined;
  const clear = useMemo(() => seen && outline(seen), [ui, seen?.join()]);
  if (clear === undefined || ui.playback.playing.value) return null;
  return <path class="fog" d={`M0 0H${size.width}V${size.height}H0z${clear}`} />;
}

export function PlannedMarches({ ui }: UiProps) {
  if (ui.playback.playing.value) return null;
  return (
    <g>
      {groupsIn(ui.view).map(({ id, hex, path, voyage, retreat }) => (
        <March
          key={id}
          ui={ui}
          id={id}
          start={hex}
          from={ui.counters.value.find((counter) => counter.id === id)}
          hexes={path.concat(voyage ?? retreat ?? [])}
          look={voyage ? "voyage" : "plan"}
        />
      ))}
    </g>
  );
}

/** The marches of the turn that is being carried out, or of the log's entry that is pointed at. */
export function Trails({ ui }: UiProps) {
  const { playback, session, hoveredEntry } = ui;
  const since = latestExecution(session.log.value.slice(0, playback.shown.value));
  const entries = hoveredEntry.value?.moves
    ? [hoveredEntry.value]
    : since.some(({ type }) => type === "turn")
      ? []
      : since;
  const moves = entries.flatMap((entry) => entry.moves ?? []);
  const trails = new Map<GroupId, Hex[]>();
  for (const { id, from, to } of moves) {
    const trail = trails.get(id);
    // Going back the way it came, or setting out from a new place, it starts a new trail.
    trails.set(id, trail?.at(-1) === from && !trail.includes(to) ? [...trail, to] : [from, to]);
  }
  return (
    <g>
      {[...trails].map(([id, [from = "", ...hexes]]) => (
        <March key={id} ui={ui} id={id} start={from} hexes={hexes} look="trail" />
      ))}
    </g>
  );
}

function Ring({ ui, hex, look }: UiProps & { hex: Hex | null | undefined; look: string }) {
  return hex ? <path class={`ring ${look}`} d={ui.geometry.ring(hex, RADIUS - 1.5, ui.magnified.value)} /> : null;
}

export function HexChoices({ ui }: UiProps) {
  const { outline, centre, noun } = ui.geometry;
  return (
    <g>
      {ui.hexChoices.value.map(({ to = "" }) => (
        <g key={to} data-offer={to}>
          <path class="reach" d={outline([to])} />
          <Ring ui={ui} hex={to} look="callable-casing" />
          <Ring ui={ui} hex={to} look="callable" />
          {noun === "hex" && <Tag text={to} {...centre(to)} />}
        </g>
      ))}
    </g>
  );
}

export function CursorMarks({ ui }: UiProps) {
  const { marcher, pointed, hoveredChoice, hoveredEntry, inspected, drawing, playingEntry } = ui;
  const hex = pointed.value;
  const route = marcher && hex && hex !== marcher.path.at(-1) && routeTo(marcher, hex, drawing.value);
  const from = ui.counters.value.find(({ id }) => id === marcher?.id);
  return (
    <g>
      <Ring ui={ui} hex={hex} look="cursor" />
      <Ring
        ui={ui}
        hex={hoveredChoice.value?.to ?? hoveredChoice.value?.at ?? hoveredEntry.value?.hex ?? playingEntry?.hex}
        look="noted"
      />
      <Ring ui={ui} hex={inspected.value} look="selected" />
      {route && from && <March ui={ui} id={from.id} start={from.hex} from={from} hexes={route.hexes} look="sketch" />}
    </g>
  );
}
