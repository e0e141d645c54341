/** A nation's groups in a list, and the card of the one in hand. */
import { Glyph } from "../../art/Glyph";
import { LetGo } from "../../shell/Controls";
import { RuleLink } from "../../shell/RuleBook";
import { counted } from "../../words";
import { GroupChip } from "./Counters";
import { ownerOf, placeOf, settingOf } from "./nations";
import type { Orders } from "./orders";
import { GroupStanding } from "./Standing";
import { Tray, TroopLine } from "./Troops";
import type { Group, Scenario } from "./wire";

interface Props {
  orders: Orders;
  group: Group;
}

function orderInWords(scenario: Scenario, { path, voyage, retreat, routed, ordered }: Group): string {
  const places = path.map((hex) => placeOf(scenario, hex));
  const goal = places.pop();
  if (routed) return retreat ? `Retreats to ${placeOf(scenario, retreat)}` : "Must retreat";
  if (voyage) return `Sails to ${placeOf(scenario, voyage)}`;
  if (goal) return `Marches to ${goal}${places.length > 0 ? ` by ${places.join(" and ")}` : ""}`;
  return ordered ? "Holds" : "No order";
}

export function GroupList({ orders, groups }: { orders: Orders; groups: Group[] }) {
  const { scenario } = orders;
  const isPlotted = orders.session.picture.value.phase === "orders";
  if (groups.length === 0) return <p class="aside">No troops are in the field.</p>;
  return (
    <ul class="group-list">
      {groups.map((group) => (
        <li key={group.id}>
          <button data-group={group.id} onClick={() => orders.take(group.id)}>
            <GroupChip scenario={scenario} id={group.id} ap={group.ap} />
            <span>
              <span class="unseen">
                Group {group.number}, {group.ap} AP, at
              </span>
              {placeOf(scenario, group.hex)}{" "}
              {(isPlotted || group.path.length > 0 || group.routed) && (
                <small class={group.ordered ? "ordered" : undefined}>{orderInWords(scenario, group)}</small>
              )}
              <TroopLine
                scenario={scenario}
                nation={ownerOf(group.id)}
                troops={group.elements.map(({ type }) => type)}
              />
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Commands({ orders, group }: Props) {
  const { scenario } = orders;
  const others = orders.own?.groups.filter(({ id, hex }) => hex === group.hex && id !== group.id) ?? [];
  if (others.length + group.voyages.length === 0) return null;
  return (
    <div class="row">
      {others.map((other) => (
        <button key={other.id} onClick={() => void orders.post(() => [`merge ${group.id} ${other.id}`])}>
          Merge with {other.number} <small>({other.ap} AP)</small>
        </button>
      ))}
      {group.voyages.map(({ port, action }) => (
        <button key={port} disabled={group.voyage === port} onClick={() => void orders.post(() => [action])}>
          Sail to {placeOf(scenario, port)}
        </button>
      ))}
    </div>
  );
}

function Split({ orders, group }: Props) {
  const leaving = group.elements.reduce((sum, { picked, ap }) => sum + (picked ? ap : 0), 0);
  const refusal = orders.own?.no_split;
  const least = settingOf(orders.scenario, "min_group");
  if (leaving === 0)
    return (
      <p class="aside">
        It marches up to {counted(group.by_road, "hex", "hexes")} by road. Pick elements to split them off.
      </p>
    );
  return (
    <div class="split">
      <button class="primary" disabled={Boolean(refusal)} onClick={() => void orders.split(group)}>
        Split off {leaving} AP
      </button>
      <p class="aside">
        {group.ap - leaving} AP would stay. {refusal && `Each group needs at least ${least}.`}{" "}
        <RuleLink rule={refusal?.rule} />
      </p>
    </div>
  );
}

export function GroupCard({ orders, group }: Props) {
  const { scenario, isPlotting, seat, own } = orders;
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
          <button disabled={isHolding} title="Hold (H)" onClick={() => void orders.hold(group)}>
            Hold
          </button>
        )}
        {own && own.groups.length > 1 && (
          <button
            class="quiet"
            data-repeats
            aria-label="Next group"
            title="Next group (N)"
            onClick={() => orders.next()}
          >
            <Glyph name="next" />
          </button>
        )}
        <LetGo onClick={() => orders.take(null)} />
      </div>
      {isPlotting && <Commands orders={orders} group={group} />}
      <Tray
        scenario={scenario}
        nation={nation}
        label="Elements"
        elements={group.elements}
        isPressed={({ picked }) => picked}
        onPress={isPlotting ? ({ id }) => orders.pick(id) : undefined}
      />
      {isPlotting && <Split orders={orders} group={group} />}
      {nation === seat && !orders.session.picture.value.over && <GroupStanding orders={orders} group={group} />}
    </div>
  );
}
