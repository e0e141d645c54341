/** What lies under the strokes: the ground in the game's art, and the photo that shows through it. */
import { useEffect, useId, useMemo } from "preact/hooks";
import { PAPER } from "../art/Land";
import { cssOf, inverse, motion, product } from "../art/projection";
import { centre, mapSize } from "../hex/geometry";
import { mapBox } from "../hex/Ground";
import { BLANK, heightOf, hexOf, indexOf, isLand, terrainOf, type EditableMap } from "./editableMap";
import { FlatMap, Grid, hexesPath, MEADOW } from "./FlatMap";
import { isLarge, useIsMoving, useVisibleHexes, type VisibleHexes } from "./levelOfDetail";
import type { MapClient, MapEditorState } from "./MapEditorState";
import type { Photo } from "./photo";

function Art({ client, map, hexes, box }: { client: MapClient; map: EditableMap } & VisibleHexes) {
  const clip = useId();
  return (
    <g>
      {isLarge(map) && (
        <g>
          <rect {...mapBox(map)} rx="3" fill={PAPER} />
          <rect {...mapSize(map.columns, map.rows)} fill={MEADOW} />
          <FlatMap map={map} />
          <Grid columns={map.columns} rows={map.rows} strength={0.3} />
          {client.FlatGround && <client.FlatGround map={map} />}
        </g>
      )}
      <clipPath id={clip}>{box && <rect {...box} />}</clipPath>
      <g class="painter-art" clip-path={box && `url(#${clip})`}>
        {hexes.length > 0 && <client.Ground map={map} hexes={hexes} />}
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
      <g class="painter-hex-labels">
        {land.map(({ hex, index, x, y }) => {
          const height = heights && heightOf(map.heights[index]);
          const figure = terrainOf(map, map.terrain[index]) ? height : "?";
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

/** The photo is always at the bottom. To seem over the paint, all paint is made translucent; else only blank hexes. */
export function BaseLayer({ editor, map }: { editor: MapEditorState; map: EditableMap }) {
  const { client, underlay, gameTool } = editor;
  const [photo, visible, isMoving, clip] = [
    underlay.photo.value,
    useVisibleHexes(editor),
    useIsMoving(editor),
    useId(),
  ];
  const { terrain, heights, columns, rows } = map;
  const [paintOpacity, showsHeights] = [1 - (photo?.opacity ?? 0), gameTool.value?.showsHeights ?? false];
  const isUnder = paintOpacity < 1 && !photo?.over;
  const artParts = [terrain, heights, visible, ...client.groundParts(map)];
  const art = useMemo(() => <Art client={client} map={map} {...visible} />, artParts);
  const covered = useMemo(() => (isUnder ? paintedPath(map) : ""), [terrain, heights, isUnder]);
  const labels = useMemo(
    () => <HexLabels map={map} hexes={visible.hexes} heights={showsHeights} />,
    [terrain, heights, visible, showsHeights],
  );
  const size = mapSize(columns, rows);
  return (
    <g class={paintOpacity < 0.5 ? "painter-traced" : undefined} data-moving={isMoving}>
      {paintOpacity < 1 && (
        <path class="painter-surround" d={`M-9e3-9e3H2e4V2e4H-9e3zM0 0h${size.width}v${size.height}H0z`} />
      )}
      {isUnder && <rect {...size} fill={MEADOW} opacity={paintOpacity} />}
      <clipPath id={clip}>
        <path d={covered} />
      </clipPath>
      <g clip-path={isUnder ? `url(#${clip})` : undefined} opacity={isUnder ? 1 : paintOpacity}>
        {art}
      </g>
      {paintOpacity < 1 && <Grid columns={columns} rows={rows} strength={0.75} />}
      {paintOpacity < 1 && client.FlatGround && <client.FlatGround map={map} />}
      {labels}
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
