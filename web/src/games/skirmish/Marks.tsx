/** What is drawn on the map to explain it: reach, kill zones, chains, paths and blows. */
import { GOLD } from "../../art/colours";
import { distance, middle, nearest, towards } from "../../art/plane";
import { bearing, centre, directionTo, mapSize } from "../../hex/geometry";
import { Arrow, Burst, Handle, Hatching, Tag } from "../../board/Marks";
import { MapLines } from "../../hex/Ground";
import { hexPath, outline } from "../../hex/outline";
import { percent } from "../../words";
import { destinations } from "./clicks";
import type { UiProps } from "./controller";
import { concerned, fighters, figureOf, hexesOf, isOfAnArea, isOnMap, ownerOf } from "./pieces";
import { Ghost } from "./Placed";
import { ScoringAreas } from "./Score";
import type { BoardMap, Choice, Entry, Hex, PieceId, View } from "./wire";

function RoadEnd({ map, hexes, leaving = false }: { map: BoardMap; hexes: Hex[]; leaving?: boolean }) {
  if (hexes.length === 0) return null;
  const { width, height } = mapSize(map.columns, map.rows);
  const at = middle(hexes.map(centre));
  const edges = [
    { x: at.x, y: -13, turn: 0 },
    { x: width + 13, y: at.y, turn: 90 },
    { x: at.x, y: height + 13, turn: 180 },
    { x: -13, y: at.y, turn: 270 },
  ];
  const edge = nearest(at, edges);
  return (
    <g transform={`translate(${edge?.x ?? 0} ${edge?.y ?? 0}) rotate(${edge?.turn ?? 0})`} fill="#fdf6e0">
      <rect x="-76" y="-12" width="152" height="24" rx="3" fill={leaving ? "#24512f" : "#3d3320"} />
      <path d="M-66 5l9-11 9 11zM48 5l9-11 9 11z" transform={leaving ? undefined : "rotate(180)"} />
      <text y="6" font-size="18" font-weight="700" text-anchor="middle" letter-spacing="2">
        {leaving ? "EXIT" : "ENTRY"}
      </text>
    </g>
  );
}

/** Darkens the rest of the map, so that the ground which matters keeps its colours. */
function Shade({ ui, except }: UiProps & { except: Hex[] }) {
  const { columns, rows } = ui.scenario.map;
  const { width, height } = mapSize(columns, rows);
  return <path class="shade" d={`M0 0H${width}V${height}H0z${outline(new Set(except))}`} />;
}

/** The fight whose dice are being shown. */
function Spotlight({ ui }: UiProps) {
  const fighting = fighters(ui.view, ui.playback.playing.value ? ui.latestDice.value : null);
  const latest = ui.playback.playing.value ? ui.latest.value : undefined;
  const hexes = [...hexesOf(ui.view, ...fighting), ...(latest && fighting.length > 0 ? ui.vacated(latest) : [])];
  if (hexes.length === 0) return null;
  return (
    <g>
      <Shade ui={ui} except={hexes} />
      <path class="spotlight" d={outline(hexes)} />
    </g>
  );
}

function Reach({ ui }: UiProps) {
  const ways = [...destinations(ui.context)].flatMap(([hex, [best]]) => (best ? [{ hex, best }] : []));
  const ends = ui.choices.value.flatMap((best) =>
    isOfAnArea(best) ? (best.hexes ?? []).map((hex) => ({ hex, best })) : [],
  );
  const all = [...ways, ...ends];
  const { view } = ui;
  const aimed = ui.choices.value.flatMap(({ piece, target }) => (piece === ui.selected.value ? [piece, target] : []));
  return (
    <g>
      {all.length > 0 && <Shade ui={ui} except={[...all.map(({ hex }) => hex), ...hexesOf(view, ...aimed)]} />}
      {all.map(({ hex, best }) => (
        <path key={hex} class={best.ap ? "reach dear" : "reach"} data-reach={hex} d={hexPath(hex, 28)} />
      ))}
      <path class="reach-edge dear" d={outline(all.map(({ hex }) => hex))} />
      <path class="reach-edge" d={outline(all.filter(({ best }) => !best.ap).map(({ hex }) => hex))} />
      {all.length > 0 && <MapLines map={ui.scenario.map} />}
      {all.map(({ hex, best }) => {
        const note = [best.ap && `${best.ap} AP`, best.free_attack && "!"].filter(Boolean).join(" ");
        return (
          note && (
            <text key={hex} class="reach-note" x={centre(hex).x} y={centre(hex).y + 5}>
              {note}
            </text>
          )
        );
      })}
    </g>
  );
}

