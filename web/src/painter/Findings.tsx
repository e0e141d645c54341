/** The referee's findings about the map. */
import { Glyph } from "../art/Glyph";
import type { Finding } from "../drafts/wire";
import { RuleLink } from "../ui/RuleBook";
import { capital, counted } from "../words";
import { invalidItems, withoutInvalid } from "./document";
import { isOn } from "./editableMap";
import type { EditorProps, MapEditorState } from "./MapEditorState";

type Level = Finding["level"];

/** Worst first. Each has a shape of its own, in a square of 20. */
const LEVELS: Record<Level, { name: string; shape: string; mark: string }> = {
  error: { name: "error", shape: "M6 1h8l5 5v8l-5 5H6l-5-5V6z", mark: "M7 7l6 6M13 7l-6 6" },
  spoils: { name: "spoiler", shape: "M10 1l9.5 17.5H.5z", mark: "M10 7.5v4.5M10 15.4v.1" },
  note: { name: "note", shape: "M10 1a9 9 0 100 18 9 9 0 000-18", mark: "M10 9.5v5M10 5.8v.1" },
};
const ORDER = Object.keys(LEVELS) as Level[];
const MOST_QUOTED = 4;

export function LevelSign({ level }: { level: Level }) {
  return (
    <g class={`level-sign level-${level}`}>
      <path d={LEVELS[level].shape} />
      <path d={LEVELS[level].mark} />
    </g>
  );
}

function Sign({ level }: { level: Level }) {
  return (
    <svg class="painter-sign" viewBox="0 0 20 20" aria-hidden="true">
      <LevelSign level={level} />
    </svg>
  );
}

export interface CheckState {
  /** Worst first. */
  findings: Finding[];
  /** False until the referee has answered, and while it cannot be asked. */
  isChecked: boolean;
}

export function FindingCounts({ findings, isChecked }: CheckState) {
  if (!isChecked) return <>Not checked</>;
  const counts = ORDER.map((level) => ({ level, count: findings.filter((found) => found.level === level).length }));
  const some = counts.filter(({ count }) => count > 0);
  return (
    <>
      {some[0] ? <Sign level={some[0].level} /> : <Glyph name="tick" />}
      {some.map(({ level, count }) => counted(count, LEVELS[level].name)).join(", ") || "All good"}
    </>
  );
}

function InvalidItems({ editor }: EditorProps) {
  const invalid = invalidItems(editor.map.value);
  if (invalid.length === 0) return null;
  const quoted = invalid.slice(0, MOST_QUOTED).map((item) => `“${item}”`);
  return (
    <div class="note stack">
      <p>
        The file has {counted(invalid.length, "item")} that cannot be drawn on this map: {quoted.join(", ")}
        {invalid.length > MOST_QUOTED ? " and more." : "."}
      </p>
      <button onClick={() => editor.edit(withoutInvalid)}>Remove what cannot be drawn</button>
    </div>
  );
}

export function FindingList({ editor, findings }: { editor: MapEditorState; findings: Finding[] }) {
  const map = editor.map.value;
  return (
    <ul class="painter-list">
      {findings.map(({ level, message, rule, hexes }, index) => {
        const places = hexes.filter((hex) => isOn(map, hex));
        return (
          <li key={index}>
            <Sign level={level} />
            <p>
              <span class="unseen">{capital(LEVELS[level].name)}: </span>
              {places.length > 0 ? (
                <button title="Show the place" onClick={() => editor.show(places)}>
                  {capital(message)} <u>Show</u>
                </button>
              ) : (
                capital(message)
              )}
            </p>
            <RuleLink rule={rule} />
          </li>
        );
      })}
    </ul>
  );
}

export function Findings({ editor, findings, isChecked }: CheckState & EditorProps) {
  return (
    <section class="painter-findings" aria-label="Findings" tabIndex={0}>
      <h2 aria-live="polite">
        <FindingCounts findings={findings} isChecked={isChecked} />
      </h2>
      {isChecked && findings.length === 0 && <small>The referee has found nothing wrong with the map.</small>}
      <FindingList editor={editor} findings={findings} />
      <InvalidItems editor={editor} />
    </section>
  );
}
