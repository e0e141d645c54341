import { useContext } from "preact/hooks";
import { CurrentSideNames } from "./sides";

const CORNERS = [
  [-5, -5],
  [5, 5],
  [5, -5],
  [-5, 5],
  [-5, 0],
  [5, 0],
];

export type DieLook = "plain" | "good" | "bad" | "special" | "blue" | "red";

const SPOKEN = {
  plain: "",
  good: ", a success",
  bad: ", a failure",
  special: ", bought",
};

/** A success is dark, a failure is faint and a bought die is ringed, so that colour is never the only cue. */
export function Die({ face, look = "plain" }: { face: number; look?: DieLook }) {
  const pips = [...CORNERS.slice(0, face - (face % 2)), ...(face % 2 === 1 ? [[0, 0]] : [])];
  const sides = useContext(CurrentSideNames);
  const spoken = look === "blue" || look === "red" ? ` for ${sides[look]}` : SPOKEN[look];
  return (
    <svg class={`die ${look}`} viewBox="-12 -12 24 24" role="img" aria-label={`${face}${spoken}`}>
      <rect x="-11" y="-11" width="22" height="22" rx="4.5" />
      {pips.map(([x, y], index) => (
        <circle key={index} cx={x} cy={y} r="2.2" />
      ))}
    </svg>
  );
}

export interface RolledDie {
  face: number;
  good?: boolean;
  seat?: string;
  side?: string;
}

export function Dice({ dice }: { dice: RolledDie[] }) {
  const look = ({ good, seat, side = seat }: RolledDie): DieLook => {
    if (side === "blue" || side === "red") return side;
    return good === undefined ? "plain" : good ? "good" : "bad";
  };
  return (
    <span class="dice">
      {dice.map((die, index) => (
        <Die key={index} face={die.face} look={look(die)} />
      ))}
    </span>
  );
}
