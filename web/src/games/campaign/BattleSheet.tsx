/** A battle's briefing, to read on a phone or to print, and the way to its result form. */
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { withMargin } from "../../art/Land";
import { numberSetting, settingsReader } from "../../print/settings";
import { LogLine } from "../../shell/Log";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Select } from "../../ui/Fields";
import { RuleLink } from "../../ui/RuleBook";
import { Switch } from "../../ui/Switch";
import { Lattice } from "../../square/lattice";
import { counted, signed } from "../../words";
import { Field } from "../battle/Field";
import { Armies, CombatantLabel, type BattleProps } from "./Armies";
import { namesOf, ROLES, verdictOf } from "./status";
import { placeOf } from "./nations";
import { ResultForm } from "./ResultForm";
import { hitsInWords } from "./Troops";
import type { Combatant, Scenario } from "./wire";
import { amount, militiaInWords } from "./words";

const PAGES = ["Briefing", "Result"] as const;
export type Page = (typeof PAGES)[number];

/** Combatants that differ only by their ids share a line. */
function Units({ scenario, combatants }: { scenario: Scenario; combatants: Combatant[] }) {
  const kindOf = ({ nation, name, general, chief, fate, garrison, hits, hits_before }: Combatant) =>
    [nation, name, general, chief, fate, garrison, hits, hits_before].join();
  if (scenario.bare_points) {
    const sum = (some: Combatant[]) => some.reduce((total, { ap }) => total + ap, 0);
    const garrison = sum(combatants.filter((each) => each.garrison));
    return (
      <li>
        <strong>{amount(scenario, sum(combatants))}</strong>{" "}
        {garrison > 0 && <small>{garrison} of them garrison</small>}
      </li>
    );
  }
  return combatants.map((first, index) => {
    const alike = combatants.filter((each) => kindOf(each) === kindOf(first));
    const troop = scenario.own_units ? undefined : scenario.troops.find(({ type }) => type === first.type);
    return (
      alike[0] === first && (
        <li key={index} class={first.fate}>
          <CombatantLabel scenario={scenario} combatant={first} count={alike.length}>
            {troop && ` · ${signed(troop.v_foot)} v foot, ${signed(troop.v_others)} v others`}
            {first.most_hits > 1 && ` · falls at ${first.most_hits} hits`}
          </CombatantLabel>
          {first.fate !== "stands" && <span class="tag">{first.fate === "left" ? "left the field" : "destroyed"}</span>}
          {first.fate !== "destroyed" && first.hits > first.hits_before && (
            <span class="tag">{hitsInWords(first)}</span>
          )}
          <span class="boxes" aria-hidden="true">
            {alike.map(({ id }) => (
              <i key={id} />
            ))}
          </span>
        </li>
      )
    );
  });
}

/** These are the nation's standing choices, so they hold for its other battles too. */
function GeneralsAndMilitia({ session, scenario, battle, briefing }: BattleProps) {
  const { seat, view } = session.picture.value;
  const forces = view.forces[seat ?? ""];
  const isUntouched = !battle.claimant && briefing.combatants.every(({ fate }) => fate === "stands");
  if (session.isReplay || !forces || battle.over || !(battle.way === "ask" || (battle.way === "table" && isUntouched)))
    return null;
  const elements = forces.groups.flatMap((group) => group.elements);
  const mine = briefing.combatants.filter(({ nation }) => nation === seat);
  const fit = mine.filter(({ element }) => elements.some(({ id, can_lead }) => id === element && can_lead));
  const generals = fit.filter(({ general }) => general);
  const appoint = (old: Combatant, heir: string) => {
    const wanted = [heir, ...generals.filter((each) => each !== old).map(({ element }) => element)];
    const changed = elements.filter(
      ({ id, general }) => fit.some(({ element }) => element === id) && general !== wanted.includes(id),
    );
    void session.act(...changed.map(({ id, general }) => `${general ? "dismiss" : "general"} ${id}`));
  };
  const heirsOf = (general: Combatant) =>
    fit
      .filter((each) => each === general || !each.general)
      .map(
        ({ element = "", name, arrives }) =>
          [element, arrives > 0 ? `${name} (${scenario.own_units ? "late" : `bound ${arrives}`})` : name] as const,
      )
      .filter(([, text], at, all) => all.findIndex(([, other]) => other === text) === at);
  const most = Math.floor(mine.reduce((sum, { ap }) => sum + ap, 0) / numberSetting(scenario, "general_ap"));
  const site = scenario.map.sites.find(({ hex }) => hex === battle.hex);
  const hasMilitia =
    numberSetting(scenario, "militia") > 0 &&
    battle.defender === seat &&
    Object.values(site?.points ?? {}).some((points) => points > 0);
  const count = (label: string, verb: "generals" | "militia", least: number, last: number) => (
    <label>
      {label}
      <Select
        value={Math.min(forces.standing[verb], last)}
        options={Array.from({ length: last - least + 1 }, (_, n) => [least + n, String(least + n)] as const)}
        onChange={(number) => void session.act(`${verb} ${number}`)}
      />
    </label>
  );
  const hasGenerals = generals.length > 0 && !scenario.bare_points;
  if (!hasGenerals && !hasMilitia) return null;
  return (
    <fieldset class="fields staff">
      <legend>
        Yours to change, until the fighting starts <RuleLink rule="C19" />
      </legend>
      {hasGenerals &&
        generals.map((general, index) => (
          <label key={index}>
            {generals.length > 1 ? `General ${index + 1}` : "General"}
            <Select value={general.element} options={heirsOf(general)} onChange={(heir) => appoint(general, heir)} />
          </label>
        ))}
      {hasGenerals && most > 1 && count("Number of generals", "generals", 1, Math.min(most, 9))}
      {hasMilitia &&
        count(scenario.own_units ? "Militia" : "Militia hordes", "militia", 0, numberSetting(scenario, "militia"))}
    </fieldset>
  );
}

