import { Builder } from "../army/Builder";
import { call } from "../net/api";
import { creationKey } from "../net/saved";
import { addArmy, armiesOf, profilesPath, removeArmy, renameArmy, rowsOf, withProfiles, withRows } from "./armies";
import { PROFILES, useDesk } from "./desk";
import { Add, Chooser, Faults, TextField } from "./Fields";
import { filesOf } from "./files";
import type { CheckedArmy, Content, Row } from "./wire";

function List({ index }: { index: number }) {
  const { draft, games, billing, history } = useDesk();
  const [army, armoury] = [armiesOf(draft)[index], games[draft.game]?.armoury];
  if (!billing || !armoury) return null;
  const check = (list: Content, file?: string) =>
    call<CheckedArmy>("/armies/check", creationKey.value, { scenario: { files: filesOf(draft, games) }, list, file });
  const change = (rows: Row[]) =>
    history.edit(
      army ? `the changes to ${army.name}` : "the changes to the profiles",
      (old) => (army ? withRows(old, index, rows) : withProfiles(old, rows)),
      `list ${index}`,
    );
  return (
    <div class="own-undo">
      <Builder
        armoury={armoury}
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
  const { draft, chosen, history } = useDesk();
  const armies = armiesOf(draft);
  const { id = "", name = "", list = "" } = armies[index] ?? {};
  const copy = () => {
    history.edit(`copying ${name}`, (old) => addArmy(old, name, rowsOf(old, list)));
    chosen.value = armies.length;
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
      <Faults path={["army", index]} alone />
      <Faults path={["army", index, "id"]} />
      <List key={armies.length} index={index} />
    </section>
  );
}

export function ArmiesTab() {
  const { draft, chosen, history } = useDesk();
  const armies = armiesOf(draft);
  const current = Math.min(chosen.value, Math.max(0, armies.length - 1));
  const among = armies.map(({ name }, index) => ({ index, name, path: ["army", index] }));
  const profiles = draft.game === "skirmish" ? [{ index: PROFILES, name: "Profiles", path: ["profiles"] }] : [];
  const add = () => {
    history.edit("adding an army", (old) => addArmy(old, "New army", []));
    chosen.value = armies.length;
  };
  return (
    <>
      <h2 class="unseen">Armies</h2>
      <Chooser label="Armies" among={[...among, ...profiles]} current={current}>
        <Add onClick={add}>Add an army</Add>
      </Chooser>
      <Faults path={["army"]} alone />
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
