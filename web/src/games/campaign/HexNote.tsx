import { capital, counted } from "../../words";
import type { UiProps } from "./controller";
import { terrainAt } from "./Country";
import { Badge, nameOf, NationName, numberOf, ownerOf } from "./nations";
import { groupOf } from "./stacks";
import { figuresInWords } from "./Troops";
import type { Hex, Scenario, Site } from "./wire";

function worthInWords(scenario: Scenario, { points }: Site): string {
  const values = [...new Set(Object.values(points))].sort((a, b) => b - a);
  const to = (value: number) => scenario.nations.filter(({ id }) => points[id] === value).map(({ name }) => name);
  if (values.length === 1) return `${counted(values[0] ?? 0, "point")} a turn`;
  return `Points a turn: ${values.map((value) => `${value} to ${to(value).join(", ")}`).join("; ")}`;
}

/** All that the viewer knows of a hex. */
export function HexNote({ ui, cell: hex }: UiProps & { cell: Hex }) {
  const { scenario, view } = ui;
  const site = scenario.map.sites.find((each) => each.hex === hex);
  const holder = view.control[hex];
  const facts = [
    `Hex ${hex}`,
    capital(terrainAt(scenario.map, hex) ?? ""),
    ...(scenario.map.roads.some((ends) => ends.includes(hex)) ? ["Road"] : []),
    ...(site?.port ? ["Port"] : []),
    ...scenario.nations.filter(({ centres }) => centres.includes(hex)).map(({ name }) => `Centre of ${name}`),
  ];
  return (
    <div class="hex-note">
      {site && <h3>{site.name}</h3>}
      <small>{facts.join(" · ")}</small>
      {site && (
        <p>
          {worthInWords(scenario, site)}. Held by{" "}
          {holder ? <NationName scenario={scenario} nation={holder} /> : "nobody"}.
        </p>
      )}
      {ui.counters.value
        .filter((counter) => counter.hex === hex)
        .map(({ id, at_sea }) => {
          const [group, seen] = [groupOf(view, id), view.report?.find((sighted) => sighted.id === id)];
          return (
            <p key={id}>
              <Badge scenario={scenario} nation={ownerOf(id)} /> {nameOf(scenario, ownerOf(id))}, group {numberOf(id)}
              {group && `: ${group.ap} AP`}
              {seen && `: seen as ${figuresInWords({ scenario, nation: ownerOf(id) }, seen.figures)}`}
              {at_sea && ", at sea"}
            </p>
          );
        })}
      {view.battles
        .filter((battle) => battle.hex === hex)
        .map(({ battle, title, over }) => (
          <p key={battle}>
            {capital(title)} {over ? "is over" : "is set"}.
          </p>
        ))}
    </div>
  );
}
