import { useMemo } from "preact/hooks";
import { Builder } from "../army/Builder";
import { call } from "../net/api";
import { creationKey } from "../net/saved";
import type { ScenarioInfo } from "../wire";
import { capital } from "../words";
import {
  addArmy,
  armiesOf,
  profilesPath,
  removeArmy,
  renameArmy,
  rowsOf,
  seatArmies,
  withProfiles,
  withRows,
  withValidArmy,
} from "./armies";
import { useDraftCheck } from "../drafts/check";
import { useStudio } from "./context";
import { fileOf } from "../drafts/draft";
import { AddButton, ItemTabs, FindingsAt, TextField } from "./Fields";
import { PROFILES } from "./targets";
import type { CheckedArmy, Content, Draft, Row, Upload } from "../drafts/wire";

/** An army is mended against the scenario's profiles and limits, even while that army makes it unreadable. */
function useTerms(): { billing: ScenarioInfo | undefined; scenario: Upload | string | undefined } {
  const { draft, games, check, billing } = useStudio();
  const termsOf = (each: Draft) => [each.lists[profilesPath(each)], fileOf(each).settings, fileOf(each).troops];
  const [terms, known] = [termsOf(draft), check.readable && termsOf(check.readable.draft)];
  const isUnknown = check.reply !== check.readable && (!known || terms.some((term, place) => term !== known[place]));
  const sound = useMemo(
    () => (isUnknown ? withValidArmy(draft, games[draft.game]?.armyClient?.ownFigure) : undefined),
    [isUnknown, ...terms],
  );
  const { scenario, readable } = useDraftCheck(sound, games);
  const withoutArmies = useMemo(() => scenario && { ...scenario, armies: [] }, [scenario]);
  if (isUnknown && withoutArmies) return { billing: withoutArmies, scenario: readable?.upload };
  return { billing, scenario: check.readable?.upload ?? billing?.name };
}

/** Profiles are checked as an army is, but have no counts and no limits. */
function asProfiles(checked: CheckedArmy): CheckedArmy {
  const findings = checked.findings.filter(
    ({ line, rule, message }) => (line > 0 || rule === "") && !message.includes("headed count"),
  );
  return { ...checked, findings, ok: findings.every(({ level }) => level === "note") };
}

function List({ index }: { index: number }) {
  const [{ draft, games, history }, { billing, scenario }] = [useStudio(), useTerms()];
  const [army, armyClient] = [armiesOf(draft)[index], games[draft.game]?.armyClient];
  if (!billing || !armyClient) return null;
  const check = async (list: Content, file?: string) => {
    const settings = army ? {} : { heroes: "yes" };
    const checked = await call<CheckedArmy>("/armies/check", creationKey.value, { scenario, settings, list, file });
    return army ? checked : asProfiles(checked);
  };
  const change = (rows: Row[]) =>
    history.edit(
      army ? `the changes to ${army.name}` : "the changes to the profiles",
      (old) => (army ? withRows(old, index, rows) : withProfiles(old, rows)),
      `list ${index}`,
    );
  return (
    <div class="own-undo">
      <Builder
        armyClient={armyClient}
        scenario={billing}
        rows={rowsOf(draft, army?.list ?? profilesPath(draft))}
        onChange={change}
        check={check}
        name={army?.id ?? "profiles"}
        profilesOnly={!army}
      />
    </div>
  );
}

function Army({ index }: { index: number }) {
  const { draft, selected, history } = useStudio();
  const armies = armiesOf(draft);
  const { id = "", name = "", list = "" } = armies[index] ?? {};
  const takers = seatArmies(draft).flatMap((each) => (each.id === id ? [capital(each.seat)] : []));
  const copy = () => {
    history.edit(`copying ${name}`, (old) => addArmy(old, name, rowsOf(old, list)));
    selected.value = armies.length;
  };
  return (
    <section>
      <div class="naming">
        <TextField
          label="Name of the army"
          what="the army’s name"
          path={["army", index, "name"]}
          otherwise={id}
          onText={(text) => history.edit("the army’s name", (old) => renameArmy(old, index, text), `name ${index}`)}
        />
        <TextField label="Summary" what="the army’s summary" path={["army", index, "summary"]} />
        <div class="row">
          <button onClick={copy}>Copy army</button>
          <button
            disabled={armies.length === 1}
            onClick={() => history.edit(`removing ${name}`, (old) => removeArmy(old, index))}
          >
            Remove army
          </button>
        </div>
      </div>
      {takers.length > 0 && <p class="aside">Unless another is picked, this is the army of {takers.join(" and ")}.</p>}
      <FindingsAt path={["army", index]} alone />
      <FindingsAt path={["army", index, "id"]} />
      <List key={armies.length} index={index} />
    </section>
  );
}

export function ArmiesTab() {
  const { draft, selected, history } = useStudio();
  const armies = armiesOf(draft);
  const current = Math.min(selected.value, Math.max(0, armies.length - 1));
  const among = armies.map(({ name }, index) => ({ index, name, path: ["army", index] }));
  const profiles = draft.game === "skirmish" ? [{ index: PROFILES, name: "Profiles", path: ["profiles"] }] : [];
  const add = () => {
    history.edit("adding an army", (old) => addArmy(old, "New army", []));
    selected.value = armies.length;
  };
  return (
    <>
      <h2 class="unseen">Armies</h2>
      <ItemTabs label="Armies" among={[...among, ...profiles]} current={current}>
        <AddButton onClick={add}>Add an army</AddButton>
      </ItemTabs>
      <FindingsAt path={["army"]} alone />
      {current === PROFILES ? (
        <section>
          <p class="aside">The kinds of figure that every army in this scenario can pick from.</p>
          <List index={PROFILES} />
        </section>
      ) : (
        armies[current] && <Army key={current} index={current} />
      )}
    </>
  );
}
