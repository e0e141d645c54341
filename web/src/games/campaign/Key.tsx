/** What the map's signs mean. */
import type { ComponentChildren } from "preact";
import { KeyItem } from "../../shell/Help";
import type { UiProps } from "./controller";
import { Anchor, Coin, Keep } from "./Sites";
import { ClashSign, GroupCounter } from "./Counters";
import { Badge, styleOf } from "./nations";

const sign = (art: ComponentChildren, rule: string, text: string) => (
  <KeyItem viewBox="-20 -13 40 27" rule={rule} text={text}>
    {art}
  </KeyItem>
);

export function Key({ ui: { scenario, seat } }: UiProps) {
  const nation = seat ?? scenario.nations[0]?.id ?? "";
  const { shape, colour } = styleOf(scenario, nation);
  return (
    <ul class="key">
      {sign(
        <GroupCounter scenario={scenario} id={`${nation}-1`} ap={12} />,
        "C2",
        "A group, with its number. Only its own nation sees its army points (AP).",
      )}
      {sign(<Coin worth="2" />, "C22", "The points that a site gives its holder each turn.")}
      {sign(
        <path d={shape} transform="scale(0.6)" fill={colour} />,
        "C3",
        "Who holds the site. Take one by being alone there at the end of a turn.",
      )}
      {sign(<Keep isCentre />, "C4", "A centre, where a nation’s recruits appear.")}
      {scenario.map.sites.some(({ port }) => port) &&
        sign(<Anchor />, "C12", "A port. Hold two, and one small group a turn may sail between them.")}
      {sign(<ClashSign kind="meeting" />, "C15", "A meeting, where each nation chooses to fight or to offer a truce.")}
      {sign(<ClashSign kind="battle" />, "C17", "A battle. It turns grey once it has been fought.")}
      {scenario.nations.map(({ id, name, summary }) => (
        <li key={id}>
          <Badge scenario={scenario} nation={id} />
          <span>
            <b>{name}.</b> {summary}
          </span>
        </li>
      ))}
    </ul>
  );
}
