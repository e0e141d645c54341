/** What is drawn on the field: the pieces, and the reach, zones, paths and fights that explain them. */
import { GOLD } from "../../art/colours";
import { headingOf, middle, nearest, towards, type Point } from "../../art/plane";
import { Arrow, Burst, Handle, Hatching, Tag } from "../../board/Marks";
import { Sliding } from "../../board/Sliding";
import type { Lattice } from "../../square/lattice";
import { pace, PACES } from "../../storage/preferences";
import { counted } from "../../words";
import { chance, harmed } from "./Combat";
import type { UiProps } from "./controller";
import { Counter, Stronghold } from "./Counters";
import { destinations, ends } from "./clicks";
import { elementAt, elementOf, fighters, counterProps, site, squaresOf, STRONGHOLD } from "./pieces";
import { squaresIn } from "./focus";
import { walkingTime } from "./animation";
import type { Choice, Combat, Entry, Leg, Square, View } from "./wire";

export const SWORDS = "M-10-10L10 10M10-10L-10 10M2 9l7-7M-2 9l-7-7";

const at = ({ x, y }: Point) => `translate(${x} ${y})`;

function Ring({ lattice, squares, look }: { lattice: Lattice; squares: Square[]; look: string }) {
  return <path class={`ring ${look}`} d={lattice.outline(new Set(squares))} />;
}

/** The rest of the map is darkened, so that the ground which matters keeps its colours. */
function Reach({ ui }: UiProps) {
  const { lattice, view } = ui;
  const ways = [...destinations(ui.choices.value)];
  if (ways.length === 0) return null;
  const squares = ways.map(([square]) => square);
  const lit = lattice.outline(new Set([...squares, ...squaresOf(view, ...ui.selection.value)]));
  return (
    <g>
      <path class="shade" d={`M0 0H${lattice.size.width}V${lattice.size.height}H0z${lit}`} />
      {squares.map((square) => (
        <path key={square} class="reach" data-reach={square} d={lattice.tile(square)} />
      ))}
      <path class="reach-edge" d={lattice.outline(squares)} />
    </g>
  );
}

/** Chevrons for a group's advances, and crossed swords wherever a move would fight. */
function MoveHints({ ui }: UiProps) {
  const { lattice } = ui;
  return (
    <g>
      {[...destinations(ui.choices.value)].map(([square, [{ verb, veer, legs, fights }]]) => {
        const place = at(lattice.centre(square));
        if (fights) return <path key={square} class="signpost war" transform={place} d={SWORDS} />;
        const turn = lattice.bearing(legs?.[0]?.facing ?? "N") + (veer ? { left: -45, right: 45 }[veer] : 0);
        return (
          verb === "advance" && (
            <path key={square} class="signpost" transform={`${place} rotate(${turn})`} d="M-9 5l9-9 9 9" />
          )
        );
      })}
    </g>
  );
}

export function UnderPieces({ ui }: UiProps) {
  const { view, lattice } = ui;
  const [selection, preview] = [ui.selection.value, ui.preview.value];
  const inspected =
    selection.length === 1 && !preview?.choices.length ? (elementOf(view, selection[0])?.zone ?? []) : [];
  return (
    <g>
      <Reach ui={ui} />
      <Hatching />
      <path class="hostile" d={lattice.outline(preview?.choices.length ? preview.zones : [])} fill="url(#hatching)" />
      <path class="zone" d={inspected.map((square) => lattice.tile(square, 5)).join("")} />
      <MoveHints ui={ui} />
    </g>
  );
}

