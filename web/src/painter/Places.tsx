/** A skirmish's zones, objectives, road ends and labels. */
import { batch } from "@preact/signals";
import type { Table } from "../studio/wire";
import { capital, counted } from "../words";
import { offered, withLabel, withoutArea } from "./brush";
import { Choice, Entry, numberIn } from "./controls";
import type { Easel } from "./Easel";
import { Rubber, Tips } from "./Palettes";
import { amended, numberOf, textOf, type AreaKind } from "./plot";

const KINDS = { zone: "Zones", objective: "Objectives", road_end: "Road ends", labels: "Labels" };

const USES: Record<AreaKind, string> = {
  zone: "Paint where each side sets up. Zones count when the setting for deployment is “zones”.",
  objective: "Paint ground that scores for the side that holds it.",
  road_end:
    "Paint the road hexes at the edge by which a convoy comes and goes. With none, the first and last columns serve.",
};

function Areas({ easel, kind }: { easel: Easel; kind: AreaKind }) {
  const plot = easel.plot.value;
  const areas = offered(plot, kind);
  const index = easel.areaInHand(kind);
  const area = plot[kind][index];
  const amend = (changes: Table) =>
    easel.edit((old) => ({
      ...old,
      [kind]: old[kind].map((one, place) =>
        place === index ? { ...one, details: amended(one.details, changes) } : one,
      ),
    }));
  const take = (place: number) =>
    batch(() => {
      easel.area.value = place;
      easel.rubbing.value = false;
    });
  return (
    <>
      <div class="row switch" role="group" aria-label={KINDS[kind]}>
        {areas.map(({ details, hexes }, place) => (
          <Choice
            key={place}
            title={counted(hexes.length, "hex", "hexes")}
            on={place === index && !easel.rubbing.value}
            onPick={() => take(place)}
          >
            {kind === "objective" && place === plot[kind].length
              ? "New objective"
              : capital(textOf(details.name)) || "No name"}
          </Choice>
        ))}
        <Rubber easel={easel} />
      </div>
      {area && (
        <div class="painter-form" key={`${kind} ${index}`}>
          <Entry label="Name" value={textOf(area.details.name)} onEnter={(name) => name && amend({ name })} />
          {kind === "objective" && (
            <Entry
              label="Points"
              type="number"
              value={String(numberOf(area.details.points) ?? "")}
              onEnter={(text) => amend({ points: numberIn(text) })}
            />
          )}
          <button onClick={() => easel.edit((old) => withoutArea(old, kind, index))}>Remove</button>
        </div>
      )}
      <Tips easel={easel} />
      <small>{USES[kind]}</small>
    </>
  );
}

function Labels({ easel }: { easel: Easel }) {
  const hex = easel.chosen.value;
  if (!hex) return <small>Pick a hex to print a name there, or to change the one that it has.</small>;
  const text = textOf(easel.plot.value.labels[hex]);
  const write = (words: string) => easel.edit((plot) => withLabel(plot, hex, words));
  return (
    <div class="painter-form" key={hex}>
      <Entry label={`Label at ${hex}`} eager value={text} onEnter={write} />
      <button disabled={!text} onClick={() => write("")}>
        Remove
      </button>
    </div>
  );
}

export function Places({ easel }: { easel: Easel }) {
  const kind = easel.siteKind.value;
  const take = (other: keyof typeof KINDS) =>
    batch(() => {
      easel.take("Sites");
      easel.siteKind.value = other;
      easel.area.value = 0;
    });
  return (
    <>
      <div class="painter-kinds" role="group" aria-label="Kind of site">
        {(Object.keys(KINDS) as (keyof typeof KINDS)[]).map((other) => (
          <Choice key={other} on={other === kind} onPick={() => take(other)}>
            {KINDS[other]}
          </Choice>
        ))}
      </div>
      {kind === "labels" ? <Labels easel={easel} /> : <Areas easel={easel} kind={kind} />}
    </>
  );
}
