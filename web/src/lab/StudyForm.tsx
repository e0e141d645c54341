/** Where a study is set up. */
import { clientOf } from "../registry";
import { seatName } from "../seats/names";
import { Input, Select } from "../ui/Fields";
import { LEVELS } from "../ui/levels";
import { RadioCards } from "../ui/RadioCards";
import { HouseRules, inPlay, type Changes } from "../ui/Settings";
import type { ScenarioInfo, Setting } from "../wire";
import { formatCount } from "../words";
import { QUESTIONS } from "./studySpec";
import { useTabState } from "./tabState";
import { rangeText, usualRange, Variation, type Varied } from "./Variation";
import type { Command, StudyRequest } from "./wire";

const GAMES = [100, 400, 1000, 4000, 10_000, 40_000].map(
  (count) => [count, `${formatCount(count)} (±${(98 / Math.sqrt(count)).toFixed(1)} points)`] as const,
);
const PLAYERS = Object.entries({ levels: "Weak, then better", named: "Choose the bots" });
const BOTS = LEVELS.map(({ id, name }) => [id, `${name} (${id})`] as const);
const BETWEEN = Object.entries({ "": "As suits the game", seats: "Seats", roles: "Roles" });

/** Clocks and deadlines play no part in a simulation. */
function mattersToBots({ key }: Setting): boolean {
  return !/(^|_)(minutes|seconds)$/.test(key);
}

function countsAsSettings(scenario: ScenarioInfo): Setting[] {
  return Object.entries(scenario.counts ?? {}).map(([key, value]) => {
    const [seat = "", unit = ""] = key.split(".");
    return {
      key,
      value,
      min: 0,
      rule: "",
      help: `The number of ${unit.replaceAll("-", " ")} in the army of ${seatName(scenario, seat)}`,
    };
  });
}

interface Props {
  /** The scenario's name in the lab's links. */
  name: string;
  scenario: ScenarioInfo;
  busy: boolean;
  onRun: (request: StudyRequest) => void;
}

export function StudyForm({ name, scenario, busy, onRun }: Props) {
  const [rules, counts] = [scenario.settings.filter(mattersToBots), countsAsSettings(scenario)];
  // A draft may have lost a setting, a unit or a seat since the form was filled in.
  const isKnown = (key: string) => [...rules, ...counts].some((setting) => setting.key === key);
  const canVary = (varied: Varied | null) => !varied || isKnown(varied.key);
  const command = useTabState<Command>(`${name}.command`, "simulate");
  const changes: Changes = useTabState(`${name}.changes`, {}, (kept) => Object.keys(kept).every(isKnown));
  // With none named, the lab has beginners play and then better players.
  const bots = useTabState<Record<string, string>>(
    `${name}.bots`,
    {},
    (kept) => Object.keys(kept).join() === scenario.seats.join(),
  );
  const areBotsNamed = Object.keys(bots.value).length > 0;
  const { games: usualGames = 4000, vary, hasRoles = true } = clientOf(scenario.game)?.lab.form ?? {};
  const games = useTabState(`${name}.games`, usualGames);
  const [seed, between] = [useTabState(`${name}.seed`, "1"), useTabState(`${name}.between`, "")];
  const usual = rules.find(({ key }) => key === vary) ?? counts.find(({ value }) => value !== 0) ?? rules[0];
  const first = useTabState(`${name}.first`, usual ? usualRange(usual) : null, canVary);
  const second = useTabState<Varied | null>(`${name}.second`, null, canVary);

  const isVaried = ({ key }: Setting) => key === first.value?.key || key === second.value?.key;
  const offered = inPlay(rules, changes);
  const variables = [...rules.filter((each) => offered.includes(each) || isVaried(each)), ...counts].map((setting) => ({
    ...setting,
    value: changes.value[setting.key] ?? setting.value,
  }));
  const run = () => {
    const varied = { simulate: [], sweep: [first.value, second.value], balance: [first.value] }[command.value];
    onRun({
      command: command.value,
      scenario: scenario.name,
      games: games.value,
      seed: Number(seed.value),
      bots: bots.value,
      between: between.value,
      settings: changes.value,
      vary: Object.fromEntries(varied.flatMap((each) => (each ? [[each.key, rangeText(each, variables)]] : []))),
    });
  };
  const choosePlayers = (how: string) =>
    (bots.value = Object.fromEntries(how === "named" ? scenario.seats.map((seat) => [seat, "quick"]) : []));
  const changed = (among: Setting[]) => {
    const count = among.filter(({ key, value }) => (changes.value[key] ?? value) !== value).length;
    return count > 0 && <span class="tag due">{count} changed</span>;
  };
  return (
    <>
      <RadioCards
        legend="The question"
        among={QUESTIONS}
        chosen={command.value}
        onChoose={(id) => (command.value = id as Command)}
      />
      {command.value !== "simulate" && (
        <Variation
          label="Vary"
          settings={variables}
          varied={first.value}
          onChange={(varied) => {
            first.value = varied;
            if (second.value?.key === varied?.key) second.value = null;
          }}
        />
      )}
      {command.value === "sweep" && (
        <Variation
          label="And also"
          optional
          settings={variables.filter(({ key }) => key !== first.value?.key)}
          varied={second.value}
          onChange={(varied) => (second.value = varied)}
        />
      )}
      <div class="fields">
        <label>
          {command.value === "simulate" ? "Games" : "Games for each value"}
          <Select value={games.value} options={GAMES} onChange={(count) => (games.value = count)} />
        </label>
        <label>
          Players
          <Select value={areBotsNamed ? "named" : "levels"} options={PLAYERS} onChange={choosePlayers} />
        </label>
        {Object.entries(bots.value).map(([seat, bot]) => (
          <label key={seat}>
            {seatName(scenario, seat)}’s bot
            <Select value={bot} options={BOTS} onChange={(id) => (bots.value = { ...bots.value, [seat]: id })} />
          </label>
        ))}
        {hasRoles && (
          <label>
            Fair between
            <Select value={between.value} options={BETWEEN} onChange={(chosen) => (between.value = chosen)} />
          </label>
        )}
        <label>
          Seed
          <Input
            type="number"
            min={0}
            max={Number.MAX_SAFE_INTEGER}
            value={seed}
            onText={(text) => (seed.value = text)}
          />
        </label>
      </div>
      {!areBotsNamed ? (
        <p>
          Beginners play those games. Better players then play a limited number, which may take a few minutes, to see
          whether skill changes the answer. You can stop at any point, and keep what is done.
        </p>
      ) : (
        <p class="note">
          {Object.values(bots.value).some((bot) => bot.startsWith("strong"))
            ? "The stronger bots take a hundred times as long or more. You can stop at any point, and keep what is done."
            : "Weak bots alone can show that a scenario is unfair, but never that it is fair."}
        </p>
      )}
      <details>
        <summary>Settings and armies {changed(rules)}</summary>
        <HouseRules settings={rules} changes={changes} />
      </details>
      <details>
        <summary>How many of each unit {changed(counts)}</summary>
        <p>The numbers are those of the usual armies. One that you change holds whichever army is chosen.</p>
        <HouseRules settings={counts} changes={changes} />
      </details>
      <button class="primary big" disabled={busy} onClick={run}>
        Run
      </button>
    </>
  );
}