export function Pieces({ ui }: UiProps) {
  const { view, lattice } = ui;
  const latest = ui.latest.value;
  const areMoving = ui.playback.playing.value
    ? ["moved", "faced", "entered"].includes(latest?.type ?? "")
    : view.step === "moves";
  return (
    <g>
      {view.stronghold && view.defender && (
        <g transform={at(middle(squaresOf(view, STRONGHOLD).map(lattice.centre)))}>
          <Stronghold side={view.defender} captured={view.stronghold.captured} />
        </g>
      )}
      {view.elements.map((element) => {
        const { id, square, side, facing, moved, out_of_command } = element;
        const path = latest?.legs?.find(({ piece }) => piece === id)?.path ?? [];
        return (
          square && (
            <g key={id} data-piece={id} data-at={square}>
              <Sliding
                at={lattice.centre(square)}
                route={path.map(lattice.centre)}
                milliseconds={latest ? walkingTime(latest) * PACES[pace.value] : 0}
              >
                <Counter
                  {...counterProps(view, element)}
                  bearing={lattice.bearing(facing)}
                  moved={moved && areMoving && side === view.active}
                  outOfCommand={out_of_command && view.bound > 0}
                  number={id.slice(1)}
                />
              </Sliding>
            </g>
          )
        );
      })}
    </g>
  );
}

/** The viewer's chance of the higher total, where two fronts meet. */
function FightTag({ ui, combat, legs = [] }: UiProps & { combat: Combat; legs?: Leg[] }) {
  const places = (id: string) => legs.find(({ piece }) => piece === id)?.path.slice(-1) ?? squaresOf(ui.view, id);
  const { centre } = ui.lattice;
  const [from] = places(combat.a.piece).map(centre);
  const to = from && nearest(from, places(combat.b.piece).map(centre));
  if (!from || !to) return null;
  const own = combat.b.side === ui.view.side ? combat.b : combat.a;
  return <Tag text={chance(own.wins)} {...middle([from, to])} scale={1.15} />;
}

/** A ring round those in a combat, and for a shot or spell an arrow from each who takes part. */
function Engagement({ lattice, view, combat }: { lattice: Lattice; view: View; combat: Combat }) {
  const [target] = squaresOf(view, combat.b.piece).map(lattice.centre);
  const look = combat.mode === "spell" ? "spell" : "blow";
  const sources = combat.mode === "close_combat" ? [] : squaresOf(view, combat.a.piece, ...combat.aiders);
  return (
    <g>
      <Ring lattice={lattice} look="casing" squares={squaresOf(view, ...fighters(combat))} />
      <Ring lattice={lattice} look="held" squares={squaresOf(view, ...fighters(combat))} />
      {target &&
        sources
          .map(lattice.centre)
          .map((from, index) => (
            <Arrow key={index} look={look} points={[towards(from, headingOf(from, target), 20), target]} />
          ))}
    </g>
  );
}

export function OverPieces({ ui }: UiProps) {
  const { view, lattice } = ui;
  const [selection, aim] = [ui.selection.value, ui.aim.value];
  const combat = view.volley ?? aim?.combat;
  const callable = ui.choices.value.flatMap(({ verb, piece }) =>
    ["cast", "shoot", "aid", "lead"].includes(verb) ? piece : [],
  );
  const targets = ui.aims.value.filter(({ piece, target }) => target && piece === aim?.piece);
  const [here] = squaresOf(view, ...selection).map(lattice.centre);
  return (
    <g>
      <Ring lattice={lattice} look="callable-casing" squares={squaresOf(view, ...callable)} />
      <Ring lattice={lattice} look="callable" squares={squaresOf(view, ...callable)} />
      <Ring lattice={lattice} look="target" squares={squaresOf(view, ...targets.map(({ target }) => target))} />
      <Ring lattice={lattice} look="casing" squares={squaresOf(view, ...selection)} />
      <Ring lattice={lattice} look="held" squares={squaresOf(view, ...selection)} />
      {combat && !ui.playback.playing.value && <Engagement {...{ lattice, view, combat }} />}
      {view.step !== "turning" && view.fights.map((fight) => <FightTag key={fight.a.piece} ui={ui} combat={fight} />)}
      {targets.map(({ action, target, combat: volley }) => {
        const { x, y } = middle(squaresOf(view, target).map(lattice.centre));
        return volley && <Tag key={action} text={chance(harmed(volley.b))} fill={GOLD} x={x} y={y - 26} scale={1.25} />;
      })}
      {ui.facings.value.map(
        ({ action, facing }) =>
          here && facing && <Handle key={action} round={here} bearing={lattice.bearing(facing)} />,
      )}
    </g>
  );
}

