/** Odds before, and dice after. */
import { Die, type DieLook } from "../../art/Die";
import { ChoiceButton } from "../../shell/Controls";
import { RuleLink } from "../../ui/RuleBook";
import { capital, counted } from "../../words";
import { Chip } from "./Chips";
import { chances } from "./Choices";
import type { UiController } from "./controller";
import { figureOf, nameOf } from "./pieces";
import type { Chain, Choice, Roll } from "./wire";

/** Targets with the same chances share a line. */
function alike(targets: Chain["sides"][number]["targets"]) {
  const told = targets.map(({ piece, odds }) => ({ piece, odds: chances(odds, piece) }));
  return [...new Set(told.map(({ odds }) => odds))].map((odds) => ({
    odds,
    pieces: told.flatMap((target) => (target.odds === odds ? [target.piece] : [])),
  }));
}

export function ChainCard({ ui, chain }: { ui: UiController; chain: Chain }) {
  const name = (piece: string) => nameOf(ui.scenario, ui.view, piece);
  return (
    <div class="fight">
      {chain.sides.map(({ seat, dice, parts, targets }) => (
        <div key={seat} class={seat}>
          <details>
            <summary class="owned">
              {capital(seat)} rolls {counted(dice, "die", "dice")}
            </summary>
            {parts.map((part, index) => (
              <p key={index}>
                {part.dice > 0 && "+"}
                {part.dice} {name(part.piece)}: {part.why}
              </p>
            ))}
            <p>
              Each chance is for all the dice on one target, with no AP spent. <RuleLink rule="K16" />
            </p>
          </details>
          {alike(targets).map(({ odds, pieces }) => (
            <p key={pieces[0]}>
              at <strong>{pieces.length > 1 ? pieces.join(", ") : name(pieces[0] ?? "")}</strong>{" "}
              <span class="terms">{odds}</span>
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}

const ATTACK_LOOKS: Record<Roll["attack_dice"][number]["result"], DieLook> = {
  hit: "good",
  bought: "special",
  glancing: "plain",
  miss: "bad",
};

function DamageDie({ ui, die }: { ui: UiController; die: Roll["damage_dice"][number] }) {
  const choices = ui.choices.value.filter((choice) => choice.piece === die.id);
  const toggle = choices.find((choice) => choice.verb !== "put");
  const face = <Die face={die.face} look={die.critical ? "special" : die.useless ? "bad" : "good"} />;
  if (toggle) {
    return (
      <ChoiceButton ui={ui} choice={toggle} class={die.marked ? "held" : undefined} label={toggle.label}>
        {face}
      </ChoiceButton>
    );
  }
  if (choices.length === 0) return face;
  const held = ui.selected.value === die.id;
  return (
    <button class={held ? "held" : undefined} aria-pressed={held} data-die={die.id} onClick={() => ui.select(die.id)}>
      {face}
    </button>
  );
}

/** One small button for each figure that could pay for the same thing. */
function Payers({ ui, choices }: { ui: UiController; choices: Choice[] }) {
  const [first] = choices;
  if (!first) return null;
  return (
    <div class="payers" role="group" aria-label="Who pays">
      {choices.map((choice) => (
        <ChoiceButton key={choice.action} ui={ui} choice={choice}>
          <Chip ui={ui} piece={choice.piece ?? ""} />
          <span>
            {first.verb === "glance" ? "Buy a hit" : "Buy a critical"}
            <span class="terms">
              {choice.piece} has {figureOf(ui.view, choice.piece)?.ap} AP
            </span>
          </span>
        </ChoiceButton>
      ))}
    </div>
  );
}

export function RollCard({ ui, roll }: { ui: UiController; roll: Roll }) {
  const { scenario, view } = ui;
  const hits = roll.attack_dice.filter(({ result }) => result === "hit" || result === "bought").length;
  const diceOn = (piece: string | null) =>
    roll.damage_dice
      .filter((die) => die.on === piece)
      .sort((a, b) => Number(a.useless) - Number(b.useless))
      .map((die) => <DamageDie key={die.id} ui={ui} die={die} />);
  return (
    <div class={`roll ${roll.seat}`}>
      <div class={roll.damage_dice.length > 0 ? "roll-line past" : "roll-line"}>
        <strong class="owned">
          {capital(roll.seat)}: {counted(hits, "hit")}
        </strong>
        <span class="dice">
          {[...roll.attack_dice]
            .sort((a, b) => b.face - a.face)
            .map(({ face, result }, index) => (
              <Die key={index} face={face} look={ATTACK_LOOKS[result]} />
            ))}
        </span>
      </div>
      {diceOn(null).length > 0 && (
        <div class="roll-line">
          <strong>Damage</strong>
          <span class="dice">{diceOn(null)}</span>
        </div>
      )}
      <Payers ui={ui} choices={ui.choices.value.filter(({ verb }) => verb === "glance" || verb === "critical")} />
      <ul class="targets">
        {roll.targets.map(({ piece, toughness, wounds }) => {
          const put = ui.choices.value.find((choice) => choice.piece === ui.selected.value && choice.target === piece);
          const target = (
            <>
              <Chip ui={ui} piece={piece} />
              <span>
                {nameOf(scenario, view, piece)}
                <span class="terms">
                  Needs {toughness}+, {counted(wounds, "wound")} left
                </span>
              </span>
            </>
          );
          return (
            <li key={piece}>
              {put ? (
                <ChoiceButton ui={ui} choice={put}>
                  {target}
                </ChoiceButton>
              ) : (
                <div>{target}</div>
              )}
              <span class="dice">{diceOn(piece)}</span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
