/** The dry paint: the ground in the game's art, and the photo that shows through it. */
import { useEffect, useId, useMemo } from "preact/hooks";
import { PAPER } from "../art/Land";
import { centre, mapSize } from "../hex/geometry";
import { mapBox } from "../hex/Ground";
import type { MapEditorState } from "./MapEditorState";
import { FieldGround } from "../games/skirmish/editor/MapArt";
import { cssOf, inverse, motion, product } from "../art/projection";
import { terrainOf, heightOf } from "./terrain";
import type { Photo } from "./photo";
import { BLANK, hexOf, indexOf, isLand, type EditableMap } from "./editableMap";
import { RealmGround } from "../games/campaign/editor/MapArt";
import { isLarge, useIsMoving, useVisibleHexes, type VisibleHexes } from "./levelOfDetail";
import { Grid, hexesPath, MEADOW, Roads, FlatMap } from "./FlatMap";

export function GameGround(props: { map: EditableMap; hexes: string[] }) {
  return props.map.game === "skirmish" ? <FieldGround {...props} /> : <RealmGround {...props} />;
}

function Art({ map, visible: { hexes, box } }: { map: EditableMap; visible: VisibleHexes }) {
  const clip = useId();

  return (
    <g>
      {isLarge(map) && (
        <g>
          <rect {...mapBox(map)} rx="3" fill={PAPER} />
          <rect {...mapSize(map.columns, map.rows)} fill={MEADOW} />
          <FlatMap map={map} />
          <Grid columns={map.columns} rows={map.rows} strength={0.3} />
          <Roads roads={map.roads} />
        </g>
      )}
      <clipPath id={clip}>{box && <rect {...box} />}</clipPath>
      <g class="painter-art" clip-path={box && `url(#${clip})`}>
        {hexes.length > 0 && <GameGround map={map} hexes={hexes} />}
      </g>
    </g>
  );
}

/** Hex numbers when near, heights while they are being painted, and marks that the game does not have. */
function HexLabels({ map, hexes, heights }: { map: EditableMap; hexes: string[]; heights: boolean }) {
  const land = hexes
    .filter((hex) => isLand(map, hex))
    .map((hex) => ({ hex, index: indexOf(map, hex), ...centre(hex) }));
  return (
    <g text-anchor="middle">
      <g class="small-print" font-size="8" fill="#4a4028">
        {land.map(({ hex, x, y }) => (
          <text key={hex} x={x} y={y - 17}>
            {hex}
          </text>
        ))}
      </g>
      <g class="painter-figures">
        {land.map(({ hex, index, x, y }) => {
          const height = heights && heightOf(map.heights[index]);
          const figure = terrainOf(map.game, map.terrain[index]) ? height : "?";
          return figure ? (
            <text key={hex} x={x} y={y + 8}>
              {figure}
            </text>
          ) : null;
        })}
      </g>
    </g>
  );
}

function paintedPath(map: EditableMap): string {
  const isPainted = (index: number) => map.terrain[index] !== BLANK || heightOf(map.heights[index]) > 0;
  return hexesPath([...map.terrain.keys()].filter(isPainted).map((index) => hexOf(map, index)));
}

/** The photo always lies beneath. To seem over the paint, the paint is thinned; under it, only blank ground is. */
export function BaseLayer({ editor, map }: { editor: MapEditorState; map: EditableMap }) {
  const [photo, visible, isMoving, clip] = [
    editor.underlay.photo.value,
    useVisibleHexes(editor),
    useIsMoving(editor),
    useId(),
  ];
  const { terrain, heights, roads, labels, columns, rows } = map;
  const [thin, showsHeights] = [1 - (photo?.opacity ?? 0), editor.tool.value === "Heights"];
  const isUnder = thin < 1 && !photo?.over;
  const art = useMemo(() => <Art map={map} visible={visible} />, [terrain, heights, roads, labels, visible]);
  const covered = useMemo(() => (isUnder ? paintedPath(map) : ""), [terrain, heights, isUnder]);
  const print = useMemo(
    () => <HexLabels map={map} hexes={visible.hexes} heights={showsHeights} />,
    [terrain, heights, visible, showsHeights],
  );
  const size = mapSize(columns, rows);
  return (
    <g class={thin < 0.5 ? "painter-traced" : undefined} data-moving={isMoving}>
      {thin < 1 && <path class="painter-veil" d={`M-9e3-9e3H2e4V2e4H-9e3zM0 0h${size.width}v${size.height}H0z`} />}
      {isUnder && <rect {...size} fill={MEADOW} opacity={thin} />}
      <clipPath id={clip}>
        <path d={covered} />
      </clipPath>
      <g clip-path={isUnder ? `url(#${clip})` : undefined} opacity={isUnder ? 1 : thin}>
        {art}
      </g>
      {thin < 1 && <Grid columns={columns} rows={rows} strength={0.75} />}
      {thin < 1 && <Roads roads={roads} />}
      {print}
    </g>
  );
}

export function useObjectUrl(image: Blob): string {
  const address = useMemo(() => URL.createObjectURL(image), [image]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return address;
}

/** Not in the SVG, which has no perspective. */
export function Backdrop({ editor, photo }: { editor: MapEditorState; photo: Photo }) {
  const { x, y, k } = editor.camera.value.transform.value;
  const transform = cssOf(product(motion({ x, y, scale: k }), inverse(photo.fit)));
  const { width, height } = photo;
  return <img class="painter-photo" alt="" src={useObjectUrl(photo.image)} style={{ width, height, transform }} />;
}
