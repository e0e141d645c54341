/** A scenario on a blank map, made from a copy of a bundled one, that can be played before anything is painted. */
import { blankMap } from "../painter/blank";
import { fileOf, withFile } from "../drafts/draft";
import { withMap } from "./maps";
import { addNationAt } from "../games/campaign/editor/nations";
import { put } from "../drafts/tomlData";
import type { Draft } from "../drafts/wire";

export interface Size {
  columns: number;
  rows: number;
}

const hex = (column: number, row: number) => [column, row].map((part) => String(part).padStart(2, "0")).join("");

function middleOf({ columns, rows }: Size): string {
  return hex(Math.ceil(columns / 2), Math.ceil(rows / 2));
}

/** A side deploys at each end, and the middle is worth holding. */
export function blankSkirmish(copy: Draft, size: Size): Draft {
  const { columns, rows } = size;
  const depth = Math.max(2, Math.floor(columns / 6));
  const zone = [
    { name: "west", hexes: [`${hex(1, 1)}-${hex(depth, rows)}`] },
    { name: "east", hexes: [`${hex(columns - depth + 1, 1)}-${hex(columns, rows)}`] },
  ];
  // Two hexes across where no one is as near to both sides.
  const middle = `${middleOf(size)}-${hex(Math.floor(columns / 2) + 1, Math.floor(rows / 2) + 1)}`;
  const objective = [{ name: "The Middle", hexes: [middle], points: 2 }];
  const summary = "Two sides deploy face to face, and fight for the ground between them.";
  const draft = withFile(copy, put(fileOf(copy), ["summary"], summary));
  return withMap(draft, { ...blankMap("skirmish", columns, rows), zone, objective });
}

/** Two nations, with a capital each and a prize between them. */
export function blankCampaign(size: Size): Draft {
  const [{ columns, rows }, middle] = [size, Math.ceil(size.rows / 2)];
  const file = {
    format: 1,
    game: "campaign",
    summary: "Two nations march on the land between them.",
    map: blankMap("campaign", columns, rows),
    site: [
      { name: "Westhold", hex: hex(1, middle), points: 1 },
      { name: "Easthold", hex: hex(columns, middle), points: 1 },
      { name: "Crossroads", hex: middleOf(size), points: 3 },
    ],
  };
  const settled = addNationAt(addNationAt(file, "The West", 0), "The East", 1);
  return withFile({ game: "campaign", documents: {}, lists: {} }, settled);
}
