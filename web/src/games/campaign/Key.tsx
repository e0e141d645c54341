/** What the map's signs mean. */
import type { ComponentChildren } from "preact";
import { KeyItem } from "../../shell/Help";
import type { UiProps } from "./controller";
import { linkLegends } from "./legend";
import { kindsOf, MarkSign, SIGNS } from "./MapMarks";
import { Anchor, Coin, Keep } from "./Sites";
import { ClashSign, GroupCounter } from "./Counters";
import { Badge, NationMark, styleOf } from "./nations";
import { groupsIn } from "./stacks";
import { whenSitesScore } from "./words";

const sign = (art: ComponentChildren, rule: string, text: string) => (
  <KeyItem key={text} viewBox="-20 -13 40 27" rule={rule} text={text}>
    {art}
  </KeyItem>
);

export function Key({ ui: { scenario, seat, view } }: UiProps) {
  const nation = seat ?? scenario.nations[0]?.id ?? "";
  const hasDummies = groupsIn(view).some(({ dummy }) => dummy);
  return (
    <ul class="key">
      {sign(
        <GroupCounter scenario={scenario} id={`${nation}-1`} ap={12} />,
        "C2",
        `A group, with its number. Only its own nation sees its ${scenario.own_units ? "points" : "army points (AP)"}.`,
      )}
      {hasDummies &&
        sign(
          <GroupCounter scenario={scenario} id={`${nation}-2`} dummy />,
          "C29",
          "A dummy. To the others it looks like any group.",
        )}
      {sign(
        <Coin worth="2" />,
        "C22",
        `The points that a site gives its holder ${whenSitesScore(scenario).replace(/^a /, "each ")}.`,
      )}
      {sign(
        <NationMark style={styleOf(scenario, nation)} outline={0} transform="scale(0.7)" />,
        "C3",
        "Who holds the site. Take one by being alone there at the end of a turn.",
      )}
      {sign(<Keep isCentre />, "C4", "A centre, where a nation’s recruits appear.")}
      {scenario.map.sites.some(({ port }) => port) &&
        sign(<Anchor />, "C12", "A port. Hold two, and one small group a turn may sail between them.")}
      {linkLegends(scenario.map, view.closed_kinds).map(({ art, rule, text }) => sign(art, rule, text))}
      {view.in_sight &&
        sign(
          <>
            <path d="M-16-10h32v20h-32z" fill="#93ad6c" />
            <path class="fog" d="M-8-10h24v20h-24z" />
          </>,
          "C28",
          "Out of your sight: others’ counters may be there.",
        )}
      {kindsOf(view.marks).map((kind) =>
        sign(<MarkSign kind={kind} />, SIGNS[kind]?.rule ?? "", SIGNS[kind]?.meaning ?? ""),
      )}
      {sign(<ClashSign kind="meeting" />, "C15", "A meeting, where each nation chooses to fight or to offer a truce.")}
      {sign(<ClashSign kind="battle" />, "C17", "A battle. It turns grey once it has been fought.")}
      {scenario.nations.map(({ id, name, summary, neutral }) => (
        <li key={id}>
          <Badge scenario={scenario} nation={id} />
          <span>
            <b>
              {name}
              {neutral && " (neutral)"}.
            </b>{" "}
            {summary}
          </span>
        </li>
      ))}
    </ul>
  );
}
