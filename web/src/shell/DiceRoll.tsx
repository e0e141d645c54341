import { WithDice, type ShownEntry } from "./Log";

/** The dice of one attack or roll, and the last of what came of them. */
export function DiceRoll({ entries, look }: { entries: ShownEntry[]; look: "live" | "fading" }) {
  const last = entries.at(-1);
  return (
    <div class={`dice-roll ${look} ${entries[0]?.side ?? entries[0]?.seat ?? ""}`} aria-hidden="true">
      {entries
        .filter((entry) => entry.dice ?? entry === last)
        .map((entry) => (
          <div key={entry.n}>
            <WithDice entry={entry} />
          </div>
        ))}
    </div>
  );
}
