import { listAt, textAt, type KeyPath } from "../../../drafts/tomlData";
import { useStudio } from "../../../studio/context";
import { Select } from "../../../ui/Fields";
import { hasPlaces, placeOf } from "./hexPlaces";
import { wordFor } from "./references";

const BY_HEX = "#";

interface Props {
  label: string;
  path: KeyPath;
  anywhere?: boolean;
  /** In place of setting the value. */
  onPlace?: (name: string) => void;
}

/** A site by its name, or if `anywhere`, any hex by its number. */
export function PlaceField({ label, path, anywhere = false, onPlace }: Props) {
  const { file, set } = useStudio();
  const sites = listAt(file, ["site"]);
  const [places, place] = [sites.map((site) => placeOf(site, sites)), textAt(file, path)];
  const known = places.find((each) => wordFor(each) === wordFor(place));
  const takesHex = anywhere && !hasPlaces(file);
  const isHex = takesHex && !known && /^\d*$/.test(place);
  const hexOf = (name: string | undefined) => textAt(sites[places.indexOf(name ?? "")], ["hex"]);
  const options = places.map((each): [string, string] => [each, hexOf(each) ? `${each} (${hexOf(each)})` : each]);
  if (!known && !isHex) options.unshift([place, place || "Choose a site"]);
  if (takesHex) options.push([BY_HEX, "Another hex…"]);
  return (
    <>
      <Select
        label={label}
        value={isHex ? BY_HEX : (known ?? place)}
        options={options}
        onChange={(value) =>
          onPlace && places.includes(value)
            ? onPlace(value)
            : set("the place", path, value === BY_HEX ? hexOf(known) : value)
        }
      />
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
