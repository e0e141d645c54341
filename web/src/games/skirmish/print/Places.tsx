/** Where the Destroyer may set up, for one entry end. The referee names the hexes. */
import { INK } from "../../../art/colours";
import { SaveInk } from "../../../art/Land";
import { xy } from "../../../art/plane";
import { centre } from "../../../hex/geometry";
import { Ground, HexNumbers, mapBox } from "../../../hex/Ground";
import { outline } from "../../../hex/outline";
import { settingsReader } from "../../../print/settings";
import { InlineArt } from "../../../print/Text";
import { FittedMap } from "../../../print/Tiles";
import type { Hex, Scenario, TokenHexes } from "../wire";
import { inRuns } from "./runs";

const MARKS = {
  entry: <path d="M-11-6h22L0 15z" fill={INK} />,
  off_road: <path d="M0-9l12 12-12 12-12-12z" fill="#b93324" />,
  on_road: <circle cy="-2" r="7.5" fill="#fff" stroke="#b93324" stroke-width="4.5" />,
  roadblock: <path d="M-13 12h26v7h-26z" fill="#33200d" />,
};

export function Places({ scenario, places }: { scenario: Scenario; places: TokenHexes }) {
  const { map } = scenario;
  const { n } = settingsReader(scenario.settings);
  const entry = map.road_ends.find(({ name }) => name === places.end)?.hexes ?? [];
  const kinds: [kind: keyof typeof MARKS, hexes: Hex[], meaning: string][] = [
    ["entry", entry, "The Protector enters here."],
    ["off_road", places.off_road, `A token may stand here, ${n("token_spacing")} or more hexes from every other.`],
    [
      "on_road",
      places.on_road,
      `At most ${n("road_tokens")} of the tokens may stand here instead, ${n("roadblock_hexes") > 0 ? "behind the roadblock and " : ""}as far from the others.`,
    ],
    ["roadblock", places.roadblock, "The roadblock may cover these, in a straight line that cuts the road."],
  ];
  const present = kinds.filter(([, hexes]) => hexes.length > 0);
  return (
    <div class="upright">
      <FittedMap box={mapBox(map)} label={`Where to set up if the entry is ${places.end}`}>
        <SaveInk.Provider value>
          <Ground map={map} />
        </SaveInk.Provider>
        <path d={outline(places.off_road)} fill="#b93324" fill-opacity="0.15" stroke="#b93324" stroke-width="2.5" />
        <HexNumbers map={map} />
        {present.flatMap(([kind, hexes]) =>
          hexes.map((hex) => (
            <g key={kind + hex} data-place={kind} transform={`translate(${xy(centre(hex))})`}>
              {MARKS[kind]}
            </g>
          )),
        )}
      </FittedMap>
      {present.map(([kind, hexes, meaning]) => (
        <p key={kind} class="legend">
          <InlineArt reach={20}>{MARKS[kind]}</InlineArt>
          <span>
            <b>{meaning}</b> <small>{inRuns(hexes)}</small>
          </span>
        </p>
      ))}
      <p>
        If no marked hex is left for a token, shrink the distance between tokens until there is one. <cite>A5, A6</cite>
      </p>
    </div>
  );
}
