/** What a club needs to fight a campaign's battles: a field for each landscape, and counters if it has no figures. */
import { GOLD, INK, isPale } from "../../../art/colours";
import { centre } from "../../../hex/geometry";
import { cutOut, type Cutouts } from "../../../print/Cutouts";
import { numbered, type Format, type Page, type Part } from "../../../print/kit";
import { chunks, upTo } from "../../../print/paper";
import { settingsReader } from "../../../print/settings";
import { Swatch } from "../../../print/Text";
import { Lattice, SIZE } from "../../../square/lattice";
import { capital } from "../../../words";
import { Crown, Icon, Stronghold } from "../../battle/Counters";
import { gridOf } from "../../battle/Field";
import { terrainAt, type Terrain as Ground } from "../../battle/pieces";
import { fieldPart } from "../../battle/print/field";
import type { Field as Rows, TroopType } from "../../battle/wire";
import { Country } from "../Country";
import { MARKS, type Terrain } from "../geometry";
import { styleOf } from "../nations";
import type { Nation, Scenario } from "../wire";

const FIELDS_ON_A_PAGE = 9;
const GENERALS = 3;

/** With a letter, for a printer that has no colour. */
const GROUNDS: Record<Exclude<Ground, "open">, [letter: string, colour: string]> = {
  road: ["=", "#ead7a8"],
  hill: ["H", "#cfb27c"],
  wood: ["W", "#8fb070"],
  town: ["T", "#d9a37e"],
  rough: ["R", "#c4c192"],
  water: ["~", "#9cc6d4"],
  rocks: ["X", "#aaa698"],
};

export function TerrainSwatch({ terrain }: { terrain: Terrain }) {
  const mark = Object.keys(MARKS).find((each) => MARKS[each] === terrain) ?? "";
  return (
    <Swatch at={centre("0101")}>
      <Country map={{ columns: 1, rows: 1, terrain: [mark], roads: [], sites: [] }} />
    </Swatch>
  );
}

function Layout({ landscape, field }: { landscape: string; field: Rows }) {
  const lattice = Lattice.of(field);
  const { width, height } = lattice.size;
  return (
    <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={`A field for ${landscape}`}>
      {lattice.squares.map((square) => {
        const [ground = "open", { x, y }] = [terrainAt(field, square), lattice.centre(square)];
        return (
          ground !== "open" && (
            <g key={square}>
              <rect x={x - SIZE / 2} y={y - SIZE / 2} width={SIZE} height={SIZE} fill={GROUNDS[ground][1]} />
              <text x={x} y={y + SIZE / 4} font-size={0.8 * SIZE} text-anchor="middle">
                {GROUNDS[ground][0]}
              </text>
            </g>
          )
        );
      })}
      <path d={gridOf(lattice)} stroke="#888" stroke-width="2" />
      <rect {...lattice.size} fill="none" stroke="#000" stroke-width="8" />
    </svg>
  );
}

function layouts({ sample_fields }: Scenario): Page[] {
  const key = Object.entries(GROUNDS).map(([ground, [letter]]) => `${letter} ${ground}`);
  const bodies = chunks(Object.entries(sample_fields), FIELDS_ON_A_PAGE).map((some) => (
    <div class="upright">
      <p>
        Lay a battle out like the field for its hex’s terrain, with the defender at the bottom. For a wider field, set
        two side by side. Key: {key.join(", ")}. <cite>C1, B3, B4</cite>
      </p>
      <div class="layouts">
        {some.map(([landscape, field]) => (
          <div key={landscape}>
            <h3>{capital(landscape)}</h3>
            <Layout landscape={landscape} field={field} />
          </div>
        ))}
      </div>
    </div>
  ));
  return numbered("Battlefields", bodies);
}

/** The figures that it owns; or else its starting army, and what half the campaign's recruiting is likely to add. */
function needed(scenario: Scenario, { army, recruits, figures }: Nation, type: TroopType): number {
  if (figures) return figures[type] ?? 0;
  const { n } = settingsReader(scenario.settings);
  const among = (levies: Nation["army"]) =>
    levies.flatMap(({ troops }) => troops).filter((each) => each === type).length;
  const likely = Math.ceil((among(recruits.flat()) / Math.max(recruits.length, 1)) * (n("turns") / 2));
  return among(army) + Math.max(likely, ...recruits.map(among)) + (type === "hordes" ? n("militia") : 0);
}

function troopsOf(scenario: Scenario, nation: Nation): Cutouts {
  const { colour } = styleOf(scenario, nation.id);
  // The icons are cream.
  const ground = isPale(colour) ? INK : colour;
  const counter = (type: TroopType) => (
    <g transform="scale(0.88)">
      <rect x="-24" y="-24" width="48" height="48" fill={ground} stroke={colour} stroke-width="3" />
      <g transform="translate(0 2.6) scale(0.74)">
        <Icon type={type} ground={ground} />
      </g>
      <path d="M-25.5-23h51" stroke={GOLD} stroke-width="5" />
    </g>
  );
  return {
    name: nation.name,
    advice: "The yellow edge is the front. Put a crown beside a general. If a type runs out, print another copy.",
    size: { width: SIZE, height: SIZE },
    pieces: [
      ...scenario.troops.flatMap(({ type }) => upTo(needed(scenario, nation, type)).map(() => counter(type))),
      ...upTo(GENERALS).map((n) => (
        <g key={n} transform="scale(1.6) translate(16 17)">
          <Crown />
        </g>
      )),
    ],
  };
}

const STRONGHOLD: Cutouts = {
  name: "Stronghold",
  advice: "For the defender.",
  size: { width: 2 * SIZE, height: 2 * SIZE },
  pieces: [<Stronghold key="blue" side="blue" />],
};

export function battleParts(scenario: Scenario): Part[] {
  const bare = Object.values(scenario.sample_fields)[0]?.map((row) => ".".repeat(row.length)) ?? [];
  // A square is as wide as a hex.
  const inSquares = (format: Format) => ({ ...format, scale: format.size / SIZE });
  return [
    {
      id: "layouts",
      name: "Battlefields",
      about: "A layout for each terrain on the map.",
      pages: () => layouts(scenario),
    },
    {
      id: "troops",
      name: "Battle counters",
      about: "Each nation’s troops, for a club with no figures.",
      optional: true,
      pages: (format) =>
        cutOut(
          "Battle counters",
          [...scenario.nations.map((nation) => troopsOf(scenario, nation)), STRONGHOLD],
          inSquares(format),
        ),
    },
    {
      id: "field",
      name: "A bare field",
      about: "Squares that fit the battle counters, to lay terrain on.",
      optional: true,
      pages: (format) => fieldPart(bare).pages(inSquares(format)),
    },
  ];
}
