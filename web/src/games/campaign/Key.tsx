/** What the map's signs mean. */
import type { ComponentChildren } from "preact";
import { KeyItem } from "../../shell/Help";
import type { UiProps } from "./controller";
import { Anchor, Coin, Keep } from "./Sites";
import { ClashSign, GroupCounter } from "./Counters";
import { Badge, styleOf } from "./nations";

function Sign({ of, rule, children }: { of: ComponentChildren; rule: string; children: string }) {
  return (
    <KeyItem viewBox="-20 -13 40 27" rule={rule} text={children}>
      {of}
    </KeyItem>
  );
}

export function Key({ ui: { scenario, seat } }: UiProps) {
  const nation = seat ?? scenario.nations[0]?.id ?? "";
  const { shape, colour } = styleOf(scenario, nation);
  return (
    <ul class="key">
      <Sign of={<GroupCounter scenario={scenario} id={`${nation}-1`} ap={12} />} rule="C2">
        A group, with its number. Only its own nation sees its army points (AP).
      </Sign>
      <Sign of={<Coin worth="2" />} rule="C22">
        The points that a site gives its holder each turn.
      </Sign>
      <Sign of={<path d={shape} transform="scale(0.6)" fill={colour} />} rule="C3">
        Who holds the site. Take one by being alone there at the end of a turn.
      </Sign>
      <Sign of={<Keep isCentre />} rule="C4">
        A centre, where a nation’s recruits appear.
      </Sign>
      {scenario.map.sites.some(({ port }) => port) && (
        <Sign of={<Anchor />} rule="C12">
          A port. Hold two, and one small group a turn may sail between them.
        </Sign>
      )}
      <Sign of={<ClashSign kind="meeting" />} rule="C15">
        A meeting, where each nation chooses to fight or to offer a truce.
      </Sign>
      <Sign of={<ClashSign kind="battle" />} rule="C17">
        A battle. It turns grey once it has been fought.
      </Sign>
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
