/** The forms for the place or the link that is selected. */
import { amended, at, listAt, put, startsWith, tableAt, textAt } from "../../../../drafts/tomlData";
import { Fields } from "../../../../rules/Clauses";
import { useStudio } from "../../../../studio/context";
import { FindingsAt } from "../../../../studio/FindingList";
import { CloseButton, Select } from "../../../../ui/Fields";
import { NameEntry } from "../ItemList";
import { nameOf } from "../lists";
import { wordFor } from "../references";
import { LINK_KEYS, PLACE_KEYS, SITE_KEYS } from "../schema";
import { OwnFindings, TableForm, useDescribed, useScope, withUsual } from "../scope";
import type { PlaceEditor, Selection } from "./editor";
import { homeOf, LINKS, renamePlace, settle } from "./edits";
import { isAboutPlace } from "./PlaceCanvas";

interface Props {
  editor: PlaceEditor;
  selection: Selection;
}

function OwnPoints({ index }: { index: number }) {
  const [{ file, change }, scope] = [useStudio(), useScope()];
  const [path, usual] = [["site", index, "points_for"], textAt(file, ["site", index, "points"], "0")];
  const [own, nations] = [tableAt(file, path), scope.names("nation").map(([id, name]) => [String(id), name] as const)];
  // A nation that the campaign lacks is listed too, so that the mistake can be corrected.
  const unknown = Object.keys(own).filter((key) => !nations.some(([id]) => id === key));
  const all = [...nations, ...unknown.map((key) => [key, key] as const)];
  return (
    <details open={Object.keys(own).length > 0 || undefined}>
      <summary>Points for one nation</summary>
      <Fields
        {...{ scope, path }}
        fields={all.map(([key, label]) => ({ key, label, type: "number", optional: true, usual }))}
        value={own}
        onChange={(now, typing) =>
          change("the points", (old) => put(old, path, Object.keys(now).length > 0 ? now : undefined), typing)
        }
      />
    </details>
  );
}

function LinksOf({ editor, index }: { editor: PlaceEditor; index: number }) {
  const { map, nameAt } = editor;
  const others = map.sites.map(({ name }, other) => [other, name] as const).filter(([other]) => other !== index);
  return (
    <div class="chosen-names" role="group" aria-label="Its links">
      {map.links
        .filter(({ between }) => between.includes(String(index)))
        .map(({ between, kind, index: link }) => (
          <button key={link} onClick={() => editor.select({ of: "link", index: link })}>
            {map.kinds.find(({ id }) => id === kind)?.name ?? kind} to{" "}
            {nameAt(Number(between.find((end) => end !== String(index))))}
          </button>
        ))}
      {others.length > 0 && (
        <Select
          label="Link it to"
          value={-1}
          options={[[-1, "Link it to…"], ...others.sort(([, a], [, b]) => a.localeCompare(b))]}
          onChange={(other) => other >= 0 && editor.link(index, other)}
        />
      )}
    </div>
  );
}

export function PlaceForm({ editor, selection }: Props) {
  const [{ file, change }, scope] = [useStudio(), useScope()];
  const { index, isNew = false } = selection;
  const [path, name] = [["site", index], editor.nameAt(index)];
  const described = listAt(useDescribed("map", "sites"), []).find((site) => nameOf(site) === name);
  const fields = withUsual([...PLACE_KEYS, ...SITE_KEYS], described);
  const nations = listAt(file, ["nation"]);
  const holder = nations.findIndex((nation) => textAt(nation, ["id"]) === wordFor(textAt(file, [...path, "control"])));
  const home = homeOf(file, index);
  const isFielded = (key: string | number | undefined) => key === "points_for" || fields.some((its) => its.key === key);
  return (
    <>
      <div class="painter-form">
        <NameEntry
          {...{ index, isNew }}
          noun="place"
          among={listAt(file, ["site"])}
          onName={(now) => change(`renaming ${name}`, (old) => renamePlace(old, index, now))}
        />
        <button onClick={() => editor.remove(selection)}>Remove</button>
        <CloseButton label="Put the place down" onClick={() => editor.select(null)} />
      </div>
      <FindingsAt
        path={[]}
        where={(finding) =>
          isAboutPlace(finding, index, name) && !(startsWith(finding.path, path) && isFielded(finding.path[2]))
        }
      />
      <Fields
        {...{ fields, path }}
        value={tableAt(file, path)}
        scope={{ ...scope, Findings: OwnFindings }}
        onChange={(site, typing) => change(`the change to ${name}`, (old) => put(old, path, site), typing)}
      />
      {home >= 0 && <small>It is the capital of {nameOf(nations[home])}, which recruits here.</small>}
      {holder >= 0 && home < 0 && (
        <button onClick={() => change("moving a capital", (old) => settle(old, holder, index))}>
          Make it the capital of {nameOf(nations[holder])}
        </button>
      )}
      <LinksOf editor={editor} index={index} />
      <OwnPoints index={index} />
    </>
  );
}

export function LinkForm({ editor, selection }: Props) {
  const { file, change } = useStudio();
  const path = [...LINKS, selection.index];
  const ends = listAt(file, [...path, "between"]);
  const reverse = () =>
    change("turning a link round", (old) =>
      put(old, path, amended(tableAt(old, path), { between: [...ends].reverse() })),
    );
  return (
    <>
      <div class="painter-form">
        <h2>{ends.map((end) => textAt(end, [])).join(" to ")}</h2>
        <button onClick={() => editor.remove(selection)}>Remove</button>
        <CloseButton label="Put the link down" onClick={() => editor.select(null)} />
      </div>
      <TableForm path={path} fields={LINK_KEYS} others={[]} what="the change to a link" />
      {at(file, [...path, "one_way"]) === true && <button onClick={reverse}>Turn it round</button>}
    </>
  );
}
