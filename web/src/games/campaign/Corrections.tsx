/** The umpire's corrections of troops, control and scores. The referee puts each on record. */
import { useSignal, type Signal } from "@preact/signals";
import { Glyph } from "../../art/Glyph";
import { Select } from "../../ui/Fields";
import { AnyChange } from "./AnyChange";
import type { GameProps } from "./controller";
import { NationName, placeOf } from "./nations";
import { NumberForm } from "./NumberForm";
import { rivalsOf } from "./standings";
import { troopName } from "./Troops";
import { amount, isHexMap } from "./words";

/** With more sites than this, one is picked, and then its holder. */
const MOST_SITES_LISTED = 24;

const byName = (one: [string, string], other: [string, string]) => one[1].localeCompare(other[1]);

function Pick({ label, among, chosen }: { label: string; among: [string, string][]; chosen: Signal<string> }) {
  return (
    <label>
      {label}
      <Select value={chosen.value} options={among} onChange={(value) => (chosen.value = value)} />
    </label>
  );
}

function Troops({ session, scenario }: GameProps) {
  const { view, phase } = session.picture.value;
  const nation = useSignal(scenario.nations[0]?.id ?? "");
  const type = useSignal(scenario.units[0]?.id ?? "");
  const places = scenario.map.sites.map(({ hex, name }): [string, string] => [hex, name]).sort(byName);
  const hex = useSignal(isHexMap(scenario) ? "" : (places[0]?.[0] ?? ""));
  const add = (event: Event) => {
    event.preventDefault();
    void session.queueAction(`add ${nation.value} ${type.value} ${hex.value}`);
  };
  // The groups below go by the nation's own names for its troops.
  const types = scenario.units.map(({ id: type, name }): [string, string] => {
    const own = troopName({ scenario, nation: nation.value }, type);
    return [type, [type, name].includes(own) ? name : `${name} (${own})`];
  });
  if (phase !== "orders") return <p class="aside">Troops can be corrected while orders are being plotted.</p>;
  return (
    <>
      <form class="fields" onSubmit={add}>
        <Pick label="Nation" among={scenario.nations.map(({ id, name }) => [id, name])} chosen={nation} />
        <Pick label={scenario.own_units ? "Unit" : "Troop type"} among={types} chosen={type} />
        {!isHexMap(scenario) ? (
          <Pick label="Place" among={places} chosen={hex} />
        ) : (
          <label>
            Hex
            <input
              required
              pattern="\d{4}"
              inputMode="numeric"
              placeholder="0412"
              title="Four digits: the column, then the row"
              value={hex}
              onInput={({ currentTarget }) => (hex.value = currentTarget.value)}
            />
          </label>
        )}
        <button data-repeats>Add one</button>
      </form>
      {view.forces[nation.value]?.groups.map((group) => (
        <div key={group.id} class="struck" role="group" aria-label={`Group ${group.number}`}>
          <strong>
            Group {group.number} at {placeOf(scenario, group.hex)}, {amount(scenario, group.ap)}
          </strong>
          {group.elements.map(({ id, name }) => (
            <button
              key={id}
              aria-label={`Remove ${name} ${id}`}
              onClick={() => void session.act(`remove ${nation.value} ${id}`)}
            >
              {name} <Glyph name="close" />
            </button>
          ))}
        </div>
      ))}
    </>
  );
}

export function Corrections({ session, scenario }: GameProps) {
  const { view } = session.picture.value;
  const { sites } = scenario.map;
  const site = useSignal(sites[0]?.hex ?? "");
  const wantsMore = useSignal(false);
  const isLong = sites.length > MOST_SITES_LISTED;
  const holders = [["none", "Nobody"] as const, ...scenario.nations.map(({ id, name }) => [id, name] as const)];
  return (
    <section>
      <h3>Corrections</h3>
      <p class="aside">Every player is told of each. Only their owner learns which troops.</p>
      <details>
        <summary>Troops</summary>
        <Troops session={session} scenario={scenario} />
      </details>
      <details>
        <summary>Control of sites</summary>
        {isLong && (
          <div class="correction">
            <Pick
              label="Site"
              among={sites.map(({ hex, name }): [string, string] => [hex, name]).sort(byName)}
              chosen={site}
            />
          </div>
        )}
        {sites
          .filter(({ hex }) => !isLong || hex === site.value)
          .map(({ hex, name }) => (
            <div key={hex} class="correction">
              <label>
                {isLong ? "Held by" : name}
                <Select
                  value={view.control[hex] ?? "none"}
                  options={holders}
                  onChange={(id) => void session.queueAction(`control ${hex} ${id}`)}
                />
              </label>
            </div>
          ))}
      </details>
      <details>
        <summary>Scores</summary>
        {rivalsOf(scenario, view).map(({ id, score }) => (
          <NumberForm
            key={id}
            label={<NationName scenario={scenario} nation={id} />}
            value={score}
            min={0}
            onSet={(value) => void session.queueAction(`score ${id} ${value}`)}
          />
        ))}
      </details>
      <details onToggle={() => (wantsMore.value = true)}>
        <summary>Anything else</summary>
        <p class="aside">
          Whatever a house rule could do: gold, marches, treaties, counters, a roll, a message, the end.
        </p>
        {wantsMore.value && <AnyChange session={session} scenario={scenario} />}
      </details>
    </section>
  );
}
