import { capital, counted } from "../../words";
import { PlaceAffairs } from "./Affairs";
import type { UiProps } from "./controller";
import { isPlaceMap } from "./geometry";
import { kindInWords } from "./legend";
import { MarkSign } from "./MapMarks";
import { Badge, nameOf, NationName, numberOf, ownerOf, placeOf } from "./nations";
import { groupOf } from "./stacks";
import { figuresInWords } from "./Troops";
import { amount, seated, whenSitesScore } from "./words";
import type { Hex, Scenario, Site } from "./wire";

function worthInWords(scenario: Scenario, { points }: Site): string {
  const values = [...new Set(seated(scenario).map(({ id }) => points[id] ?? 0))].sort((a, b) => b - a);
  const to = (value: number) =>
    seated(scenario)
      .filter(({ id }) => points[id] === value)
      .map(({ name }) => name);
  if (values.length === 1)
    return values[0] ? `${counted(values[0], "point")} ${whenSitesScore(scenario)}` : "No points";
  return `Points ${whenSitesScore(scenario)}: ${values.map((value) => `${value} to ${to(value).join(", ")}`).join("; ")}`;
}

/** Where each kind of link leads from a place. */
function waysInWords(scenario: Scenario, hex: Hex): string[] {
  const { map } = scenario;
  if (!isPlaceMap(map)) return [];
  return map.kinds.flatMap((kind) => {
    const ends = map.links
      .filter((link) => link.kind === kind.id)
      .flatMap(({ between: [first, second], one_way }) => {
        if (first === hex) return [placeOf(scenario, second) + (one_way ? " (one way)" : "")];
        return second === hex && !one_way ? [placeOf(scenario, first)] : [];
      });
    return ends.length > 0 ? [`${kindInWords(kind)} to ${ends.join(", ")}.`] : [];
  });
}

/** All that the viewer knows of a place. It is `plain` where it cannot be pressed. */
export function HexNote({ ui, cell: hex, plain = false }: UiProps & { cell: Hex; plain?: boolean }) {
  const { scenario, view, geometry } = ui;
  const [{ map }, site, ways] = [scenario, geometry.siteAt(hex), waysInWords(scenario, hex)];
  const holder = view.control[hex];
  const facts = [
    ...(isPlaceMap(map) ? [] : [`Hex ${hex}`]),
    capital(geometry.terrainOf(hex) ?? ""),
    ...(!isPlaceMap(map) && map.roads.some((ends) => ends.includes(hex)) ? ["Road"] : []),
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
      {view.marks
        .filter((mark) => mark.hex === hex)
        .map(({ kind, text }, index) => (
          <p key={index}>
            <svg class="mark" viewBox="-8 -8 16 16" aria-hidden="true">
              <MarkSign kind={kind} />
            </svg>{" "}
            {capital(text)}
          </p>
        ))}
      {ui.counters.value
        .filter((counter) => counter.hex === hex)
        .map(({ id, at_sea }) => {
          const [group, seen] = [groupOf(view, id), view.report?.find((sighted) => sighted.id === id)];
          return (
            <p key={id}>
              <Badge scenario={scenario} nation={ownerOf(id)} /> {nameOf(scenario, ownerOf(id))}, group {numberOf(id)}
              {group && `: ${group.dummy ? "a dummy" : amount(scenario, group.ap)}`}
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
      {ways.length > 0 && <small class="link-list">{ways.join(" ")}</small>}
      <PlaceAffairs ui={ui} hex={hex} plain={plain} />
    </div>
  );
}
