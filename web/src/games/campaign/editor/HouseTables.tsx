/** The counters that rules keep, and the tables that they roll on. */
import { listAt, put, tableAt, type KeyPath } from "../../../drafts/tomlData";
import { Fields } from "../../../rules/Clauses";
import { useStudio } from "../../../studio/context";
import { AddButton, RemoveButton } from "../../../studio/Fields";
import { FindingsAt } from "../../../studio/FindingList";
import { ItemList } from "./ItemList";
import { addItem, idOf } from "./lists";
import { COUNTERS, TABLE_ROW, TABLES } from "./schema";
import { useMechanics, useScope } from "./scope";

const OWN_EVENTS = {
  id: "events",
  name: "Events",
  rows: [
    { text: "A quiet time.", faces: 4 },
    { text: "Volunteers flock to {nation}.", do: [{ recruit: 1 }] },
    { text: "Fever in the camps of {nation}.", do: [{ lose: 1 }] },
  ],
};

export function Counters() {
  return (
    <>
      <p class="aside">A counter is a number that house rules change and test: unrest, favour or a doomsday clock.</p>
      <ItemList spec={COUNTERS} />
    </>
  );
}

function Rows({ path, table }: { path: KeyPath; table: number }) {
  const [{ file, change, check }, scope] = [useStudio(), useScope()];
  const rows = listAt(file, path);
  const read = check.reply?.checked.house_rules?.tables[table]?.rows;
  // Whatever rolls on a table lends it what it is about.
  const about = scope.vocabulary.triggers.flatMap((trigger) => trigger.about ?? []);
  return (
    <div class="clauses table-rows">
      {rows.map((row, index) => (
        <div key={index} class="clause" role="group" aria-label={`Row ${index + 1}`}>
          <Fields
            fields={TABLE_ROW}
            value={tableAt(row, [])}
            scope={{ ...scope, about }}
            path={[...path, index]}
            onChange={(now, typing) => change("the row", (old) => put(old, [...path, index], now), typing)}
          >
            <strong>On {read?.[index]?.roll.replace("-", "–") ?? "…"}</strong>
          </Fields>
          <span class="clause-tools">
            <RemoveButton
              what={`row ${index + 1}`}
              disabled={rows.length === 1}
              onClick={() => change("removing a row", (old) => put(old, [...path, index], undefined))}
            />
          </span>
          <p class="sentence">{read?.[index]?.sentence}</p>
        </div>
      ))}
      <FindingsAt path={path} alone />
      <AddButton
        onClick={() => change("adding a row", (old) => put(old, [...path, rows.length], { text: "Nothing happens." }))}
      >
        Add a row
      </AddButton>
    </div>
  );
}

export function Tables() {
  const [{ file, change }, { isOn }] = [useStudio(), useMechanics()];
  const hasOwn = listAt(file, TABLES.path).some((table) => idOf(table) === OWN_EVENTS.id);
  return (
    <>
      <p class="aside">A rule, a hazardous link or the umpire rolls on a table, and does what that row says.</p>
      <ItemList spec={TABLES} below={(path, index) => <Rows path={[...path, "rows"]} table={index} />}>
        {isOn("events") && !hasOwn && (
          <AddButton onClick={() => change("adding events", (old) => addItem(old, TABLES, OWN_EVENTS))}>
            Write our own events, in place of the usual ones
          </AddButton>
        )}
      </ItemList>
    </>
  );
}
