/** The tab with a scenario's ready armies. */
import type { FunctionComponent } from "preact";
import type { Draft } from "../drafts/draft";
import { capital } from "../words";
import { addArmy, armiesOf, removeArmy, renameArmy, rowsOf, seatArmies, withRows } from "./armies";
import { useStudio } from "./context";
import { AddButton, ItemTabs, TextField } from "./Fields";
import { FindingsAt } from "./FindingList";
import { ListEditor, useListEdit, type ArmyRules } from "./ListEditor";
import type { StudioTab, TabItem } from "./studioClient";

function Army({ index, rules }: { index: number; rules: ArmyRules }) {
  const [{ draft, selected }, edit] = [useStudio(), useListEdit(rules)];
  const armies = armiesOf(draft);
  const { id = "", name = "", list = "" } = armies[index] ?? {};
  const seats = rules.seats(draft);
  const takers = seatArmies(draft, seats).flatMap((each) => (each.id === id ? [capital(each.seat)] : []));
  const copy = () => {
    edit(`copying ${name}`, (old) => addArmy(old, name, rowsOf(old, list)));
    selected.value = armies.length;
  };
  return (
    <section>
      <div class="name-row">
        <TextField
          label="Name of the army"
          what="the army’s name"
          path={["army", index, "name"]}
          otherwise={id}
          onText={(text) => edit("the army’s name", (old) => renameArmy(old, index, text), `name ${index}`)}
        />
        <TextField label="Summary" what="the army’s summary" path={["army", index, "summary"]} />
        <div class="row">
          <button onClick={copy}>Copy army</button>
          <button
            disabled={armies.length === 1}
            onClick={() => edit(`removing ${name}`, (old) => removeArmy(old, index, seats))}
          >
            Remove army
          </button>
        </div>
      </div>
      {takers.length > 0 && <p class="aside">Unless another is picked, this is the army of {takers.join(" and ")}.</p>}
      <FindingsAt path={["army", index]} alone />
      <FindingsAt path={["army", index, "id"]} />
      <ListEditor
        key={armies.length}
        rules={rules}
        name={id}
        rows={rowsOf(draft, list)}
        onChange={(rows) => edit(`the changes to ${name}`, (old) => withRows(old, index, rows), `list ${index}`)}
      />
    </section>
  );
}

/** `extra` is one more item beside the armies, with an index below 0. */
export function armiesTab(rules: ArmyRules, extra?: TabItem & { Page: FunctionComponent }): StudioTab {
  const extras = extra ? [extra] : [];
  const items = (draft: Draft) => [
    ...armiesOf(draft).map(({ name }, index) => ({ index, name, path: ["army", index] })),
    ...extras,
  ];
  function Page() {
    const [{ draft, selected }, edit] = [useStudio(), useListEdit(rules)];
    const armies = armiesOf(draft);
    const current = Math.min(selected.value, Math.max(0, armies.length - 1));
    const add = () => {
      edit("adding an army", (old) => addArmy(old, "New army", []));
      selected.value = armies.length;
    };
    return (
      <>
        <h2 class="unseen">Armies</h2>
        <ItemTabs label="Armies" among={items(draft)} current={current}>
          <AddButton onClick={add}>Add an army</AddButton>
        </ItemTabs>
        <FindingsAt path={["army"]} alone />
        {current === extra?.index && <extra.Page />}
        {armies[current] && <Army key={current} index={current} rules={rules} />}
      </>
    );
  }
  return { id: "armies", title: "Armies", Page, items, keys: ["army", ...extras.map(({ path }) => path.join("."))] };
}
