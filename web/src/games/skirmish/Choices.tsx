/** The referee's choices as buttons. */
import { Glyph } from "../../art/Glyph";
import { bearing, DIRECTIONS } from "../../hex/geometry";
import { ChoiceButton } from "../../shell/Controls";
import { RuleLink } from "../../ui/RuleBook";
import { counted, percent } from "../../words";
import { Chip } from "./Chips";
import type { UiController } from "./controller";
import { figureOf, kindOf, nameOf } from "./pieces";
import type { Choice, Odds, PieceId } from "./wire";

export function chances({ wound, kill }: Odds, target: PieceId | undefined): string {
  const [harm, end] = kindOf(target ?? "") === "figure" ? ["wound", "kill"] : ["damage", "wreck"];
  const [harming, ending] = [`${percent(wound)} to ${harm}`, `${percent(kill)} to ${end}`];
  if (kill === 0) return harming;
  return wound === kill ? ending : `${harming}, ${ending}`;
}

function thrown(odds: Odds, target: PieceId | undefined): string {
  return `${counted(odds.dice, "die", "dice")}: ${chances(odds, target)}`;
}

/** What a choice costs and risks. */
export function ChoiceDetails({ ui, choice, brief = false }: { ui: UiController; choice: Choice; brief?: boolean }) {
  const { piece, hexes = [], cost, ap, sneak, engages, faces, free_attack, odds, detail } = choice;
  const price = [cost !== undefined && `Costs ${cost} movement`, ap && `spends ${ap} AP`, sneak && "sneaking"]
    .filter(Boolean)
    .join(", ");
  return (
    <span class="terms">
      {cost !== undefined && <span>{price}.</span>}
      {hexes.length > 1 && piece && <span>Covers {hexes.join(", ")}.</span>}
      {detail && !brief && <span>{detail}</span>}
      {engages && <span>Stops in an enemy kill zone.</span>}
      {faces && <span class="odds">Faces {faces.map((foe) => nameOf(ui.scenario, ui.view, foe)).join(" and ")}.</span>}
      {odds && <span class="odds">{thrown(odds, choice.target)}</span>}
      {free_attack && (
        <span class="risk">
          Free attack by {free_attack.from.map((enemy) => nameOf(ui.scenario, ui.view, enemy)).join(" and ")}.{" "}
          {thrown(free_attack.odds, piece)}.
        </span>
      )}
    </span>
  );
}

export function ChoiceList({ ui, choices }: { ui: UiController; choices: Choice[] }) {
  if (choices.length === 0) return null;
  return (
    <ul class="choices">
      {choices.map((choice, index) => {
        const repeated = choices.slice(0, index).some(({ detail }) => detail === choice.detail);
        const pictured = choice.piece === ui.selected.value ? choice.target : choice.piece;
        return (
          <li key={choice.action}>
            <ChoiceButton ui={ui} choice={choice}>
              {pictured && kindOf(pictured) !== "die" && <Chip ui={ui} piece={pictured} />}
              <span>
                {choice.label}
                {choice.ap && choice.cost === undefined && !/\bAP\b/.test(choice.label) ? ` (${choice.ap} AP)` : ""}
                <ChoiceDetails ui={ui} choice={choice} brief={repeated} />
              </span>
            </ChoiceButton>
            {choice.rule !== ui.view.prompt.rule && <RuleLink rule={choice.rule} />}
          </li>
        );
      })}
    </ul>
  );
}

/** Six arrows, for `face` or `turn` choices of one figure. */
export function Compass({ ui, choices, title }: { ui: UiController; choices: Choice[]; title: string }) {
  const figure = figureOf(ui.view, choices[0]?.piece);
  if (!figure) return null;
  return (
    <div class="compass" role="group" aria-label={title}>
      <span>{title}</span>
      {[...DIRECTIONS.slice(4), ...DIRECTIONS.slice(0, 4)].map((side) => {
        const choice = choices.find(({ facing }) => facing === side);
        const arrow = <Glyph name="arrow" turn={bearing(side)} />;
        const look = side === figure.facing ? "faced" : undefined;
        return choice ? (
          <ChoiceButton key={side} ui={ui} choice={choice} class={look} label={choice.label}>
            {arrow}
          </ChoiceButton>
        ) : (
          <button key={side} class={look} disabled aria-label={`Faces ${side}`}>
            {arrow}
          </button>
        );
      })}
    </div>
  );
}
