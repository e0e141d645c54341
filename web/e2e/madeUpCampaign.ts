/** A campaign on a map of places, of any size, and always the same. */
import { distance, type Point } from "../src/art/plane";
import { noise } from "../src/art/scenery";

const NATIONS = [
  ...["Aldermark", "Aldwych", "Brennor", "Caldy", "The Dun League", "Eskdale", "Free Marches", "Galloway Reach"],
  ...["Harrowmere", "Ithel", "Kingdom of Jorvane", "Kestrel Isles", "Lorne", "Westmoor", "Morrow", "Norhaven"],
];
const HEADS =
  "Ash Bram Cold Dun Elm Fen Gull Hart Ive Kirk Lang Mar Nor Oak Pen Rush Salt Thorn Ul Wex Yar Crow Stan".split(" ");
const TAILS =
  "by ford ham wick mouth stead ton bury gate holt mere dale fell worth combe cliff moor haven ley well minster bridge".split(
    " ",
  );
const TERRAINS = ["marsh", "plains", "farmland", "plains", "forest", "hills", "mountains"];

export interface Extent {
  columns: number;
  rows: number;
  /** They share the map in blocks, so many each way. */
  across: number;
  down: number;
}

function spotsOf({ columns, rows, across, down }: Extent) {
  return Array.from({ length: columns * rows }, (_, n) => {
    const cell = { x: n % columns, y: Math.floor(n / columns) };
    const block = { x: Math.floor((cell.x * across) / columns), y: Math.floor((cell.y * down) / rows) };
    const relief = Math.sin(cell.x * 0.9) * Math.cos(cell.y * 0.7) + noise(cell, 3);
    return {
      name: `${HEADS[n % HEADS.length] ?? ""}${TAILS[n % TAILS.length] ?? ""}`,
      x: Math.round(100 * cell.x + 50 * (cell.y % 2) + 44 * noise(cell, 1) + 60),
      y: Math.round(90 * cell.y + 40 * noise(cell, 2) + 60),
      nation: block.x + across * block.y,
      // The last column of blocks lies over the sea, and its last block is an island.
      island: block.x < across - 1 ? 0 : block.y < down - 1 ? 1 : 2,
      terrain: TERRAINS[Math.floor(((relief + 1) / 3) * TERRAINS.length)] ?? "plains",
      luck: noise(cell, 4),
    };
  });
}

const idOf = (name: string) => name.toLowerCase().replaceAll(" ", "-");

/** As scenario.toml has it. */
export function madeUpCampaign(extent: Extent) {
  const spots = spotsOf(extent);
  const links = spots.flatMap((from, n) =>
    spots.slice(n + 1).flatMap((to) => {
      const [luck, isSea] = [noise({ x: from.x + to.x, y: from.y + to.y }, 5), from.island !== to.island];
      const isInRow = spots[n + 1] === to;
      if (distance(from, to) > (isInRow ? 160 : 125) || (luck < (isSea ? 0.6 : 0.25) && !(isInRow && !isSea)))
        return [];
      const kind = isSea ? "sea" : luck > 0.93 ? "causeway" : luck > 0.72 ? "rough" : "road";
      return [{ between: [from.name, to.name], kind, one_way: luck > 0.97 && !isSea && !isInRow }];
    }),
  );
  const nation = NATIONS.slice(0, extent.across * extent.down).map((name, number) => {
    const lands = spots.filter((spot) => spot.nation === number);
    const mean = (axis: keyof Point) => lands.reduce((sum, spot) => sum + spot[axis], 0) / lands.length;
    const heart = { x: mean("x"), y: mean("y") };
    const [first = "", second = ""] = lands
      .sort((a, b) => distance(a, heart) - distance(b, heart))
      .map((spot) => spot.name);
    const army = [
      { at: first, troops: "4 spears, 2 riders" },
      { at: second, troops: "4 spears" },
    ];
    return { id: idOf(name), name, centres: [first], army };
  });
  const site = spots.map(({ name, x, y, terrain, luck, nation: number }) => {
    const holder = nation[number];
    const isCentre = holder?.centres.includes(name);
    const points = isCentre ? 3 : luck > 0.55 ? 1 : 0;
    return { name, at: [x, y], terrain, points, ...(holder && (isCentre || luck > 0.12) && { control: holder.id }) };
  });
  const kinds = [{ id: "causeway", name: "Causeway", foot: 1, mounted: 1 }];
  return {
    format: 1,
    game: "campaign",
    name: "many-realms",
    title: "Many Realms",
    site,
    map: { links, kinds },
    nation,
  };
}
