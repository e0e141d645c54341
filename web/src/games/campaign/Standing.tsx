/** The choices that a nation leaves with the referee, folded away. */
import type { ComponentChildren } from "preact";
import { RuleLink } from "../../shell/RuleBook";
import { counted } from "../../words";
import { Named, settingOf } from "./nations";
import type { Orders } from "./orders";
import { Tray } from "./Troops";
import type { Element, Group, NationId, Stance, Standing, Way } from "./wire";

const STANCES: Record<Stance, string> = {
  fight: "Fight",
  truce: "Truce, or else stand",
  withdraw: "Truce, or else withdraw",
  ask: "Ask me",
};
const WAYS: Record<Way, string> = {
  ask: "Ask me",
  screen: "On screen",
  table: "On the table",
  auto: "Automatically",
  any: "As the others like",
};
const DESERTERS = { cheapest: "The cheapest", dearest: "The dearest", ask: "Ask me" };
const RETREATS = { auto: "To the safest hex", ask: "Ask me" };
const MOST_GENERALS = 9;

interface SelectProps {
  orders: Orders;
  /** The action, up to its last word. */
  verb: string;
  value: string | number;
  answers: Record<string, string>;
  rule?: string;
  children: ComponentChildren;
}

function Select({ orders, verb, value, answers, rule, children }: SelectProps) {
  return (
    <div class="standing-choice">
      <label>
        {children}
        <select
          value={value}
          disabled={orders.session.isReplay}
          onChange={({ currentTarget: { value: word } }) => void orders.post(() => [`${verb} ${word}`])}
        >
          {Object.entries(answers).map(([word, label]) => (
            <option key={word} value={word}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <RuleLink rule={rule} />
    </div>
  );
}

function Stances({ orders, of, stances }: { orders: Orders; of: string; stances: Record<NationId, Stance> }) {
  return (
    <>
      {orders.scenario.nations.map(({ id }) => {
        const stance = stances[id];
        return (
          stance && (
            <Select key={id} orders={orders} verb={`stance ${of} ${id}`} value={stance} answers={STANCES} rule="C15">
              <Named scenario={orders.scenario} nation={id} />
            </Select>
          )
        );
      })}
    </>
  );
}

function stancesInWords(stances: Record<NationId, Stance>): string {
  const [only, other] = new Set(Object.values(stances));
  return only && !other ? STANCES[only].toLowerCase() : "by nation";
}

export function GoesOn({ orders, group: { id, number, halts } }: { orders: Orders; group: Group }) {
  const toggle = () => void orders.post(() => [`${halts ? "proceed" : "halt"} ${id}`]);
  return (
    <label class="check">
      <input type="checkbox" checked={!halts} disabled={orders.session.isReplay} onChange={toggle} />
      Group {number} marches on if there is no battle
    </label>
  );
}

export function GroupStanding({ orders, group }: { orders: Orders; group: Group }) {
  const owner = { scenario: orders.scenario, nation: orders.seat ?? "" };
  const marking = (verb: (element: Element) => string) =>
    orders.session.isReplay ? undefined : (element: Element) => orders.post(() => [`${verb(element)} ${element.id}`]);
  return (
    <>
      <details class="fold">
        <summary>
          If it meets an enemy <small>{stancesInWords(group.stances)}</small>
        </summary>
        <Stances orders={orders} of={group.id} stances={group.stances} />
        {orders.session.picture.value.phase === "orders" && <GoesOn orders={orders} group={group} />}
      </details>
      <details class="fold">
        <summary>Generals and deserters</summary>
        <p class="aside">
          Name these as generals before any other. <RuleLink rule="C19" />
        </p>
        <Tray
          {...owner}
          label="Generals"
          elements={group.elements.filter(({ can_lead }) => can_lead)}
          isPressed={({ general }) => general}
          onPress={marking(({ general }) => (general ? "dismiss" : "general"))}
        />
        <p class="aside">
          Lose these first to desertion or a storm. <RuleLink rule="C16" />
        </p>
        <Tray
          {...owner}
          label="First to desert"
          elements={group.elements}
          isPressed={({ expendable }) => expendable}
          onPress={marking(({ expendable }) => (expendable ? "spare" : "expend"))}
        />
      </details>
    </>
  );
}

function numbers(least: number, most: number, label: (count: number) => string): Record<string, string> {
  return Object.fromEntries(Array.from({ length: most - least + 1 }, (_, n) => [least + n, label(least + n)]));
}

export function NationStanding({ orders, standing }: { orders: Orders; standing: Standing }) {
  const militia = settingOf(orders.scenario, "militia");
  const generals = numbers(1, MOST_GENERALS, (most) => (most < MOST_GENERALS ? `At most ${most}` : "All that I may"));
  const hordes = numbers(0, militia, (most) => (most > 0 ? counted(most, "horde") : "None"));
  return (
    <details class="fold">
      <summary>
        Standing choices <small>on meeting: {stancesInWords(standing.stances)}</small>
      </summary>
      <p class="aside">What every group does on meeting each nation:</p>
      <Stances orders={orders} of="all" stances={standing.stances} />
      <p class="aside">And what the referee need not ask you:</p>
      <Select orders={orders} verb="prefer" value={standing.prefer} answers={WAYS} rule="C20">
        Fight battles
      </Select>
      <Select orders={orders} verb="generals" value={standing.generals} answers={generals} rule="C19">
        Generals
      </Select>
      <Select orders={orders} verb="militia" value={standing.militia} answers={hordes} rule="C19">
        Militia
      </Select>
      <Select orders={orders} verb="deserters" value={standing.deserters} answers={DESERTERS} rule="C16">
        Deserters
      </Select>
      <Select orders={orders} verb="retreats" value={standing.retreats} answers={RETREATS} rule="C21">
        Retreats
      </Select>
    </details>
  );
}
