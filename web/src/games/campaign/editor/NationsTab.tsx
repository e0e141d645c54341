import { useSignal } from "@preact/signals";
import { RuleLink } from "../../../ui/RuleBook";
import { useStudio, useTroops } from "../../../studio/context";
import { AddButton, ItemTabs, FindingsAt, RemoveButton, TextField } from "../../../studio/Fields";
import * as nations from "./nations";
import { placeOf } from "./places";
import { at, listAt, put, textAt, type KeyPath } from "../../../drafts/tomlData";
import { Chip, TroopField } from "./TroopField";
import { apOf, countIn, readTroops, troopsText } from "./troops";

const MOST_NATIONS = 8;
const BY_HEX = "#";

interface Props {
  index: number;
}

/** A site by its name, or if `anywhere`, any hex by its number. */
function Place({ label, path, anywhere = false }: { label: string; path: KeyPath; anywhere?: boolean }) {
  const { file, set } = useStudio();
  const sites = listAt(file, ["site"]);
  const [places, place] = [sites.map((site) => placeOf(site, sites)), textAt(file, path)];
  const known = places.find((each) => each.toLowerCase() === place.toLowerCase());
  const isHex = anywhere && !known && /^\d*$/.test(place);
  const hexOf = (name: string | undefined) => textAt(sites[places.indexOf(name ?? "")], ["hex"]);
  return (
    <>
      <select
        aria-label={label}
        value={isHex ? BY_HEX : (known ?? place)}
        onChange={({ currentTarget: { value } }) => set("the place", path, value === BY_HEX ? hexOf(known) : value)}
      >
        {!known && !isHex && <option value={place}>{place || "Choose a site"}</option>}
        {places.map((each, number) => (
          <option key={number} value={each}>
            {each} ({hexOf(each)})
          </option>
        ))}
        {anywhere && <option value={BY_HEX}>Another hex…</option>}
      </select>
      {isHex && (
        <input
          class="hex-number"
          aria-label={`${label}: hex number`}
          inputMode="numeric"
          placeholder="0304"
          maxLength={4}
          value={place}
          onInput={({ currentTarget }) => set("the place", path, currentTarget.value.replace(/\D/g, ""))}
        />
      )}
    </>
  );
}

function Colour({ index }: Props) {
  const { file, set } = useStudio();
  const [path, current] = [["nation", index, "colour"], nations.nationsOf(file)[index]?.colour];
  return (
    <fieldset class="swatches">
      <legend>Colour</legend>
      {Object.entries(nations.COLOURS).map(([name, colour]) => (
        <button
          key={name}
          style={{ background: colour }}
          aria-label={name}
          title={name}
          aria-pressed={colour === current}
          onClick={() => set("the colour", path, colour)}
        />
      ))}
      <label>
        or
        <input
          type="color"
          aria-label="Any colour"
          value={current}
          onInput={({ currentTarget }) => set("the colour", path, currentTarget.value)}
        />
      </label>
      <FindingsAt path={path} />
    </fieldset>
  );
}

