/** What the key says of a map's links, on the screen and on paper. Each sign is drawn about the origin. */
import type { ComponentChildren } from "preact";
import { capital } from "../../words";
import { isPlaceMap } from "./geometry";
import { HazardSign, isSigned, kindsOn, LinkLine, OneWaySign } from "./places/Links";
import type { LinkKind, MapData } from "./wire";

interface Legend {
  art: ComponentChildren;
  rule: string;
  text: string;
}

export function kindInWords({ id, name, sea, hazardous }: LinkKind): string {
  const traits = [...(sea && id !== "sea" ? ["by ship"] : []), ...(hazardous ? ["hazardous"] : [])];
  return capital(name) + (traits.length > 0 ? ` (${traits.join(", ")})` : "");
}

export function linkLegends(map: MapData, closed: string[] = []): Legend[] {
  if (!isPlaceMap(map)) return [];
  const kinds = kindsOn(map);
  const legends = kinds.map((kind) => ({
    art: (
      <LinkLine
        kinds={map.kinds}
        kind={kind.id}
        d="M-18 0h36"
        isCased={map.picture !== undefined}
        isClosed={closed.includes(kind.id)}
      />
    ),
    rule: "C26",
    text: `${kindInWords(kind)}${closed.includes(kind.id) ? ": closed this season" : ""}.`,
  }));
  if (map.links.some(({ one_way }) => one_way)) {
    const art = (
      <g transform="rotate(90)">
        <OneWaySign />
      </g>
    );
    legends.push({ art, rule: "C26", text: "A link that leads only this way." });
  }
  if (kinds.some(isSigned))
    legends.push({ art: <HazardSign />, rule: "C27", text: "Whoever goes this way may come to harm." });
  return legends;
}
