/** The drafts that this browser keeps. Each has a key of its own, so that saving one never touches another. */
import { computed } from "@preact/signals";
import { DAMAGED, setAside, type Keep } from "../storage/entry";
import { files, type Files } from "../storage/files";
import { fieldOf, isList, isObject, isSame, randomId } from "../storage/json";
import { mergedWork, OTHER_VERSION, versionId } from "../storage/merge";
import { store, type Store } from "../storage/store";
import { UndoStack } from "../ui/UndoStack";
import { alignmentIn, shiftedPhoto, type StoredPhoto } from "./alignment";
import { isShifted, MAIN, shiftBetween, titleOf, withTitle, type Draft } from "./draft";

const FORMAT = 1;
const PREFIX = "draft.";

export interface SavedDraft {
  format: number;
  id: string;
  /** In milliseconds since 1970. It rises with every change to the draft. */
  changed: number;
  draft: Draft;
  photo?: StoredPhoto | undefined;
  /** Until it is edited: the draft of which it is a version that could not be merged. */
  versionOf?: string | undefined;
}

function isSavedDraft(value: unknown): value is SavedDraft {
  if (!isObject(value) || !isObject(value.draft)) return false;
  const { game, documents, lists } = value.draft;
  const isWhole =
    typeof game === "string" &&
    isObject(fieldOf(documents, MAIN)) &&
    isObject(lists) &&
    Object.values(lists).every((rows) => isList(rows) && rows.every(isObject));
  return value.format === FORMAT && typeof value.id === "string" && typeof value.changed === "number" && isWhole;
}

export function photoOf(saved: SavedDraft | undefined): StoredPhoto | undefined {
  return alignmentIn(saved?.photo) && typeof saved?.photo?.file === "string" ? saved.photo : undefined;
}

/** The parts that two versions are compared by. */
function contentOf({ draft, photo }: SavedDraft): Pick<SavedDraft, "draft" | "photo"> {
  return { draft, photo };
}

export class DraftStore {
  private readonly keys = computed(() => this.store.keys.value.filter((key) => key.startsWith(PREFIX)));
  /** The latest changed comes first. */
  readonly all = computed(() =>
    this.keys.value.flatMap((key) => this.find(key.slice(PREFIX.length)) ?? []).sort((a, b) => b.changed - a.changed),
  );
  /** The ids of those that the store would not take, and that last only as long as the page. */
  readonly unsaved = computed(() =>
    this.store.unsaved.value.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)),
  );
  /** How many the store holds in a form that this page cannot read. They are left as they are. */
  readonly unreadable = computed(() => {
    const damaged = this.store.keys.value.filter((key) => key.startsWith(DAMAGED + PREFIX));
    return damaged.length + this.keys.value.length - this.all.value.length;
  });

  constructor(
    private readonly store: Store,
    private readonly files: Files,
  ) {
    store.define(PREFIX, { resolve: (...sides) => this.resolve(...sides), isWork: true });
  }

  find(id: string): SavedDraft | undefined {
    const value = this.store.get(PREFIX + id);
    return isSavedDraft(value) && value.id === id ? value : undefined;
  }

  add(draft: Draft, photo?: StoredPhoto): string {
    const id = randomId();
    this.save({ format: FORMAT, id, changed: Date.now(), draft, photo });
    return id;
  }

  update(id: string, change: (draft: Draft) => Draft): void {
    const saved = this.find(id);
    if (!saved) return;
    const [draft, photo] = [change(saved.draft), photoOf(saved)];
    const shift = shiftBetween(saved.draft.shift, draft.shift);
    this.save({
      ...saved,
      changed: Math.max(Date.now(), saved.changed + 1),
      draft,
      photo: photo && isShifted(shift) ? shiftedPhoto(photo, shift) : saved.photo,
      versionOf: undefined,
    });
  }

  undoStack(id: string): UndoStack<Draft> {
    return new UndoStack({ read: () => this.find(id)?.draft, write: (draft) => this.update(id, () => draft) });
  }

  setPhoto(id: string, photo: StoredPhoto | undefined): void {
    const saved = this.find(id);
    if (!saved) return;
    this.save({ ...saved, photo });
    if (saved.photo?.file !== photo?.file) this.release(saved);
  }

  remove(id: string): void {
    const saved = this.find(id);
    this.store.set(PREFIX + id, undefined);
    if (saved) this.release(saved);
  }

  /** Saves it as another version of the draft whose id it has. */
  saveVersion(saved: SavedDraft, keep: Keep = this.store.keep): void {
    const draft = withTitle(saved.draft, titleOf(saved.draft) + OTHER_VERSION);
    const isEdited = (id: string) => {
      const held = this.find(id);
      return held !== undefined && !isSame(contentOf(held), { draft, photo: saved.photo });
    };
    const id = versionId([saved.id, contentOf(saved)], isEdited);
    keep(PREFIX + id, { ...saved, id, draft, versionOf: saved.id });
  }

  private save(saved: SavedDraft): void {
    this.store.set(PREFIX + saved.id, saved);
  }

  private release({ photo, draft }: SavedDraft): void {
    void this.files.sweep([photo?.file ?? [], draft.picture ?? []].flat());
  }

  private resolve(base: unknown, ours: unknown, theirs: unknown, keep: Keep): unknown {
    if (!isSavedDraft(ours) || !isSavedDraft(theirs)) {
      const [valid, other] = isSavedDraft(theirs) ? [theirs, ours] : [ours, theirs];
      setAside(`${PREFIX}unread`, other, keep);
      return valid;
    }
    const before = isSavedDraft(base) ? contentOf(base) : undefined;
    const work = mergedWork(before, contentOf(ours), contentOf(theirs), () => this.saveVersion(theirs, keep));
    const source = [ours, theirs].find(({ draft }) => isSame(draft, work.draft));
    const changed = source?.changed ?? Math.max(ours.changed, theirs.changed) + 1;
    // An alignment belongs to its own picture.
    const photo =
      ours.photo?.file === theirs.photo?.file
        ? work.photo
        : [ours.photo, theirs.photo].find((each) => each?.file === work.photo?.file);
    return { ...ours, changed, draft: work.draft, photo };
  }
}

export const draftStore = new DraftStore(store, files);
