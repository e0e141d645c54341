/** A campaign's nations, one at a time. */
import { at, listAt } from "../../../drafts/tomlData";
import { useStudio } from "../../../studio/context";
import { AddButton, ItemTabs, RemoveButton, TextField } from "../../../studio/Fields";
import { FindingsAt } from "../../../studio/FindingList";
import { Input } from "../../../ui/Fields";
import { RuleLink } from "../../../ui/RuleBook";
import {
  addCentre,
  addNation,
  COLOURS,
  nationItems,
  nationsOf,
  nextCentre,
  removeCentre,
  removeNation,
  renameNation,
} from "./nations";
import { FiguresOwned, isAboutFigures, StartingArmy, TroopNames } from "./NationTroops";
import { PlaceField } from "./PlaceField";
import { hasPlaces } from "./hexPlaces";
import { settle } from "./places/edits";
import { useRemoval } from "./Removal";
import { NATION_MEANS, NATION_RELATIONS, NATION_ROLE, type Key } from "./schema";
import { TableForm, useDescribed, useScope, withUsual } from "./scope";
import { useTroops } from "./troops";

const MOST_NATIONS = 16;
/** Each of these has its field, and its findings there. */
const FIELDED = ["name", "summary", "colour", "centres", "army", "recruits", "figures", "names"];

function Colour({ index }: { index: number }) {
  const { file, set } = useStudio();
  const [path, current] = [["nation", index, "colour"], nationsOf(file)[index]?.colour];
  const pick = (colour: string) => set("the colour", path, colour);
  return (
    <fieldset class="swatches">
      <legend>Colour</legend>
      {Object.entries(COLOURS).map(([name, colour]) => (
        <button
          key={name}
          style={{ background: colour }}
          aria-label={name}
          title={name}
          aria-pressed={colour === current}
          onClick={() => pick(colour)}
        />
      ))}
      <label>
        or
        <Input type="color" aria-label="Any colour" value={current} onText={pick} />
      </label>
      <FindingsAt path={path} />
    </fieldset>
  );
}

function Centres({ index }: { index: number }) {
  const [{ file, change }, { troops }] = [useStudio(), useTroops()];
  const path = ["nation", index, "centres"];
  const centres = listAt(file, path);
  const onPlace = (name: string) =>
    change("moving a capital", (old) =>
      settle(
        old,
        index,
        listAt(old, ["site"]).findIndex((site) => at(site, ["name"]) === name),
      ),
    );
  const add = () => change("adding a centre", (old) => addCentre(old, index, nextCentre(old, index) ?? ""));
  return (
    <section>
      <h3>
        Recruitment centres <RuleLink rule="C4" />
      </h3>
      <p class="aside">
        Its recruits appear here each turn. Sites are placed on the map, and recruits are set in Tables.
      </p>
      {centres.length === 0 && hasPlaces(file) && (
        <p class="aside">A played nation with none settles at the next place that you add.</p>
      )}
      <div class="row">
        {centres.map((_, centre) => (
          <span key={centre} class="centre">
            <PlaceField
              label={`Centre ${centre + 1}`}
              path={[...path, centre]}
              {...(centre === 0 && hasPlaces(file) && { onPlace })}
            />
            {(centres.length > 1 || at(file, ["nation", index, "neutral"]) === true) && (
              <RemoveButton
                what={`centre ${centre + 1}`}
                onClick={() => change("removing a centre", (old) => removeCentre(old, index, centre, troops))}
              />
            )}
          </span>
        ))}
        <AddButton onClick={add}>Add a centre</AddButton>
      </div>
      <FindingsAt path={path} />
    </section>
  );
}

/** Nothing, while none of its mechanics is on. */
function MechanicsPart({ title, fields, index }: { title: string; fields: Key[]; index: number }) {
  const [{ file }, scope, path] = [useStudio(), useScope(), ["nation", index]];
  const id = at(file, [...path, "id"]);
  const described = listAt(useDescribed("nations"), []).find((nation) => at(nation, ["id"]) === id);
  const isShown = ({ key, mechanics }: Key) =>
    at(file, [...path, key]) !== undefined || (mechanics?.some((each) => scope.isOn?.(each)) ?? true);
  const names = (type: string) => scope.names(type).filter(([other]) => type !== "nation" || other !== id);
  if (!fields.some(isShown)) return null;
  return (
    <section>
      <h3>{title}</h3>
      <TableForm {...{ path, names }} fields={withUsual(fields, described)} what={title.toLowerCase()} />
    </section>
  );
}

export function NationsTab() {
  const [{ draft, selected, change }, { kind }, { remove, dialog }] = [useStudio(), useTroops(), useRemoval()];
  const fielded = [...FIELDED, ...[...NATION_ROLE, ...NATION_MEANS, ...NATION_RELATIONS].map(({ key }) => key)];
  const among = nationItems(draft);
  const index = Math.max(0, Math.min(selected.value, among.length - 1));
  const name = among[index]?.name;
  const add = () => {
    change("adding a nation", (old) => addNation(old));
    selected.value = among.length;
  };
  return (
    <>
      <h2 class="unseen">Nations</h2>
      <ItemTabs label="Nations" among={among} current={index}>
        {among.length < MOST_NATIONS && <AddButton onClick={add}>Add a nation</AddButton>}
      </ItemTabs>
      <FindingsAt path={["nation"]} alone />
      {name !== undefined && (
        <div key={index} class="parts">
          <section>
            <div class="name-row">
              <TextField
                label="Name of the nation"
                what="the nation’s name"
                path={["nation", index, "name"]}
                otherwise={name}
                onText={(text) => change("the nation’s name", (old) => renameNation(old, index, text), "name")}
              />
              <TextField label="Summary" what="the nation’s summary" path={["nation", index, "summary"]} />
              <button
                disabled={among.length <= 2}
                title={among.length <= 2 ? "A campaign needs two nations" : undefined}
                onClick={() => remove({ name, unsaid: ["nation", "place"], apply: (old) => removeNation(old, index) })}
              >
                Remove nation
              </button>
            </div>
            <FindingsAt path={["nation", index]} except={fielded} where={(finding) => !isAboutFigures(finding)} />
            <TableForm path={["nation", index]} fields={NATION_ROLE} what="the nation’s part" />
            <Colour index={index} />
          </section>
          <Centres index={index} />
          <StartingArmy index={index} />
          <MechanicsPart title="Gold and reserve" fields={NATION_MEANS} index={index} />
          <MechanicsPart title="Relations at the start" fields={NATION_RELATIONS} index={index} />
          {kind !== "points" && <FiguresOwned index={index} />}
          {kind !== "points" && <TroopNames index={index} />}
        </div>
      )}
      {dialog}
    </>
  );
}
