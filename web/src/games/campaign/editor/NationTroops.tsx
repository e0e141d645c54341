/** A nation's troops: its starting army, the figures that its player owns, and its names for them. */
import { useSignal } from "@preact/signals";
import { at, listAt, put, textAt } from "../../../drafts/tomlData";
import type { Finding } from "../../../drafts/wire";
import { useStudio } from "../../../studio/context";
import { AddButton, RemoveButton } from "../../../studio/Fields";
import { FindingsAt } from "../../../studio/FindingList";
import { Checkbox, Input } from "../../../ui/Fields";
import { RuleLink } from "../../../ui/RuleBook";
import { firstFigures, nationsOf, startingTroops } from "./nations";
import { PlaceField } from "./PlaceField";
import { DraftChip, TroopField } from "./TroopField";
import { countIn, readTroops, troopsText, useTroops, worthOf } from "./troops";

/** C24: the limit of figures owned, which the referee reports for the nation as a whole. */
export const isAboutFigures = ({ rule }: Finding) => rule === "C24";

export function StartingArmy({ index }: { index: number }) {
  const [{ file, set, change }, { troops, measure }] = [useStudio(), useTroops()];
  const path = ["nation", index, "army"];
  const groups = listAt(file, path);
  const home = textAt(file, ["nation", index, "centres", 0]);
  const add = () => change("adding a group", (old) => put(old, [...path, groups.length], { at: home, troops: "" }));
  return (
    <section data-field="army">
      <h3>
        Starting army{" "}
        <span class="tag">
          {worthOf(
            groups.map((group) => textAt(group, ["troops"])),
            troops,
          )}{" "}
          {measure}
        </span>
      </h3>
      <FindingsAt path={path} alone />
      {groups.map((group, number) => (
        <div key={number} class="studio-card">
          <div class="row">
            <strong>Group {number + 1} at</strong>
            <PlaceField label={`Place of group ${number + 1}`} path={[...path, number, "at"]} anywhere />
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

export function FiguresOwned({ index }: { index: number }) {
  const [{ file, set, change }, { troops }] = [useStudio(), useTroops()];
  const [nation, path] = [at(file, ["nation", index]), ["nation", index, "figures"]];
  const [isLimited, starting] = [at(file, path) !== undefined, startingTroops(nation, troops)];
  const first = isLimited ? undefined : troopsText(firstFigures(nation, troops));
  return (
    <section>
      <h3>
        Figures owned <RuleLink rule="C24" />
      </h3>
      <Checkbox checked={isLimited} onChange={() => change("the figures", (old) => put(old, path, first))}>
        Field only the figures that its player owns
      </Checkbox>
      <p class="aside">
        Count them in elements, one for each base. A recruit with no free figure is swapped for others of equal worth,
        and militia need spare figures too.
      </p>
      {isLimited && (
        <div class="studio-card">
          <TroopField
            nation={index}
            label="Figures owned"
            text={textAt(file, path)}
            onChange={(text) => set("the count of figures", path, text)}
            note={(type) => (countIn(starting, type) > 0 ? `${countIn(starting, type)} start` : "")}
          />
          <FindingsAt path={["nation", index]} alone where={isAboutFigures} />
          <FindingsAt path={path} />
        </div>
      )}
    </section>
  );
}

export function TroopNames({ index }: { index: number }) {
  const [{ file, set }, { troops, pathIn }] = [useStudio(), useTroops()];
  const showsAll = useSignal(false);
  const [nation, path] = [at(file, ["nation", index]), ["nation", index, "names"]];
  const used = [...firstFigures(nation, troops), ...readTroops(textAt(nation, ["figures"]), troops)];
  const shown = troops.filter(({ type }) => showsAll.value || countIn(used, type) > 0);
  return (
    <section>
      <h3>What it calls its troops</h3>
      <div class="troop-names">
        {shown.map((troop) => (
          <label key={troop.type}>
            <DraftChip troop={troop} colour={nationsOf(file)[index]?.colour} />
            {troop.name}
            <Input
              aria-label={`Its name for ${troop.name}`}
              placeholder={troop.name}
              value={textAt(file, pathIn(path, troop.type))}
              onText={(text) => set(`the name for ${troop.name}`, pathIn(path, troop.type), text || undefined)}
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
