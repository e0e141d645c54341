/** The painter's tool for a campaign's sites: it founds, moves and edits them. */
import { amended, listAt, numberOf, tableAt, textOf } from "../../../drafts/tomlData";
import type { TomlTable, TomlValue } from "../../../drafts/wire";
import { centre, hexAt } from "../../../hex/geometry";
import { unusedName } from "../../../painter/brush";
import { NumberEntry, TextEntry } from "../../../painter/controls";
import { isOn } from "../../../painter/editableMap";
import type { MapEditorState, Tool } from "../../../painter/MapEditorState";
import { Fields } from "../../../rules/Clauses";
import { useStudio } from "../../../studio/context";
import { Checkbox, Select } from "../../../ui/Fields";
import type { DraftMap, Site } from "./mapFormat";
import { nationsOf } from "./nations";
import { SITE_KEYS } from "./schema";
import { OwnFindings, useDescribed, useScope, withUsual } from "./scope";

type Editor = MapEditorState<DraftMap>;

/** Whether the selected site has just been founded, so that its name may take the focus. */
const IS_NEW = { first: false };

function select(editor: Editor, hex: string | null, isNew = false): void {
  editor.option(IS_NEW).value = isNew;
  editor.selectedHex.value = hex;
}

function SiteForm({ editor, site }: { editor: Editor; site: Site }) {
  const [{ file }, scope] = [useStudio(), useScope()];
  const [nations, described] = [nationsOf(file), listAt(useDescribed("map", "sites"), [])];
  const isIt = (other: TomlValue) => tableAt(other, []).hex === site.hex;
  const replace = (by: Site[]) =>
    editor.edit((map) => ({ ...map, site: map.site.flatMap((other) => (other === site ? by : [other])) }));
  const amend = (changes: TomlTable) => replace([amended(site, changes)]);
  const [own, control] = [tableAt(site, ["points_for"]), textOf(site.control)];
  const setOwn = (nation: string, points: number | undefined) => {
    const table = amended(own, { [nation]: points });
    amend({ points_for: Object.keys(table).length > 0 ? table : undefined });
  };
  // A nation that the campaign lacks is listed too, so that the mistake can be corrected.
  const withUnknown = (ids: string[]) => [
    ...nations,
    ...ids.filter((id) => id && !nations.some((nation) => nation.id === id)).map((id) => ({ id, name: id })),
  ];
  const holders = withUnknown([control]).map(({ id, name }) => [id, name] as const);
  return (
    <>
      <div class="painter-form">
        <TextEntry
          label="Name"
          autoFocus={editor.option(IS_NEW).value}
          value={textOf(site.name)}
          onEnter={(name) => name && amend({ name })}
        />
        <NumberEntry
          label="Points a turn"
          placeholder="0"
          value={site.points}
          onEnter={(points) => amend({ points })}
        />
      </div>
      <div class="painter-form">
        <label class="painter-entry text">
          Held at the start by
          <Select
            value={control}
            options={[["", "Nobody"], ...holders]}
            onChange={(id) => amend({ control: id || undefined })}
          />
        </label>
        <Checkbox checked={site.port === true} onChange={(port) => amend({ port: port || undefined })}>
          Port
        </Checkbox>
        <button onClick={() => replace([])}>Remove</button>
      </div>
      <Fields
        fields={withUsual(SITE_KEYS, described.find(isIt))}
        value={site}
        scope={{ ...scope, Findings: OwnFindings }}
        path={["site", listAt(file, ["site"]).findIndex(isIt)]}
        onChange={(now) => replace([{ ...now, hex: site.hex }])}
      />
      <details open={Object.keys(own).length > 0 || undefined}>
        <summary>Points for one nation</summary>
        <div class="painter-form">
          {withUnknown(Object.keys(own)).map(({ id, name }) => (
            <NumberEntry
              key={id}
              label={name}
              placeholder={String(numberOf(site.points) ?? 0)}
              value={own[id]}
              onEnter={(points) => setOwn(id, points)}
            />
          ))}
        </div>
      </details>
    </>
  );
}

function Panel({ editor }: { editor: Editor }) {
  const sites = editor.map.value.site;
  const site = sites.find(({ hex }) => hex === editor.selectedHex.value);
  const options = sites.map(({ hex, name }) => [hex, `${textOf(name)} (${hex})`] as const);
  const choose = (hex: string) => {
    select(editor, hex || null);
    if (hex) editor.camera.value.show([centre(hex)]);
  };
  return (
    <>
      {site && <SiteForm key={site.hex} editor={editor} site={site} />}
      <small>Pick a hex to found a site there. Pick a site to change it, or drag it to move it.</small>
      {sites.length > 0 && (
        <Select label="Site" value={site?.hex ?? ""} options={[["", "Find a site…"], ...options]} onChange={choose} />
      )}
    </>
  );
}

const siteIn = (map: DraftMap, hex: string) => map.site.find((site) => site.hex === hex);

function withSiteMoved(map: DraftMap, from: string, hex: string): DraftMap {
  if (!isOn(map, hex) || siteIn(map, hex)) return map;
  const moving = siteIn(map, from);
  return { ...map, site: map.site.map((site) => (site === moving ? { ...site, hex } : site)) };
}

function moveSite(editor: Editor, from: string, to: string): void {
  const before = editor.map.peek();
  editor.commit(withSiteMoved(before, from, to));
  select(editor, editor.map.peek() === before ? from : to);
}

export const siteTool: Tool<DraftMap> = {
  name: "Sites",
  Panel,
  tap(editor, hex) {
    const map = editor.map.peek();
    const [isNew, names] = [!siteIn(map, hex), map.site.map(({ name }) => name)];
    if (isNew) editor.commit({ ...map, site: [...map.site, { name: unusedName("Site", names), hex, points: 1 }] });
    select(editor, hex, isNew);
  },
  drag: (editor, hex) =>
    siteIn(editor.map.peek(), hex) && {
      drag: (to) => (editor.preview.value = withSiteMoved(editor.map.peek(), hex, hexAt(to))),
      drop: (to) => moveSite(editor, hex, to ? hexAt(to) : hex),
    },
  step: (editor, from, to) => siteIn(editor.map.peek(), from) && moveSite(editor, from, to),
};
