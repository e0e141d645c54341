/** The map on paper, and its key. */
import type { ComponentChildren } from "preact";
import { InlineArt, Topic } from "../../../print/Text";
import { capital } from "../../../words";
import { Roads } from "../Country";
import { geometryOf, isPlaceMap } from "../geometry";
import { linkLegends } from "../legend";
import { Ground } from "../Map";
import { Anchor, Coin, Keep, Signs } from "../Sites";
import type { NationId, Scenario } from "../wire";
import { TerrainSwatch } from "./Battles";

interface Props {
  scenario: Scenario;
  /** The nation whose points are shown. */
  reader: NationId | null;
  magnified?: number;
}

/** Nobody holds a site on paper, since that changes. */
export function PaperMap({ scenario, reader, magnified = 1 }: Props) {
  return (
    <>
      <Ground scenario={scenario} control={{}} magnified={magnified} />
      <Signs scenario={scenario} control={{}} magnified={magnified} reader={reader} />
    </>
  );
}

const sign = (reach: number, art: ComponentChildren, text: string) => (
  <p key={text} class="legend">
    <InlineArt reach={reach}>{art}</InlineArt>
    {text}
  </p>
);

export function MapKey({ scenario: { map } }: { scenario: Scenario }) {
  const { places, terrainOf } = geometryOf(map);
  const isDrawn = !isPlaceMap(map) || !map.picture;
  const terrains = new Set(isDrawn ? places().flatMap((hex) => terrainOf(hex) ?? []) : []);
  return (
    <Topic name="On the map" lines={[]}>
      {sign(9, <Coin worth="2" />, "A site’s points. Where they differ by nation, see the tables.")}
      {sign(14, <Keep isCentre />, "A centre, where recruits appear.")}
      {map.sites.some(({ port }) => port) && sign(9, <Anchor />, "A port.")}
      {!isPlaceMap(map) && map.roads.length > 0 && sign(9, <Roads d="M-9 0h18" />, "A road.")}
      {linkLegends(map).map(({ art, text }) => sign(11, art, text))}
      <div class="key-grid">
        {[...terrains].map((terrain) => (
          <p key={terrain} class="legend">
            <TerrainSwatch terrain={terrain} />
            {capital(terrain)}
          </p>
        ))}
      </div>
    </Topic>
  );
}