/** With my own piece selected, every enemy's kill zone; and that of whichever figure is selected. */
function Zones({ ui }: UiProps) {
  const { view } = ui;
  const selected = ui.selected.value;
  const wary =
    selected !== null && ownerOf(view, selected) === ui.seat && ["action", "deploy", "enter"].includes(view.step);
  const enemies = [...view.figures, ...view.carts].filter(({ id }) => ownerOf(view, id) !== ui.seat);
  const hostile = new Set(wary ? enemies.flatMap(({ id }) => figureOf(view, id)?.zone ?? []) : []);
  for (const hex of hexesOf(view, ...enemies.map(({ id }) => id))) hostile.delete(hex);
  return (
    <g>
      <Hatching />
      <path class="hostile" d={outline(hostile)} fill="url(#hatching)" />
      <path class="zone" d={(figureOf(view, selected)?.zone ?? []).map((hex) => hexPath(hex, 24)).join("")} />
    </g>
  );
}

export function UnderPieces({ ui }: UiProps) {
  const { view, scenario } = ui;
  const ready =
    ui.isMyTurn.value && view.step === "action" && !ui.preview.value?.choices.length
      ? hexesOf(view, ...view.ready)
      : [];
  return (
    <g>
      <RoadEnd map={scenario.map} hexes={view.entry} />
      <RoadEnd map={scenario.map} hexes={view.exit} leaving />
      <Reach ui={ui} />
      <ScoringAreas scenario={scenario} field={view.field} zones={view.round === 0} />
      <Zones ui={ui} />
      {view.chains.map(({ members }) => (
        <path key={members[0]} class="chain" d={outline(hexesOf(view, ...members))} />
      ))}
      <path class="ready" d={ready.map((hex) => hexPath(hex, 27)).join("")} />
    </g>
  );
}

function Blow({ view, by, at }: { view: View; by: PieceId | undefined; at: PieceId | null | undefined }) {
  const [from] = hexesOf(view, by).map(centre);
  const to = from && nearest(from, hexesOf(view, at).map(centre));
  if (!from || !to || distance(from, to) < 1) return null;
  return <Arrow look="blow" points={[towards(from, bearing(directionTo(from, to)), 14), to]} />;
}

function Rings({ hexes, look }: { hexes: Hex[]; look: string }) {
  return <path class={`ring ${look}`} d={outline(hexes)} />;
}

function ChoiceMarks({ ui, choice }: UiProps & { choice: Choice }) {
  const { view } = ui;
  const { piece, target, hexes = [], path = [], verb } = choice;
  const faced = verb === "face" || verb === "turn" ? hexesOf(view, piece) : [];
  const standing = verb === "move" || verb === "place" ? hexes : faced;
  const [end] = hexes.map(centre);
  const terms = [`costs ${choice.cost ?? 0}`, choice.ap && `${choice.ap} AP`, choice.free_attack && "free attack!"];
  const price = terms.filter(Boolean).join(", ");
  return (
    <g>
      <Arrow look="path" points={path.map(centre)} />
      {piece && standing.length > 0 && <Ghost {...{ ui, piece, choice }} hexes={standing} />}
      <Rings look="noted" hexes={standing.length > 0 ? [] : [...hexes, ...hexesOf(view, piece, target)]} />
      {choice.free_attack?.from.map((enemy) => (
        <Blow key={enemy} view={view} by={enemy} at={piece} />
      ))}
      <Blow view={view} by={piece} at={target} />
      <Rings look="target" hexes={hexesOf(view, ...(choice.faces ?? []))} />
      {verb === "move" && end && (
        <Tag text={price} fill={choice.free_attack && "#ffb8a6"} x={end.x} y={end.y + 29} scale={1.2} />
      )}
    </g>
  );
}

