/** A nation's groups in a list, and the card of the selected one. */
import { useSignal } from "@preact/signals";
import { Glyph } from "../../art/Glyph";
import { numberSetting } from "../../print/settings";
import { DeselectButton } from "../../shell/Controls";
import { RuleNote } from "../../shell/Help";
import { Input } from "../../ui/Fields";
import { counted } from "../../words";
import { GroupAffairs } from "./Affairs";
import { GroupChip } from "./Counters";
import { ownerOf, placeOf } from "./nations";
import type { UiController, UiProps } from "./controller";
import { GroupStanding } from "./Standing";
import { Tray, TroopLine } from "./Troops";
import { canMove } from "./warnings";
import type { Group, Scenario, View } from "./wire";
import { amount, isHexMap } from "./words";

type Props = UiProps & { group: Group };

function orderInWords(scenario: Scenario, { path, voyage, retreat, routed, ordered }: Group): string {
  const places = path.map((hex) => placeOf(scenario, hex));
  const goal = places.pop();
  if (routed) return retreat ? `Retreats to ${placeOf(scenario, retreat)}` : "Must retreat";
  if (voyage) return `Sails to ${placeOf(scenario, voyage)}`;
  if (goal) return `Marches to ${goal}${places.length > 0 ? ` by ${places.join(" and ")}` : ""}`;
  return ordered ? "Holds" : "No order";
}

/** What the affairs that need attention say of it, and offer nothing about. */
function warningsFor({ affairs }: View, { id }: Group): string[] {
  const rows = affairs.flatMap(({ alerts, rows }) => (alerts ? rows : []));
  return rows.filter(({ group, options }) => group === id && options.length === 0).map(({ text }) => text);
}