function Paths({ lattice, legs = [] }: { lattice: Lattice; legs: Leg[] | undefined }) {
  return (
    <g>
      {legs.map(({ piece, path }) => (
        <Arrow key={piece} look="path" points={path.map(lattice.centre)} />
      ))}
    </g>
  );
}

function ChoiceMarks({ ui, choice }: UiProps & { choice: Choice }) {
  const { view, lattice } = ui;
  const { legs = [], fights = [], pips, combat, verb, square } = choice;
  const starts = legs.flatMap(({ path }) => path[0] ?? []).map(lattice.centre);
  return (
    <g>
      {legs.map(({ piece, path, facing }) => {
        const [element, end] = [elementOf(view, piece), path.at(-1)];
        return (
          element &&
          end && (
            <g key={piece} transform={at(lattice.centre(end))} opacity={elementAt(view, end) ? 1 : 0.78}>
              <Counter {...counterProps(view, element)} bearing={lattice.bearing(facing)} />
            </g>
          )
        );
      })}
      <Paths
        lattice={lattice}
        legs={legs.filter(({ path }) => legs.length === 1 || !ends(choice).includes(path[0] ?? ""))}
      />
      {verb === "stronghold" && square && view.side && (
        <g transform={at(middle(site(square).map(lattice.centre)))} opacity="0.8">
          <Stronghold side={view.side} />
        </g>
      )}
      {combat && <Engagement {...{ lattice, view, combat }} />}
      {fights.map((fight) => (
        <FightTag key={fight.a.piece} ui={ui} combat={fight} legs={legs} />
      ))}
      {pips !== undefined && starts.length > 0 && (
        <Tag text={counted(pips, "PIP")} fill={GOLD} {...towards(middle(starts), 180, 24)} scale={1.3} />
      )}
    </g>
  );
}

const BURST_WORDS: Record<string, string | undefined> = {
  destroyed: "Destroyed",
  left: "Gone",
  ensorcelled: "Ensorcelled",
  reserve: "Hidden",
};

function EntryMarks({ ui, entry, live }: UiProps & { entry: Entry; live: boolean }) {
  const { lattice } = ui;
  // What the entry took off the field is still in the view before it.
  const view = live ? ui.playback.before : ui.view;
  const [gone] = squaresOf(view, entry.piece).map(lattice.centre);
  const word = live ? BURST_WORDS[entry.status ?? ""] : undefined;
  if (entry.combat) return <Engagement lattice={lattice} view={view} combat={entry.combat} />;
  return (
    <g>
      <Paths lattice={lattice} legs={entry.legs} />
      <Ring
        lattice={lattice}
        look="noted"
        squares={entry.legs?.flatMap(({ path }) => path.slice(-1)) ?? squaresIn(entry, view)}
      />
      {word && gone && <Burst key={entry.n} at={gone} word={word} />}
    </g>
  );
}

/** The marks that follow the mouse, kept apart so that little is redrawn as it moves. */
export function CursorMarks({ ui }: UiProps) {
  const [choice, pointed, live] = [ui.shownChoice.value, ui.pointed.value, ui.playback.playing.value];
  const entry = live ? ui.latest.value : ui.hoveredEntry.value;
  return (
    <g>
      {pointed && <Ring lattice={ui.lattice} look="cursor" squares={[pointed]} />}
      {choice && <ChoiceMarks ui={ui} choice={choice} />}
      {entry && <EntryMarks ui={ui} entry={entry} live={live} />}
    </g>
  );
}
