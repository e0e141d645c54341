/** A campaign's named hexes. */
import { centre } from "../../../hex/geometry";
import type { TomlTable } from "../../../drafts/wire";
import { TextEntry, numberIn } from "../../../painter/controls";
import type { MapEditorState } from "../../../painter/MapEditorState";
import { amended, isTable, numberOf, textOf, type Site } from "../../../painter/editableMap";
import { pointsFor, type Nations } from "./MapArt";

function SiteForm({ editor, site, nations }: { editor: MapEditorState; site: Site; nations: Nations }) {
  const replace = (by: Site[]) =>
    editor.edit((map) => ({ ...map, site: map.site.flatMap((other) => (other === site ? by : [other])) }));
  const amend = (changes: TomlTable) => replace([amended(site, changes)]);
  const [own, control] = [isTable(site.points_for) ? site.points_for : {}, textOf(site.control)];
  const setOwn = (nation: string, points: number | undefined) => {
    const table = amended(own, { [nation]: points });
    amend({ points_for: Object.keys(table).length > 0 ? table : undefined });
  };
  // A nation that the campaign lacks is listed too, so that the mistake can be mended.
  const withStrangers = (ids: string[]) => [
    ...nations,
    ...ids.filter((id) => id && !nations.some((nation) => nation.id === id)).map((id) => ({ id, name: id })),
  ];
  return (
    <>
      <div class="painter-form">
        <TextEntry
          label="Name"
          eager={editor.isNaming}
          value={textOf(site.name)}
          onEnter={(name) => name && amend({ name })}
        />
        <TextEntry
          label="Points a turn"
          type="number"
          placeholder="0"
          value={String(numberOf(site.points) ?? "")}
          onEnter={(text) => amend({ points: numberIn(text) })}
        />
      </div>
      <div class="painter-form">
        <label class="painter-entry text">
          Held at the start by
          <select
            value={control}
            onChange={({ currentTarget }) => amend({ control: currentTarget.value || undefined })}
          >
            <option value="">Nobody</option>
            {withStrangers([control]).map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label class="check">
          <input
            type="checkbox"
            checked={site.port === true}
            onChange={({ currentTarget }) => amend({ port: currentTarget.checked || undefined })}
          />
          Port
        </label>
        <button onClick={() => replace([])}>Remove</button>
      </div>
      <details open={Object.keys(own).length > 0 || undefined}>
        <summary>Points for one nation</summary>
        <div class="painter-form">
          {withStrangers(Object.keys(own)).map(({ id, name }) => (
            <TextEntry
              key={id}
              label={name}
              type="number"
              placeholder={String(numberOf(site.points) ?? 0)}
              value={String(pointsFor(site, id) ?? "")}
              onEnter={(text) => setOwn(id, numberIn(text))}
            />
          ))}
        </div>
      </details>
    </>
  );
}

export function Sites({ editor, nations }: { editor: MapEditorState; nations: Nations }) {
  const sites = editor.map.value.site;
  const site = sites.find(({ hex }) => hex === editor.selectedHex.value);
  const choose = (hex: string) => {
    editor.isNaming = false;
    editor.selectedHex.value = hex || null;
    if (hex) editor.camera.value.show([centre(hex)]);
  };
  return (
    <>
      {site && <SiteForm key={site.hex} editor={editor} site={site} nations={nations} />}
      <small>Pick a hex to found a site there. Pick a site to change it, or drag it to move it.</small>
      {sites.length > 0 && (
        <select aria-label="Site" value={site?.hex ?? ""} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          <option value="">Find a site…</option>
          {sites.map(({ hex, name }, index) => (
            <option key={index} value={hex}>
              {textOf(name)} ({hex})
            </option>
          ))}
        </select>
      )}
    </>
  );
}
