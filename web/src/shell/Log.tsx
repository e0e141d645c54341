import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dice, type RolledDie } from "../art/Die";
import { useResize } from "../ui/hooks";
import { RuleLink } from "../ui/RuleBook";
import type { LogEntry } from "../wire";

/** What any game may add to an entry for the log to show. */
export interface ShownEntry extends LogEntry {
  rule?: string;
  /** Whose colour it takes. */
  seat?: string;
  side?: string;
  dice?: (RolledDie | number)[];
}

const PAGE = 120;

interface Props<Entry> {
  entries: Entry[];
  /** The last entry seen before this visit. */
  seen: number;
  onPoint: (entry: Entry | null) => void;
}

export function entryClass({ type, seat, side = seat }: ShownEntry): string {
  return `entry-${type} ${side ?? ""}`;
}

/** Where the text spells the faces out, the dice stand in their place. */
export function WithDice({ entry: { text, dice: thrown = [] } }: { entry: ShownEntry }) {
  const dice = thrown.map((die) => (typeof die === "number" ? { face: die } : die));
  if (dice.length === 0) return <>{text}</>;
  const spelt = new RegExp(`\\b${dice.map(({ face }) => face).join(" ")}\\b`).exec(text);
  return (
    <>
      {text.slice(0, spelt?.index)} <Dice dice={dice} />{" "}
      {spelt && text.slice(spelt.index + spelt[0].length).replace(/^[:,]/, "")}
    </>
  );
}

export function LogLine({ entry }: { entry: ShownEntry }) {
  return (
    <>
      <WithDice entry={entry} /> <RuleLink rule={entry.rule} />
    </>
  );
}

export function Log<Entry extends ShownEntry>({ entries, seen, onPoint }: Props<Entry>) {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const length = useSignal(PAGE);
  const follow = () => {
    if (following.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  };
  useLayoutEffect(follow, [entries.length]);
  useResize(scroller, follow);
  return (
    <div
      ref={scroller}
      class="log scroller"
      role="region"
      aria-label="Log"
      tabIndex={0}
      onScroll={({ currentTarget: box }) =>
        (following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40)
      }
      onMouseLeave={() => onPoint(null)}
    >
      {entries.length > length.value && <button onClick={() => (length.value += 4 * PAGE)}>Show earlier</button>}
      <ol>
        {entries.slice(-length.value).map((entry) => (
          <li
            key={entry.n}
            class={entryClass(entry)}
            data-missed={seen > 0 && entry.n === seen + 1 ? "Since you were here" : undefined}
            onMouseEnter={() => onPoint(entry)}
          >
            <LogLine entry={entry} />
          </li>
        ))}
      </ol>
    </div>
  );
}
