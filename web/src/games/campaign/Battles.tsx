/** The latest battles side by side, each with what the viewer can do about it. */
import { useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { gameHash } from "../../net/links";
import { CurrentReplay } from "../../shell/ReplayFrame";
import { counted } from "../../words";
import { BattleSheet, type Page } from "./BattleSheet";
import type { GameProps } from "./controller";
import { HANDING_OVER } from "./Handover";
import { NationNames } from "./nations";
import { choicesFor, FEW_BATTLES, ROLES, stateOf } from "./status";
import { ConfirmAction } from "./ConfirmAction";
import "./battles.css";
import { Witness } from "./Witness";
import type { Battle, Scenario } from "./wire";
import { amount, hasFormula } from "./words";

const WAYS: Record<string, string> = {
  table: "With miniatures; you enter the result.",
  screen: "Here, element by element.",
  auto: "The computer fights it; you can watch.",
  any: "Automatic, if nobody has a wish.",
};

const HURRYING = "The computer fights it to the end, and nothing from its table counts. Every player is told.";
const INSPECTING = "You are shown both armies, and every player is told so.";

function autoWarning({ needs_witness, way }: Battle): string {
  if (needs_witness) return "Your result is forgotten, and the computer fights the battle to the end.";
  return way === "table" ? "Once everybody in it has asked, the computer fights it to the end." : HANDING_OVER;
}

function Versus({ scenario, battle }: { scenario: Scenario; battle: Battle }) {
  return (
    <dl class="versus">
      {ROLES.map((role) => (
        <div key={role}>
          <dt>{role === "defender" ? "Defending" : "Attacking"}</dt>
          <dd>
            <NationNames scenario={scenario} nations={battle.sides[role]} />
            {battle.briefing && <small>{amount(scenario, battle.briefing.losses[role].of)}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Ways({ session, scenario, battle }: GameProps & { battle: Battle }) {
  const { seat, view } = session.picture.value;
  const choices = choicesFor(view, battle, "way");
  const vote = battle.votes[seat ?? ""] ?? "ask";
  if (choices.length === 0) return null;
  const chance = battle.briefing?.formula?.chance[battle.sides.defender.includes(seat ?? "") ? "defender" : "attacker"];
  const odds = chance === undefined ? "" : ` You win ${chance}% of the time.`;
  const about: typeof WAYS = hasFormula(scenario) ? { ...WAYS, auto: `The formula settles it at once.${odds}` } : WAYS;
  const ways = (
    <div class="ways">
      {choices.map(({ action, label }) => (
        <button key={action} data-action={action} onClick={() => void session.act(action)}>
          {label} <small>{about[action.split(" ")[2] ?? ""]}</small>
        </button>
      ))}
      <small>
        If the people in it choose differently, it is fought {scenario.own_units ? "on the table" : "on screen"}.
      </small>
    </div>
  );
  if (vote === "ask") return ways;
  return (
    <details>
      <summary>Change my choice</summary>
      {ways}
    </details>
  );
}

function Card({ session, scenario, battle, onOpen }: GameProps & { battle: Battle; onOpen: (page: Page) => void }) {
  const { seat, role, view, battles } = session.picture.value;
  const replay = useContext(CurrentReplay);
  const field = battles?.find((each) => each.battle === battle.battle);
  const [auto, manual, inspect, hurry] = ["auto", "manual", "inspect", "hurry"].map(
    (verb) => choicesFor(view, battle, verb)[0],
  );
  const isDue = field?.your_turn === true || battle.awaited.includes(seat ?? "");
  const isOnTable = !replay && battle.way === "table" && !battle.over && battle.briefing !== undefined;
  const isMineToFight = field !== undefined && !field.over && !field.automatic && seat !== null;
  const entering = !seat ? "Rule on it" : !battle.claimant ? "Enter the result" : "Check the result";
  return (
    <section class={isDue ? "battle-card due" : "battle-card"} aria-label={battle.title}>
      <h3>
        <span class="number">{battle.battle}</span> {battle.title}
      </h3>
      <Versus scenario={scenario} battle={battle} />
      <p class="state">{field?.your_turn ? "It is your move" : stateOf(scenario, battle)}.</p>
      {battle.needs_witness && !replay && <Witness {...{ session, scenario, battle }} />}
      {battle.way === "table" && !battle.over && !battle.claimant && battle.automatic.length > 0 && (
        <p class="aside">
          <NationNames scenario={scenario} nations={battle.automatic} /> asked to settle it automatically, which all in
          it must agree to.
        </p>
      )}
      <Ways session={session} scenario={scenario} battle={battle} />
      <div class="row">
        {field && (
          <a class={isMineToFight ? "button primary" : "button"} href={gameHash({ ...session.link, ...field })}>
            {isMineToFight ? "Go to the field" : "Watch it"}
          </a>
        )}
        {replay?.battles.includes(battle.battle) && (
          <button onClick={() => replay.onBattle(battle.battle)}>Watch it</button>
        )}
        {battle.briefing && <button onClick={() => onOpen("Briefing")}>{battle.over ? "Losses" : "Briefing"}</button>}
        {isOnTable && (
          <button
            class={(isDue && !battle.needs_witness) || battle.disputed ? "primary" : undefined}
            onClick={() => onOpen("Result")}
          >
            {entering}
          </button>
        )}
        {manual && <button onClick={() => void session.act(manual.action)}>{manual.label}</button>}
        {auto && <ConfirmAction session={session} choice={auto} warning={autoWarning(battle)} />}
        {hurry && <ConfirmAction session={session} choice={hurry} warning={HURRYING} />}
        {inspect && role === "host" && (
          <ConfirmAction session={session} choice={inspect} warning={INSPECTING} onDone={() => onOpen("Result")} />
        )}
      </div>
    </section>
  );
}

export function Battles({ session, scenario }: GameProps) {
  const { view, seat } = session.picture.value;
  const open = useSignal<{ battle: number; page: Page } | null>(null);
  const sheet = view.battles.find(({ battle }) => battle === open.value?.battle);
  const isMine = ({ sides }: Battle) => Number(ROLES.some((role) => sides[role].includes(seat ?? "")));
  if (view.battles.length === 0) return <p class="aside">No battle is set.</p>;
  const card = (battle: Battle) => (
    <Card
      key={battle.battle}
      {...{ session, scenario, battle }}
      onOpen={(page) => (open.value = { battle: battle.battle, page })}
    />
  );
  const isAside = (battle: Battle) =>
    view.battles.length > FEW_BATTLES &&
    (seat ? !isMine(battle) && !battle.awaited.includes(seat) : battle.over && !session.isReplay);
  const others = view.battles.filter(isAside);
  return (
    <div class="battle-cards">
      {view.battles
        .filter((battle) => !isAside(battle))
        .sort((a, b) => isMine(b) - isMine(a))
        .map(card)}
      {others.length > 0 && (
        <details class="fold">
          <summary>
            {counted(others.length, seat ? "battle" : "finished battle")}
            {seat && " elsewhere"}
          </summary>
          <div class="battle-cards">{others.map(card)}</div>
        </details>
      )}
      {open.value && sheet?.briefing && (
        <BattleSheet
          {...{ session, scenario }}
          battle={sheet}
          briefing={sheet.briefing}
          first={open.value.page}
          onClose={() => (open.value = null)}
        />
      )}
    </div>
  );
}
