/** Asks before a change takes other things with it, and says which. */
import { useSignal } from "@preact/signals";
import { listAt, type KeyPath } from "../../../drafts/tomlData";
import type { TomlTable } from "../../../drafts/wire";
import type { Name } from "../../../rules/vocabulary";
import { isSame } from "../../../storage/json";
import { useStudio } from "../../../studio/context";
import { Dialog } from "../../../ui/Dialog";
import { Select } from "../../../ui/Fields";
import { counted } from "../../../words";
import { nameOf } from "./lists";

const LISTS: Record<string, KeyPath> = {
  nation: ["nation"],
  place: ["site"],
  "kind of link": ["map", "kinds"],
  table: ["table"],
  rule: ["rule"],
};

/** In sentences. Things of the kinds that are `unsaid` are passed over. */
export function consequences(before: TomlTable, after: TomlTable, unsaid: string[] = []): string[] {
  const lost = listAt(before, ["map", "links"]).length - listAt(after, ["map", "links"]).length;
  const links = lost > 0 && !unsaid.includes("link") ? [`${counted(lost, "link goes", "links go")} with it.`] : [];
  const sentences = Object.entries(LISTS).flatMap(([noun, path]) =>
    (unsaid.includes(noun) ? [] : listAt(before, path)).flatMap((old) => {
      const now = listAt(after, path).find((item) => nameOf(item) === nameOf(old));
      const fate = now === undefined ? "is removed, since it needs it" : "uses it, and is changed";
      return isSame(old, now) ? [] : `The ${noun} “${nameOf(old)}” ${fate}.`;
    }),
  );
  return [...links, ...sentences];
}

interface Removal {
  name: string;
  /** What may take over its uses. */
  heirs?: Name[];
  /** The kinds of thing whose changes go without saying, its own among them. */
  unsaid: string[];
  apply: (file: TomlTable, heir?: string) => TomlTable;
  onDone?: () => void;
}

function RemovalDialog({ removal, onClose }: { removal: Removal; onClose: () => void }) {
  const { name, heirs = [], unsaid, apply, onDone } = removal;
  const [{ file, change }, heir] = [useStudio(), useSignal(String(heirs[0]?.[0] ?? ""))];
  const remove = () => {
    change(`removing ${name}`, (old) => apply(old, heir.value || undefined));
    onDone?.();
  };
  return (
    <Dialog title={`Remove “${name}”?`} onClose={onClose}>
      {heirs.length > 0 && (
        <label class="form-field">
          Wherever it is used, put
          <Select value={heir.value} options={[...heirs, ["", "Nothing"]]} onChange={(id) => (heir.value = `${id}`)} />
        </label>
      )}
      <ul class="consequences">
        {consequences(file, apply(file, heir.value || undefined), unsaid).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <form method="dialog" class="row">
        <button>Keep it</button>
        <button class="primary" onClick={remove}>
          Remove it
        </button>
      </form>
    </Dialog>
  );
}

/** What nothing else uses is removed at once. */
export function useRemoval() {
  const [{ file, change }, asked] = [useStudio(), useSignal<Removal | null>(null)];
  const remove = (removal: Removal) => {
    if (consequences(file, removal.apply(file), removal.unsaid).length > 0) asked.value = removal;
    else {
      change(`removing ${removal.name}`, (old) => removal.apply(old));
      removal.onDone?.();
    }
  };
  const dialog = asked.value && <RemovalDialog removal={asked.value} onClose={() => (asked.value = null)} />;
  return { remove, dialog };
}
