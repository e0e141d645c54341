/** The choices of the tools that paint. */
import { useId, useMemo } from "preact/hooks";
import { centre, RADIUS } from "../hex/geometry";
import { Lines } from "../hex/Ground";
import { hexPath } from "../hex/outline";
import { RuleLink } from "../shell/RuleBook";
import { capital } from "../words";
import { Choice, Icon } from "./controls";
import { plotOf } from "./document";
import type { Easel, TipName } from "./Easel";
import { GROUNDS } from "./kit";
import { GameGround } from "./Layers";
import { hexesBetween, LINES, ROAD, type Game, type Line } from "./plot";
import { MEADOW } from "./Sketch";

const TIPS: Record<TipName, string> = {
  Small: "One hex",
  Medium: "Seven hexes",
  Large: "Nineteen hexes",
  Fill: "All the ground of one kind that joins the hex",
  Alike: "Every hex that has this one's colour in the photo",
};

const LINE_USES: Record<Line, string> = {
  rough: "A rough line costs more to cross: the edge of a wood, a ditch, a stream.",
  wall: "A wall stops movement, melee and sight.",
  barrier: "A barrier stops movement and melee, but not sight or shots: a hedge, a fence.",
};

const GROUND_USES: Record<string, string> = {
  "~": "Water cannot be entered.",
  "#": "Rocks cannot be entered. To block sight, give them height too.",
  x: "A gap is no hex at all, for a map that is not a rectangle. Paint any ground to fill it again.",
  ",": "Scrub plays as clear ground. To slow figures, draw rough lines round it.",
  ":": "A field plays as clear ground. To fence it, draw lines round it.",
  ".": "Clear ground rubs out any other.",
};

const SAMPLE = "0101";
const ROUND_SAMPLE = hexesBetween(SAMPLE, "0202");
const SAMPLE_BOX = [centre(SAMPLE).x - RADIUS - 1, centre(SAMPLE).y - RADIUS + 2, 2 * RADIUS + 2, 2 * RADIUS - 4].join(
  " ",
);

function Swatch({ game, mark }: { game: Game; mark: string }) {
  const clip = useId();
  const art = useMemo(
    () => <GameGround plot={plotOf(game, { terrain: `${mark + mark}\n`.repeat(2) })} hexes={ROUND_SAMPLE} />,
    [game, mark],
  );
  return (
    <svg viewBox={SAMPLE_BOX} aria-hidden="true">
      <clipPath id={clip}>
        <path d={hexPath(SAMPLE, RADIUS - 2)} />
      </clipPath>
      <g clip-path={`url(#${clip})`}>{art}</g>
      <path d={hexPath(SAMPLE, RADIUS - 2)} fill="none" stroke="#5b503c" stroke-width="1.5" />
    </svg>
  );
}

export function Tips({ easel }: { easel: Easel }) {
  const names = (Object.keys(TIPS) as TipName[]).filter((name) => name !== "Alike" || easel.tracing.photo.value);
  return (
    <>
      <div class="row switch" role="group" aria-label="Brush">
        {names.map((name) => (
          <Choice key={name} title={TIPS[name]} on={easel.tip.value === name} onPick={() => (easel.tip.value = name)}>
            {name}
          </Choice>
        ))}
      </div>
      {easel.tip.value === "Alike" && <small>Pick a hex, and all of its colour in the photo are painted.</small>}
    </>
  );
}

export function Rubber({ easel: { rubbing } }: { easel: Easel }) {
  return (
    <Choice on={rubbing.value} onPick={() => (rubbing.value = !rubbing.value)}>
      <Icon name="rubber" />
      Rub out
    </Choice>
  );
}

export function TerrainPalette({ easel }: { easel: Easel }) {
  const { game, ground } = easel;
  return (
    <>
      <div class="painter-swatches" role="group" aria-label="Ground">
        {GROUNDS[game]
          .filter(({ mark }) => mark !== ROAD)
          .map(({ mark, name }) => (
            <Choice key={mark} on={ground.value === mark} onPick={() => (ground.value = mark)}>
              <Swatch game={game} mark={mark} />
              {capital(name)}
            </Choice>
          ))}
      </div>
      <Tips easel={easel} />
      {game === "skirmish" ? (
        <small>
          {GROUND_USES[ground.value]} <RuleLink rule="K1" />
        </small>
      ) : (
        <small>A battle’s field is drawn to suit the ground of its hex.</small>
      )}
    </>
  );
}

export function HeightPalette({ easel }: { easel: Easel }) {
  return (
    <>
      <div class="switch painter-heights" role="group" aria-label="Height">
        {Array.from({ length: 10 }, (_, height) => (
          <Choice key={height} on={easel.height.value === height} onPick={() => (easel.height.value = height)}>
            {height}
          </Choice>
        ))}
      </div>
      <Tips easel={easel} />
      <small>
        Paint a hill from its foot up, and level it with 0. High ground blocks sight. <RuleLink rule="K1" />
      </small>
    </>
  );
}

export function RoadPalette({ easel }: { easel: Easel }) {
  const { game, rubbing } = easel;
  return (
    <>
      <div class="row switch" role="group" aria-label="Roads">
        <Choice on={!rubbing.value} onPick={() => (rubbing.value = false)}>
          <Icon name="Roads" />
          Lay road
        </Choice>
        <Rubber easel={easel} />
      </div>
      {game === "skirmish" && <Tips easel={easel} />}
      <small>
        {game === "skirmish"
          ? "Paint the hexes of the road. A convoy needs it to run from one edge of the map to another."
          : rubbing.value
            ? "Drag along a road or across it, or pick a hex to clear it."
            : "Drag from hex to hex, or pick the two ends of a straight road."}
      </small>
    </>
  );
}

export function LinePalette({ easel }: { easel: Easel }) {
  const { line, rubbing, tip } = easel;
  const round = tip.value === "Fill";
  const take = (kind: Line) => {
    line.value = kind;
    rubbing.value = false;
  };
  return (
    <>
      <div class="painter-swatches" role="group" aria-label="Line">
        {LINES.map((kind) => (
          <Choice key={kind} on={!rubbing.value && line.value === kind} onPick={() => take(kind)}>
            <svg viewBox={SAMPLE_BOX} aria-hidden="true">
              <path d={hexPath(SAMPLE)} fill={MEADOW} />
              <Lines kind={kind} lines={(["SW", "S", "SE"] as const).map((side) => ({ hex: SAMPLE, side }))} />
            </svg>
            {capital(kind)}
          </Choice>
        ))}
        <Rubber easel={easel} />
      </div>
      <div class="row switch" role="group" aria-label="Brush">
        <Choice on={!round} onPick={() => (tip.value = "Small")}>
          Along sides
        </Choice>
        <Choice on={round} onPick={() => (tip.value = "Fill")}>
          Round a patch
        </Choice>
      </div>
      <small>
        {round ? "Pick a wood, a field or a hill, for its whole edge." : "Drag along sides, or pick one."}{" "}
        {!rubbing.value && LINE_USES[line.value]} <RuleLink rule="K1" />
      </small>
    </>
  );
}
