/** The tabs beside the log. */
import { PointsBadge } from "../../hex/Areas";
import { Lines } from "../../hex/Ground";
import { hexPath } from "../../hex/outline";
import { numberSetting } from "../../print/settings";
import { KeyItem, RuleNote, type KeyItemProps } from "../../shell/Help";
import { capital } from "../../words";
import { PieceButton } from "./Chips";
import { ChainCard } from "./Combat";
import type { UiProps } from "./controller";
import { FigureCounter } from "./Counters";
import { HiddenGroups } from "./Hidden";
import { SEATS } from "./pieces";
import type { Status } from "./wire";

export function Fights({ ui }: UiProps) {
  const { chains } = ui.view;
  return (
    <div class="stack">
      <RuleNote rule="K15">
        {chains.length === 0
          ? "Nobody is in a fight. A figure fights enemies in its three front hexes, once both sides have moved."
          : "As things stand, these chains fight in the combat phase."}
      </RuleNote>
      {chains.map((chain) => (
        <ChainCard key={chain.members[0]} ui={ui} chain={chain} />
      ))}
    </div>
  );
}

const WHERE: Record<Status, string> = {
  on_map: "On the map",
  waiting: "Waiting",
  hidden: "Hidden",
  dead: "Dead",
  exited: "Gone",
};

export function Forces({ ui }: UiProps) {
  const { scenario, view } = ui;
  return (
    <div class="stack">
      {SEATS.map((seat) => (
        <div key={seat} class={`force ${seat}`}>
          <h3 class="owned">
            {capital(seat)}:{" "}
            {scenario.armies[view.armies[seat] ?? -1]?.name ??
              (view.armies[seat] === null ? "not yet known" : "your own army")}
          </h3>
          {Object.entries(WHERE).map(([status, title]) => {
            const figures = view.figures.filter((figure) => figure.seat === seat && figure.status === status);
            return (
              figures.length > 0 && (
                <div key={status}>
                  <small>
                    {title}: {figures.length}
                  </small>
                  <div class={`tray ${status}`}>
                    {figures.map(({ id }) => (
                      <PieceButton key={id} ui={ui} piece={id} />
                    ))}
                  </div>
                </div>
              )
            );
          })}
        </div>
      ))}
      {!ui.session.isReplay && <HiddenGroups ui={ui} />}
    </div>
  );
}

function Sample({ children, ...item }: KeyItemProps) {
  return (
    <KeyItem viewBox="-2 -4 64 60" {...item}>
      <path d={hexPath("0101")} fill="#c9cf98" />
      {children}
    </KeyItem>
  );
}

export function Key({ ui }: UiProps) {
  const { profiles } = ui.scenario;
  const profile = profiles.find((each) => each.wounds > 1 && !each.hero) ?? profiles[0];
  const hero = profiles.find((each) => each.hero);
  const roadCost = numberSetting(ui.scenario, "road_cost");
  const line = (kind: string) => (
    <Lines kind={kind} lines={(["NW", "N", "NE"] as const).map((side) => ({ hex: "0101", side }))} />
  );
  const hex = hexPath("0101", 27);
  return (
    <ul class="key">
      <Sample
        text="Attacks, toughness and move. The point shows its facing, the pips its wounds; a star, an ability in use."
        rule="K3"
      >
        <g transform="translate(30 26)">
          {profile && <FigureCounter seat={ui.seat ?? "blue"} profile={profile} facing="NE" />}
        </g>
      </Sample>
      {hero && (
        <Sample text="A hero has a gold rim and a crown." rule="K3">
          <g transform="translate(30 26)">
            <FigureCounter seat={ui.seat ?? "blue"} profile={hero} />
          </g>
        </Sample>
      )}
      {ui.view.field && (
        <Sample
          text="An objective, and its points a round. The mark takes the colour and shape of its holder’s counters."
          rule="G4"
        >
          <path d={hex} fill="#e2b53c" fill-opacity="0.26" stroke="#e2b53c" stroke-width="3" />
          <g transform="translate(30 26) scale(1.3)">
            <PointsBadge points={1} />
          </g>
        </Sample>
      )}
      <Sample text="Within reach; the rest is shaded. Amber hexes spend AP, and “!” draws a free attack." rule="K7">
        <path class="reach" d={hex} />
        <path class="reach-edge" d={hex} />
      </Sample>
      <Sample text="An enemy kill zone: stepping in ends the move." rule="K8">
        <path class="hostile" d={hex} fill="url(#hatching)" />
      </Sample>
      <Sample text="A chain, which fights in the combat phase." rule="K15">
        <path class="chain" d={hex} />
      </Sample>
      <Sample text={`Rough: ${numberSetting(ui.scenario, "rough_cost")} more to cross.`} rule="K1">
        {line("rough")}
      </Sample>
      <Sample text="Wall: no movement, melee or sight." rule="K1">
        {line("wall")}
      </Sample>
      <Sample text="Barrier: no movement or melee, but shots pass." rule="K1">
        {line("barrier")}
      </Sample>
      <Sample
        text={roadCost > 0 ? `Road: ${roadCost} more to step on or off.` : "Road: the same as clear ground."}
        rule="K7"
      >
        <path d={hex} fill="#ead7a8" stroke="#7d6238" />
      </Sample>
      <Sample
        text="Hill: darker is higher, and worth a die. Water and rocks are impassable; scrub and fields change nothing."
        rule="K16"
      >
        <path d={hex} fill="#bfa46c" stroke="#7b5f33" />
      </Sample>
    </ul>
  );
}