function Centres({ index }: Props) {
  const [{ file, change }, { troops }] = [useStudio(), useTroops()];
  const path = ["nation", index, "centres"];
  const centres = listAt(file, path);
  const add = () =>
    change("adding a centre", (old) => nations.addCentre(old, index, nations.nextCentre(old, index) ?? ""));
  return (
    <section>
      <h3>
        Recruitment centres <RuleLink rule="C4" />
      </h3>
      <p class="aside">
        Its recruits appear here each turn. Sites are placed on the map, and recruits are set in Tables.
      </p>
      <div class="row">
        {centres.map((_, centre) => (
          <span key={centre} class="centre">
            <Place label={`Centre ${centre + 1}`} path={[...path, centre]} />
            {centres.length > 1 && (
              <RemoveButton
                what={`centre ${centre + 1}`}
                onClick={() => change("removing a centre", (old) => nations.removeCentre(old, index, centre, troops))}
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

function StartingArmy({ index }: Props) {
  const [{ file, set, change }, { troops }] = [useStudio(), useTroops()];
  const path = ["nation", index, "army"];
  const groups = listAt(file, path);
  const home = textAt(file, ["nation", index, "centres", 0]);
  const add = () => change("adding a group", (old) => put(old, [...path, groups.length], { at: home, troops: "" }));
  return (
    <section data-field="army">
      <h3>
        Starting army{" "}
        <span class="tag">{apOf(nations.startingTroops(at(file, ["nation", index]), troops), troops)} AP</span>
      </h3>
      <FindingsAt path={path} alone />
      {groups.map((group, number) => (
        <div key={number} class="studio-card">
          <div class="row">
            <strong>Group {number + 1} at</strong>
            <Place label={`Place of group ${number + 1}`} path={[...path, number, "at"]} anywhere />
            <RemoveButton
              what={`group ${number + 1}`}
              onClick={() => change("removing a group", (old) => put(old, [...path, number], undefined))}
            />
          </div>
          <TroopField
            nation={index}
            label={`Group ${number + 1}`}
            text={textAt(group, ["troops"])}
            onChange={(text) => set(`the troops of group ${number + 1}`, [...path, number, "troops"], text)}
          />
          <FindingsAt path={[...path, number]} />
        </div>
      ))}
      <AddButton onClick={add}>Add a group</AddButton>
    </section>
  );
}

function Figures({ index }: Props) {
  const [{ file, set, change }, { troops }] = [useStudio(), useTroops()];
  const [nation, path] = [at(file, ["nation", index]), ["nation", index, "figures"]];
  const [isLimited, starting] = [at(file, path) !== undefined, nations.startingTroops(nation, troops)];
  const first = isLimited ? undefined : troopsText(nations.firstFigures(nation, troops));
  return (
    <section>
      <h3>
        Figures owned <RuleLink rule="C24" />
      </h3>
      <label class="check">
        <input
          type="checkbox"
          checked={isLimited}
          onChange={() => change("the figures", (old) => put(old, path, first))}
        />
        Field only the figures that its player owns
      </label>
      <p class="aside">
        Count them in elements, one for each base. A recruit with no free figure is swapped for others of equal AP, and
        militia need spare hordes.
      </p>
      {isLimited && (
        <div class="studio-card">
          <TroopField
            nation={index}
            label="Figures owned"
            text={textAt(file, path)}
            onChange={(text) => set("the count of figures", path, text)}
            remark={(type) => (countIn(starting, type) > 0 ? `${countIn(starting, type)} start` : "")}
          />
          <FindingsAt path={path} />
        </div>
      )}
    </section>
  );
}

function TroopNames({ index }: Props) {
  const [{ file, set }, { troops, pathIn }] = [useStudio(), useTroops()];
  const showsAll = useSignal(false);
  const [nation, path] = [at(file, ["nation", index]), ["nation", index, "names"]];
  const used = [...nations.firstFigures(nation, troops), ...readTroops(textAt(nation, ["figures"]), troops)];
  const shown = troops.filter(({ type }) => showsAll.value || countIn(used, type) > 0);
  return (
    <section>
      <h3>What it calls its troops</h3>
      <div class="troop-names">
        {shown.map(({ type, name }) => (
          <label key={type}>
            <Chip type={type} colour={nations.nationsOf(file)[index]?.colour} />
            {name}
            <input
              aria-label={`Its name for ${name}`}
              placeholder={name}
              value={textAt(file, pathIn(path, type))}
              onInput={({ currentTarget }) =>
                set(`the name for ${name}`, pathIn(path, type), currentTarget.value || undefined)
              }
            />
          </label>
        ))}
      </div>
      <FindingsAt path={path} />
      {shown.length < troops.length && (
        <AddButton onClick={() => (showsAll.value = true)}>Show the other types</AddButton>
      )}
    </section>
  );
}

/** Turns between the nations, and gives the one that is open. */
export function useNations(part: KeyPath = []) {
  const { file, selected } = useStudio();
  const all = nations.nationsOf(file);
  const among = all.map(({ name, colour }, index) => ({ index, name, colour, path: ["nation", index, ...part] }));
  return { among, current: Math.max(0, Math.min(selected.value, all.length - 1)) };
}

export function NationsTab() {
  const { selected, change } = useStudio();
  const { among, current: index } = useNations();
  const name = among[index]?.name;
  const add = () => {
    change("adding a nation", (old) => nations.addNation(old));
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
            <div class="naming">
              <TextField
                label="Name of the nation"
                what="the nation’s name"
                path={["nation", index, "name"]}
                otherwise={name}
                onText={(text) => change("the nation’s name", (old) => nations.renameNation(old, index, text), "name")}
              />
              <TextField label="Summary" what="the nation’s summary" path={["nation", index, "summary"]} />
              <button
                disabled={among.length <= 2}
                title={among.length <= 2 ? "A campaign needs two nations" : undefined}
                onClick={() => change(`removing ${name}`, (old) => nations.removeNation(old, index))}
              >
                Remove nation
              </button>
            </div>
            <FindingsAt path={["nation", index]} alone />
            <FindingsAt path={["nation", index, "id"]} />
            <Colour index={index} />
          </section>
          <Centres index={index} />
          <StartingArmy index={index} />
          <Figures index={index} />
          <TroopNames index={index} />
        </div>
      )}
    </>
  );
}