function Terrain({ scenario, battle, briefing: { field = [] } }: BattleProps) {
  const [columns, rows] = [field[0]?.length ?? 0, field.length];
  const picture = useMemo(() => {
    const lattice = new Lattice(columns, rows);
    const { x, y, width, height } = withMargin(lattice.size);
    return (
      <svg viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label="The suggested terrain">
        <Field lattice={lattice} field={field} />
      </svg>
    );
  }, [field.join()]);
  if (rows === 0) return null;
  return (
    <figure class="terrain">
      <figcaption>
        <h3>Suggested terrain</h3>
        <small>
          {columns} by {rows} squares
        </small>
      </figcaption>
      <p>Attacker’s edge: {namesOf(scenario, battle.sides.attacker)}</p>
      {picture}
      <p>Defender’s edge: {namesOf(scenario, battle.sides.defender)}</p>
    </figure>
  );
}

/** A campaign may fight by numbers other than the rule book's. */
function Ranges({ scenario }: { scenario: Scenario }) {
  const { n } = settingsReader(scenario.battle_settings);
  return (
    <p class="aside">
      In squares: deploy within {n("deploy_depth")}; command {n("command_range")}, or {n("hidden_command_range")} behind
      a hill, wood or town; shooters {n("shooters_range")}; artillery {n("artillery_range")}; spells {n("spell_range")};
      flee {n("flee")}. Night falls after {counted(n("bounds"), "bound")} each.
    </p>
  );
}

function Formula({ session, scenario, battle, briefing: { formula } }: BattleProps) {
  const working = session.log.value.findLast((entry) => entry.type === "formula" && entry.battle === battle.battle);
  if (working && battle.over)
    return (
      <p class="note">
        <LogLine entry={working} />
      </p>
    );
  if (!formula || battle.way === "table") return null;
  const { strength, bonus, chance } = formula;
  return (
    <table class="standings formula">
      <caption>
        If the formula settles it <RuleLink rule="C42" />
      </caption>
      <thead>
        <tr>
          <th scope="col">Side</th>
          <th scope="col">Strength</th>
          <th scope="col">Chance to win</th>
        </tr>
      </thead>
      <tbody>
        {ROLES.map((role) => (
          <tr key={role}>
            <th scope="row">
              {namesOf(scenario, battle.sides[role])}{" "}
              {role === "defender" && bonus !== 0 && <small>{signed(bonus)}% more for defending</small>}
            </th>
            <td>{strength[role]}</td>
            <td>{chance[role]}%</td>
          </tr>
        ))}
        {chance.draw > 0 && (
          <tr>
            <th scope="row" colSpan={2}>
              A draw
            </th>
            <td>{chance.draw}%</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

function Briefing(sheet: BattleProps) {
  const { scenario, battle, briefing } = sheet;
  const militia = briefing.combatants.filter((each) => each.militia && !each.garrison).length;
  return (
    <>
      <p class="lead">
        {battle.over && <strong>{verdictOf(scenario, battle, battle.winner)}. </strong>}
        {namesOf(scenario, battle.sides.defender)} defending {placeOf(scenario, battle.hex)} ({briefing.landscape})
        {militia > 0 && `, with ${militiaInWords(scenario, militia)} of militia,`} against{" "}
        {namesOf(scenario, battle.sides.attacker)}.
      </p>
      <Formula {...sheet} />
      <GeneralsAndMilitia {...sheet} />
      <Armies {...sheet}>{(combatants) => <Units scenario={scenario} combatants={combatants} />}</Armies>
      <Terrain {...sheet} />
      {!scenario.own_units && <Ranges scenario={scenario} />}
      {!battle.over && (
        <button class="print" onClick={() => print()}>
          Print the briefing
        </button>
      )}
    </>
  );
}

export function BattleSheet({ first, onClose, ...sheet }: BattleProps & { first: Page; onClose: () => void }) {
  const { session, battle } = sheet;
  const page = useSignal(first);
  const hasForm = battle.way === "table" && !battle.over && !session.isReplay;
  return (
    <Dialog title={battle.title} wide onClose={onClose}>
      <div class="battle-sheet">
        {hasForm && <Switch label="The battle’s pages" among={PAGES} chosen={page} />}
        {hasForm && page.value === "Result" ? <ResultForm {...sheet} /> : <Briefing {...sheet} />}
        <div class="sticky-foot">
          <ErrorMessage refusal={session.refusal.value} />
        </div>
      </div>
    </Dialog>
  );
}