export function GroupList({ ui, groups }: { ui: UiController; groups: Group[] }) {
  const { scenario } = ui;
  const isPlotted = ui.session.picture.value.phase === "orders";
  if (groups.length === 0) return <p class="aside">No troops are in the field.</p>;
  return (
    <ul class="group-list">
      {groups.map((group) => (
        <li key={group.id}>
          <button data-group={group.id} onClick={() => ui.select(group.id)}>
            <GroupChip scenario={scenario} id={group.id} ap={group.ap} />
            <span>
              <span class="unseen">
                Group {group.number}, {amount(scenario, group.ap)}, at
              </span>
              {placeOf(scenario, group.hex)}{" "}
              {(isPlotted || group.path.length > 0 || group.routed) && (
                <small class={group.ordered ? "ordered" : undefined}>{orderInWords(scenario, group)}</small>
              )}
              {group.dummy ? (
                <span class="troop-line">A dummy</span>
              ) : (
                !scenario.bare_points && (
                  <TroopLine
                    scenario={scenario}
                    nation={ownerOf(group.id)}
                    troops={group.elements.map(({ type }) => type)}
                  />
                )
              )}
              {warningsFor(ui.view, group).map((text) => (
                <small key={text} class="hurt">
                  {text}
                </small>
              ))}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Commands({ ui, group }: Props) {
  const { scenario } = ui;
  const others = ui.own?.groups.filter(({ id, hex }) => hex === group.hex && id !== group.id) ?? [];
  if (others.length + group.voyages.length === 0) return null;
  return (
    <div class="row">
      {others.map((other) => (
        <button key={other.id} onClick={() => void ui.post(() => [`merge ${group.id} ${other.id}`])}>
          Merge with {other.number} <small>({amount(scenario, other.ap)})</small>
        </button>
      ))}
      {group.voyages.map(({ port, action }) => (
        <button key={port} disabled={group.voyage === port} onClick={() => void ui.post(() => [action])}>
          Sail to {placeOf(scenario, port)}
        </button>
      ))}
    </div>
  );
}

function Split({ ui, group }: Props) {
  const leaving = group.elements.reduce((sum, { picked, ap }) => sum + (picked ? ap : 0), 0);
  const refusal = ui.own?.no_split;
  const least = numberSetting(ui.scenario, "min_group");
  if (leaving === 0)
    return (
      <p class="aside">
        {isHexMap(ui.scenario) &&
          canMove(group) &&
          `It marches up to ${counted(group.by_road, "hex", "hexes")} by road. `}
        Pick {ui.scenario.own_units ? "units" : "elements"} to split them off.
      </p>
    );
  return (
    <div class="split">
      <button class="primary" disabled={Boolean(refusal)} onClick={() => void ui.split(group)}>
        Split off {amount(ui.scenario, leaving)}
      </button>
      <RuleNote rule={refusal?.rule}>
        {amount(ui.scenario, group.ap - leaving)} would stay.{" "}
        {refusal && (refusal.rule === "C10" ? `Each group needs at least ${least}.` : refusal.message)}
      </RuleNote>
    </div>
  );
}

/** With bare points, a split is by number. The new group is then selected. */
function Detach({ ui, group }: Props) {
  const typed = useSignal("");
  const detach = async (event: Event) => {
    event.preventDefault();
    const before = ui.own?.groups.map(({ id }) => id) ?? [];
    const action = `detach ${group.id} ${Number(typed.value)}`;
    if (!(await ui.post(() => [action]))) return;
    typed.value = "";
    ui.select(ui.own?.groups.find(({ id }) => !before.includes(id))?.id ?? null);
  };
  return (
    <form class="split" onSubmit={(event) => void detach(event)}>
      <Input
        type="number"
        aria-label="Points to split off"
        required
        {...{ min: 1, max: group.ap - 1, value: typed }}
        onText={(text) => (typed.value = text)}
      />
      <button disabled={!typed.value}>Split off</button>
      <p class="aside">of its {amount(ui.scenario, group.ap)}</p>
    </form>
  );
}

function Contents({ ui, group }: Props) {
  const { scenario, isPlotting } = ui;
  if (group.dummy) return <RuleNote rule="C29">A dummy. The others see a counter like any other.</RuleNote>;
  if (scenario.bare_points) return isPlotting ? <Detach key={group.id} ui={ui} group={group} /> : null;
  return (
    <>
      <Tray
        scenario={scenario}
        nation={ownerOf(group.id)}
        label="Elements"
        elements={group.elements}
        isPressed={({ picked }) => picked}
        onPress={isPlotting ? ({ id }) => ui.pick(id) : undefined}
      />
      {isPlotting && <Split ui={ui} group={group} />}
    </>
  );
}

export function GroupCard({ ui, group }: Props) {
  const { scenario, isPlotting, seat, own } = ui;
  const nation = ownerOf(group.id);
  const isHolding = group.ordered && group.path.length === 0 && !group.voyage;
  return (
    <div class="piece">
      <div class="group-head">
        <GroupChip scenario={scenario} id={group.id} ap={group.ap} />
        <div>
          <h2>
            <span class="unseen">Group {group.number} at</span> {placeOf(scenario, group.hex)}
          </h2>
          <p class="aside">{orderInWords(scenario, group)}</p>
        </div>
        {isPlotting && (
          <button disabled={isHolding} title="Hold (H)" onClick={() => void ui.hold(group)}>
            Hold
          </button>
        )}
        {own && own.groups.length > 1 && (
          <button
            class="quiet"
            data-repeats
            aria-label="Next group"
            title="Next group (N)"
            onClick={() => ui.selectNext()}
          >
            <Glyph name="next" />
          </button>
        )}
        <DeselectButton onClick={() => ui.select(null)} />
      </div>
      {isPlotting && <Commands ui={ui} group={group} />}
      <Contents ui={ui} group={group} />
      <GroupAffairs ui={ui} group={group.id} />
      {nation === seat && !ui.session.picture.value.over && <GroupStanding ui={ui} group={group} />}
    </div>
  );
}
