/** The umpire's desk for everything else: any effect that a house rule could have, done at once (C60). */
import { useSignal } from "@preact/signals";
import type { TomlValue } from "../../drafts/wire";
import { loadVocabulary, type Name } from "../../rules/vocabulary";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useLoaded } from "../../ui/hooks";
import { isOn } from "../../ui/Settings";
import { ConfirmAction } from "./ConfirmAction";
import type { GameProps } from "./controller";
import type { Scenario } from "./wire";

function namesIn(scenario: Scenario, type: string): Name[] {
  const { nations, map, units, bare_points, tags, seasons, buildings, house_rules } = scenario;
  const plain = (name: string) => ({ id: name, name });
  const lists: Record<string, { id: string; name: string }[] | undefined> = {
    nation: nations,
    place: map.sites.map(({ hex, name }) => ({ id: hex, name })).sort((a, b) => a.name.localeCompare(b.name)),
    unit: bare_points ? [] : units,
    tag: tags.map(plain),
    season: seasons.map(({ name }) => plain(name)),
    building: buildings,
    counter: house_rules.counters,
    table: house_rules.tables,
  };
  return lists[type]?.map(({ id, name }) => [id, name]) ?? [];
}

/** Only an umpire needs the forms, so they are fetched when they are first shown. */
export function AnyChange({ session, scenario }: GameProps) {
  const { value, error, retry } = useLoaded(() =>
    Promise.all([import("../../rules/Clauses"), loadVocabulary(scenario.game)]),
  );
  const [effects, isDone] = [useSignal<TomlValue[]>([]), useSignal(false)];
  if (!value) return <ErrorMessage refusal={error} retry={retry} />;
  const [{ ClauseList }, vocabulary] = value;
  const scope = {
    vocabulary,
    about: [],
    names: (type: string) => namesIn(scenario, type),
    isOn: (mechanic: string) => scenario.settings.every((each) => each.key !== mechanic || isOn(each, each.value)),
  };
  const change = (list: TomlValue[]) => {
    effects.value = list;
    isDone.value = false;
  };
  return (
    <div class="stack">
      <ClauseList of="effects" label="What changes" value={effects.value} scope={scope} onChange={change} />
      {effects.value.length > 0 && (
        <ConfirmAction
          session={session}
          choice={{ action: `rule ${JSON.stringify(effects.value)}`, label: "Make this change" }}
          warning="It is done at once, and goes on record."
          onDone={() => {
            change([]);
            isDone.value = true;
          }}
        />
      )}
      {isDone.value && <p role="status">It is done, and is in the log.</p>}
    </div>
  );
}
