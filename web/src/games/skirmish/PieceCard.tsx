import type { ComponentChildren } from "preact";
import { numberSetting } from "../../print/settings";
import { NumberList, DeselectButton } from "../../shell/Controls";
import { RuleNote } from "../../shell/Help";
import { Checkbox } from "../../ui/Fields";
import { capital } from "../../words";
import { Chip } from "./Chips";
import { ChoiceList, Compass } from "./Choices";
import { ChainCard } from "./Combat";
import type { UiController, UiProps } from "./controller";
import { abilitiesOf, figureOf, autoSelects, kindOf, nameOf, ownerOf, profileOf } from "./pieces";
import type { PieceId, Verb } from "./wire";

type Props = UiProps & { piece: PieceId };

const ABOUT: Record<string, { text: string; rule: string } | undefined> = {
  cart: { text: "Keeps to the road, and cannot be shot.", rule: "A7" },
  roadblock: { text: "Its front and sides are barriers until it is broken.", rule: "A6" },
  token: { text: "A hidden group. Neither player knows which.", rule: "A4" },
};

function factors({ scenario, view }: UiController, piece: PieceId): Record<string, string | number> {
  const [figure, profile, kind] = [figureOf(view, piece), profileOf(scenario, view, piece), kindOf(piece)];
  if (figure && profile) {
    return {
      Attacks: profile.attacks,
      Tough: profile.toughness,
      Move: profile.move,
      Wounds: `${figure.wounds}/${profile.wounds}`,
      AP: `${figure.ap}/${profile.action_points}`,
      ...(profile.ranged_dice > 0 && { Shot: profile.ranged_dice, Range: profile.range }),
    };
  }
  const wounds = (kind === "roadblock" ? view.roadblock : view.carts.find((cart) => cart.id === piece))?.wounds;
  if (wounds === undefined) return {};
  return {
    Tough: numberSetting(scenario, `${kind}_toughness`),
    ...(kind === "cart" && { Move: numberSetting(scenario, "cart_move") }),
    Wounds: `${wounds}/${numberSetting(scenario, `${kind}_wounds`)}`,
  };
}

export function Factors({ ui, piece }: Props) {
  const listed = factors(ui, piece);
  return Object.keys(listed).length > 0 ? <NumberList of={listed} /> : null;
}

export function PieceHead({ ui, piece, children }: Props & { children?: ComponentChildren }) {
  const { scenario, view } = ui;
  const owner = ownerOf(view, piece) ?? "";
  return (
    <div class={`piece-head ${owner}`}>
      <Chip ui={ui} piece={piece} />
      <h2 class="owned">
        {nameOf(scenario, view, piece)}
        <span class="unseen">, {capital(owner)}</span>
      </h2>
      <Factors ui={ui} piece={piece} />
      {children}
    </div>
  );
}

/** These are made on the board or with the compass. */
const DRAWN: Verb[] = ["move", "place", "turn", "face", "group"];

export function PieceCard({ ui, piece }: Props) {
  const { scenario, view } = ui;
  const [figure, profile, owner] = [figureOf(view, piece), profileOf(scenario, view, piece), ownerOf(view, piece)];
  const choices = ui.choices.value.filter((choice) => choice.piece === piece || choice.target === piece);
  // A piece that has only just moved needs no telling that it has.
  const why = ui.facings.value.length > 0 ? undefined : ui.preview.value?.why;
  const about = ABOUT[kindOf(piece)];
  const chain = view.chains.find(({ members }) => members.includes(piece));
  const asleep = kindOf(piece) === "token" && owner === ui.seat && view.round > 0 && choices.length === 0;
  return (
    <div class={`piece ${owner ?? ""}`} data-selected={piece}>
      <PieceHead ui={ui} piece={piece}>
        {!(autoSelects(view) && view.ready.includes(piece)) && <DeselectButton onClick={() => ui.select(null)} />}
      </PieceHead>
      <ChoiceList ui={ui} choices={choices.filter((choice) => !DRAWN.includes(choice.verb))} />
      {asleep && !ui.session.isReplay && (
        <button onClick={() => void ui.session.act(`activate ${piece}`)}>Why can’t I activate it?</button>
      )}
      {choices.some((choice) => choice.sneak) && (
        <label class="check">
          Sneak
          <select
            onChange={({ currentTarget }) =>
              (ui.sneaking.value = [null, true, false][currentTarget.selectedIndex] ?? null)
            }
          >
            <option>where it helps</option>
            <option>wherever it can</option>
            <option>only where it must</option>
          </select>
        </label>
      )}
      {kindOf(piece) === "cart" && view.ready.includes(piece) && (
        <Checkbox checked={ui.steering.value} onChange={(on) => (ui.steering.value = on)}>
          Ask me where its other end goes
        </Checkbox>
      )}
      <Compass ui={ui} choices={choices.filter((choice) => choice.verb === "turn")} title="Turn in place" />
      <Compass ui={ui} choices={ui.facings.value} title={`Face ${ui.facings.value[0]?.piece ?? ""}`} />
      {chain && <ChainCard ui={ui} chain={chain} />}
      {why && <RuleNote rule={why.rule}>{why.message}</RuleNote>}
      {about && <RuleNote rule={about.rule}>{about.text}</RuleNote>}
      {abilitiesOf(scenario, profile).map(({ name, cost, effect, rule }) => (
        <RuleNote key={name} rule={rule}>
          <strong>
            {name}
            {figure?.using.includes(name) ? " (on)" : cost > 0 && ` (${cost} AP)`}.
          </strong>{" "}
          {effect}
        </RuleNote>
      ))}
    </div>
  );
}
