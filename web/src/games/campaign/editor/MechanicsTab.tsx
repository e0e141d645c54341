/** The named mechanics, each a tick box with its numbers and lists under it. */
import type { FunctionComponent } from "preact";
import { put, startsWith } from "../../../drafts/tomlData";
import { useStudio } from "../../../studio/context";
import { FindingsAt } from "../../../studio/FindingList";
import { SettingsTable } from "../../../studio/SettingsTab";
import { Checkbox } from "../../../ui/Fields";
import { RuleLink } from "../../../ui/RuleBook";
import type { Setting } from "../../../wire";
import { capital } from "../../../words";
import type { Scenario } from "../wire";
import { Counters, Tables } from "./HouseTables";
import { ItemList } from "./ItemList";
import { BUILDINGS, FEATS, SEASONS, VICTORY_KEYS, type ListSpec } from "./schema";
import { TableForm, useMechanics } from "./scope";
import { kindOf } from "./troops";
import { isAboutTroops } from "./TroopsTab";

/** A switch that is not named here goes into the last. */
const GROUPS = {
  "The year": "seasons moves",
  "War and supply": "sieges relief supply stacking garrisons",
  Battles: "formula small_fights",
  "Gold and troops": "income upkeep purchases building fleets reserve most_elements",
  Diplomacy: "diplomacy passage vassals contingents",
  Secrets: "hidden_counters dummies secret_placing",
  Victory: "prestige scoring sudden_victory",
  "Chance, and the rest": "",
};

const LISTS: Record<string, ListSpec> = { seasons: SEASONS, building: BUILDINGS, prestige: FEATS };
const EDITORS: Record<string, FunctionComponent> = {
  events: Tables,
  sudden_victory: () => <TableForm path={[]} fields={VICTORY_KEYS} what="the tag that wins" />,
};

/** Where else a mechanic adds fields. */
const ELSEWHERE: Record<string, string> = {
  sieges: "Each place’s walls are set on the map.",
  garrisons: "A place’s own garrison is set on the map.",
  income: "Each place’s gold is set on the map, and each nation’s under Nations.",
  upkeep: "An own unit’s upkeep is set under Troops.",
  purchases: "An own unit’s price is set under Troops, and what each nation may buy under Nations.",
  fleets: "What an own unit ships is set under Troops.",
  reserve: "Each nation’s first reserve is set under Nations.",
  diplomacy: "Each nation’s first wars and alliances are set under Nations.",
};

/** Its help may begin with its name: "Supply: troops cut off…". */
function headingOf({ key, help }: Setting): [name: string, rest: string] {
  const [, name = key.replaceAll("_", " "), rest = help] = /^([^:]{1,30}): (.*)$/.exec(help) ?? [];
  return [capital(name), capital(rest)];
}

function Mechanic({ setting }: { setting: Setting }) {
  const [{ file, change, check, findings }, { settings, isOn }] = [useStudio(), useMechanics()];
  const { key, rule, choices = [] } = setting;
  const [[name, help], path, on] = [headingOf(setting), ["settings", key], isOn(key)];
  // A switch with more values than two has a field: under its tick box, or if none of them is "no", in its place.
  const isTicked = choices.length === 2 || choices[0] === "no";
  const hasField = choices.length !== 2 && (on || !isTicked);
  // An own unit's battles go by the formula in any case.
  const isUsed = on || (key === "formula" && kindOf(file) !== "battle");
  const isFaulty = (its: Setting) => findings.some((finding) => startsWith(finding.path, ["settings", its.key]));
  const isShown = (its: Setting) => (its.key === key ? hasField : isUsed || isFaulty(its));
  const shown = settings.filter((its) => its.mechanic === key && isShown(its)).map(({ mechanic, ...plain }) => plain);
  const book = (check.scenario as Scenario | undefined)?.rule_book ?? [];
  const cited = [rule, ...shown.map((its) => its.rule)];
  const paragraphs = isUsed ? book.filter((each) => cited.includes(each.rule)) : [];
  const [Editor, list] = [EDITORS[key], LISTS[key]];
  return (
    <li class={isUsed ? "studio-card mechanic-card on" : "studio-card mechanic-card"} data-field={key}>
      {isTicked && (
        <div class="heading">
          <Checkbox checked={on} onChange={(now) => change(name, (old) => put(old, path, choices[Number(now)]))}>
            <span>
              <strong>{name}</strong> <small>{help}</small>
            </span>
          </Checkbox>
          <RuleLink rule={rule} />
        </div>
      )}
      {!hasField && <FindingsAt path={path} />}
      {paragraphs.map(({ title, text }) => (
        <p key={title} class="sentence">
          {text}
        </p>
      ))}
      {shown.length > 0 && <SettingsTable path={["settings"]} all={shown} isPart />}
      {list && (on ? <ItemList spec={list} /> : <FindingsAt path={list.path} />)}
      {on && Editor && <Editor />}
      {on && ELSEWHERE[key] && <p class="aside">{ELSEWHERE[key]}</p>}
    </li>
  );
}

export function MechanicsTab() {
  const switches = useMechanics().settings.filter((each) => each.mechanic === each.key && !isAboutTroops(each));
  const titles = Object.keys(GROUPS);
  const groupOf = ({ key }: Setting) =>
    Object.entries(GROUPS).find(([, keys]) => keys.split(" ").includes(key))?.[0] ?? titles.at(-1);
  return (
    <>
      <p class="aside">Tick what your campaign has. Each works as it is, and its numbers show once it is ticked.</p>
      {titles.map((title) => {
        const its = switches.filter((each) => groupOf(each) === title);
        return (
          its.length > 0 && (
            <section key={title}>
              <h2>{title}</h2>
              <ul class="item-list">
                {its.map((setting) => (
                  <Mechanic key={setting.key} setting={setting} />
                ))}
              </ul>
            </section>
          )
        );
      })}
      <section>
        <h2>Counters</h2>
        <Counters />
      </section>
    </>
  );
}
