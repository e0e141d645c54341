/** The dry paint: the ground in the game's art, and the photo that shows through it. */
import { useEffect, useId, useMemo } from "preact/hooks";
import { PAPER } from "../art/Land";
import { centre, mapSize } from "../hex/geometry";
import { mapBox } from "../hex/Ground";
import type { Easel } from "./Easel";
import { FieldGround } from "./Field";
import { cssOf, inverse, motion, product } from "./fit";
import { groundOf, heightOf } from "./kit";
import type { Photo } from "./photo";
import { BLANK, hexOf, indexOf, isLand, type Plot } from "./plot";
import { RealmGround } from "./Realm";
import { isLarge, useIsMoving, useSight, type Sight } from "./sight";
import { Grid, hexesPath, MEADOW, Roads, Sketch } from "./Sketch";

export function GameGround(props: { plot: Plot; hexes: string[] }) {
  return props.plot.game === "skirmish" ? <FieldGround {...props} /> : <RealmGround {...props} />;
}

function Art({ plot, sight: { hexes, box } }: { plot: Plot; sight: Sight }) {
  const clip = useId();

  return (
    <g>
      {isLarge(plot) && (
        <g>
          <rect {...mapBox(plot)} rx="3" fill={PAPER} />
          <rect {...mapSize(plot.columns, plot.rows)} fill={MEADOW} />
          <Sketch plot={plot} />
          <Grid columns={plot.columns} rows={plot.rows} strength={0.3} />
          <Roads roads={plot.roads} />
        </g>
      )}
      <clipPath id={clip}>{box && <rect {...box} />}</clipPath>
      <g class="painter-art" clip-path={box && `url(#${clip})`}>
        {hexes.length > 0 && <GameGround plot={plot} hexes={hexes} />}
      </g>
    </g>
  );
}

/** Hex numbers when near, heights while they are being painted, and marks that the game does not have. */
function Print({ plot, hexes, heights }: { plot: Plot; hexes: string[]; heights: boolean }) {
  const land = hexes
    .filter((hex) => isLand(plot, hex))
    .map((hex) => ({ hex, index: indexOf(plot, hex), ...centre(hex) }));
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
          const height = heights && heightOf(plot.heights[index]);
          const figure = groundOf(plot.game, plot.terrain[index]) ? height : "?";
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

function paintedPath(plot: Plot): string {
  const isPainted = (index: number) => plot.terrain[index] !== BLANK || heightOf(plot.heights[index]) > 0;
  return hexesPath([...plot.terrain.keys()].filter(isPainted).map((index) => hexOf(plot, index)));
}

/** The photo always lies beneath. To seem over the paint, the paint is thinned; under it, only blank ground is. */
export function DryPaint({ easel, plot }: { easel: Easel; plot: Plot }) {
  const [photo, sight, isMoving, clip] = [easel.tracing.photo.value, useSight(easel), useIsMoving(easel), useId()];
  const { terrain, heights, roads, labels, columns, rows } = plot;
  const [thin, showsHeights] = [1 - (photo?.opacity ?? 0), easel.tool.value === "Heights"];
  const isUnder = thin < 1 && !photo?.over;
  const art = useMemo(() => <Art plot={plot} sight={sight} />, [terrain, heights, roads, labels, sight]);
  const covered = useMemo(() => (isUnder ? paintedPath(plot) : ""), [terrain, heights, isUnder]);
  const print = useMemo(
    () => <Print plot={plot} hexes={sight.hexes} heights={showsHeights} />,
    [terrain, heights, sight, showsHeights],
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

export function useAddress(image: Blob): string {
  const address = useMemo(() => URL.createObjectURL(image), [image]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return address;
}

/** Not in the SVG, which has no perspective. */
export function Backdrop({ easel, photo }: { easel: Easel; photo: Photo }) {
  const { x, y, k } = easel.camera.value.transform.value;
  const transform = cssOf(product(motion({ x, y, scale: k }), inverse(photo.fit)));
  const { width, height } = photo;
  return <img class="painter-photo" alt="" src={useAddress(photo.image)} style={{ width, height, transform }} />;
}
