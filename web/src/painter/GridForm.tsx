/** What the user says of the grid in a photo: its size, and the hex that each pin marks. */
import type { Signal } from "@preact/signals";
import { Checkbox } from "../ui/Fields";
import { TextEntry, ToggleButton } from "./controls";
import type { Extent } from "./editableMap";
import { ExtentFields } from "./MapPanel";

export interface GridSpec {
  counted: Extent;
  /** Our first column stands high, so a map whose first stands low begins in our second. */
  firstColumn: number;
  /** By pin, a hex that was typed in place of its corner. */
  named: (string | undefined)[];
}

interface Props {
  spec: Signal<GridSpec>;
  hexes: string[];
  current: Signal<number>;
  problem: string;
  onTurn: () => void;
}

export function GridForm({ spec, hexes, current, problem, onTurn }: Props) {
  const change = (changes: Partial<GridSpec>) => (spec.value = { ...spec.value, named: [], ...changes });
  const name = (index: number, hex: string) =>
    change({ named: hexes.map((_, n) => (n === index ? hex || undefined : spec.value.named[n])) });
  return (
    <section class="painter-options" aria-label="Fit the grid">
      <div class="painter-form">
        <ExtentFields extent={spec.value.counted} onChange={(counted) => change({ counted })} />
        <button data-repeats onClick={onTurn}>
          Turn the photo
        </button>
      </div>
      {problem && (
        <p class="why" role="alert">
          {problem}
        </p>
      )}
      <small>Count the hexes of your map. Turn the photo until they have flat tops and stand in columns.</small>
      <Checkbox checked={spec.value.firstColumn > 1} onChange={(isLow) => change({ firstColumn: isLow ? 2 : 1 })}>
        Its first column stands lower than its second
      </Checkbox>
      <div class="painter-marks switch">
        {hexes.map((hex, index) => (
          <div key={index}>
            <TextEntry label={`Hex of mark ${index + 1}`} value={hex} onEnter={(text) => name(index, text)} />
            <ToggleButton on={index === current.value} onPick={() => (current.value = index)}>
              Place {index + 1}
            </ToggleButton>
          </div>
        ))}
      </div>
      <small>
        If a corner is hidden, give that mark another hex. Two marks fit a scan; four also take out the slant of a
        photo.
      </small>
    </section>
  );
}