function EntryMarks({ view, entry }: { view: View; entry: Entry }) {
  const single = entry.by?.length === 1 || entry.targets?.length === 1;
  return (
    <g>
      <Arrow look="path" points={(entry.change?.path ?? []).map(centre)} />
      <Rings look="noted" hexes={hexesOf(view, ...concerned(entry))} />
      {single && entry.by?.map((by) => entry.targets?.map((at) => <Blow key={by + at} view={view} by={by} at={at} />))}
    </g>
  );
}

const BURST_WORDS: Record<string, string | undefined> = { activated: "Ambush!", removed: "Down", wounded: "Hit" };

/** A word over the piece that has just been hit or removed, or the token that has been activated. */
function EntryBurst({ ui, entry }: UiProps & { entry: Entry }) {
  const hexes = [...hexesOf(ui.view, entry.change?.piece), ...ui.vacated(entry)];
  const word = BURST_WORDS[entry.type];
  if (!word || hexes.length === 0) return null;
  return <Burst at={middle(hexes.map(centre))} word={word} />;
}

function Handles({ ui }: UiProps) {
  return (
    <g>
      {ui.facings.value.map(({ piece, facing, action }) => {
        const figure = figureOf(ui.view, piece);
        if (!figure?.hex || !facing || facing === figure.facing) return null;
        return <Handle key={action} round={centre(figure.hex)} bearing={bearing(facing)} />;
      })}
    </g>
  );
}

export function OverPieces({ ui }: UiProps) {
  const { view } = ui;
  const selected = ui.selected.value;
  const aimed = ui.choices.value.filter((choice) => choice.piece === selected && choice.target);
  const callable = ui.choices.value.filter((choice) => ["activate", "use", "attack"].includes(choice.verb));
  return (
    <g>
      <Spotlight ui={ui} />
      {!view.roll && view.figures.map(({ id, target }) => target && <Blow key={id} view={view} by={id} at={target} />)}
      <Rings look="callable-casing" hexes={hexesOf(view, ...callable.map((choice) => choice.piece))} />
      <Rings look="callable" hexes={hexesOf(view, ...callable.map((choice) => choice.piece))} />
      <Rings look="selected" hexes={hexesOf(view, selected)} />
      {aimed.map(({ action, target, odds }) => {
        const hexes = hexesOf(view, target);
        const { x, y } = middle(hexes.map(centre));
        return (
          hexes.length > 0 && (
            <g key={action} data-target={hexes[0]}>
              <Rings look="target" hexes={hexes} />
              {odds && <Tag text={percent(odds.wound)} fill={GOLD} x={x} y={y + 24} scale={1.25} />}
            </g>
          )
        );
      })}
      <Handles ui={ui} />
    </g>
  );
}

/** The marks that follow the mouse, kept apart so that little is redrawn as it moves. */
export function CursorMarks({ ui }: UiProps) {
  const [choice, pointed] = [ui.shownChoice.value, ui.pointed.value];
  const entry = ui.playback.playing.value ? ui.latest.value : ui.hoveredEntry.value;
  return (
    <g>
      {pointed && isOnMap(ui.scenario, pointed) && <Rings look="cursor" hexes={[pointed]} />}
      {choice && <ChoiceMarks ui={ui} choice={choice} />}
      {entry && <EntryMarks view={ui.view} entry={entry} />}
      {entry && ui.playback.playing.value && <EntryBurst key={entry.n} ui={ui} entry={entry} />}
    </g>
  );
}
