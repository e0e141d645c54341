/** A campaign's named hexes. */
import { centre } from "../hex/geometry";
import type { Table } from "../studio/wire";
import { Entry, numberIn } from "./controls";
import type { Easel } from "./Easel";
import { amended, isTable, numberOf, textOf, type Site } from "./plot";
import { pointsFor, type Nations } from "./Realm";

function SiteForm({ easel, site, nations }: { easel: Easel; site: Site; nations: Nations }) {
  const replace = (by: Site[]) =>
    easel.edit((plot) => ({ ...plot, site: plot.site.flatMap((other) => (other === site ? by : [other])) }));
  const amend = (changes: Table) => replace([amended(site, changes)]);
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
        <Entry
          label="Name"
          eager={easel.isNaming}
          value={textOf(site.name)}
          onEnter={(name) => name && amend({ name })}
        />
        <Entry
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
            <Entry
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

export function Sites({ easel, nations }: { easel: Easel; nations: Nations }) {
  const sites = easel.plot.value.site;
  const site = sites.find(({ hex }) => hex === easel.chosen.value);
  const choose = (hex: string) => {
    easel.isNaming = false;
    easel.chosen.value = hex || null;
    if (hex) easel.camera.value.show([centre(hex)]);
  };
  return (
    <>
      {site && <SiteForm key={site.hex} easel={easel} site={site} nations={nations} />}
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
