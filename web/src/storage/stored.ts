/** One thing that this browser keeps. Every tab shows it, and "Save everything" saves it. */
import { computed } from "@preact/signals";
import { setAside } from "./entry";
import { isList, isObject, typeOf } from "./json";
import { byField, byItem, deeply, preferOurs, type Merge } from "./merge";
import { DEFAULT_POLICY, store, type MergePolicy, type Store } from "./store";

/** Of a list, or of a record by key. */
type Item<Value> = Value extends (infer Each)[] ? Each : Value extends Record<string, infer Each> ? Each : never;

interface Options<Value> extends Partial<MergePolicy> {
  /** Without this, anything will do that has the initial value's type: a list, a text, and so on. */
  isValid?: (value: unknown) => boolean;
  /** An item that fails is not shown, and the others are. */
  isItem?: (item: unknown) => boolean;
  /** Which item of a list this is. Without it, one that two tabs change at the same moment is then there twice. */
  keyOf?: (item: Item<Value>) => unknown;
  /** Between two new versions of one item. Otherwise they are merged field by field, and the later write wins. */
  mergeItem?: Merge<Item<Value>>;
  store?: Store;
}

export function stored<Value>(name: string, initial: Value, options: Options<Value> = {}) {
  const { store: target = store, isItem = () => true } = options;
  const { isValid = (value) => initial === null || typeOf(value) === typeOf(initial) } = options;

  /** The same object, if all of it can be read. */
  const readable = (value: unknown): unknown => {
    if (value === undefined || value === null || !isValid(value)) return undefined;
    if (isList(value)) return value.every(isItem) ? value : value.filter(isItem);
    if (!isObject(value) || Object.values(value).every(isItem)) return value;
    return Object.fromEntries(Object.entries(value).filter(([, item]) => isItem(item)));
  };
  const salvaged = (value: unknown, keep = target.keep) => {
    const valid = readable(value);
    if (valid !== value && value !== null) setAside(name, value, keep);
    return valid;
  };
  const { resolve = resolverOf(initial, options), restore, isWork } = options;
  target.define(name, {
    isWork,
    restore: restore && ((ours, saved, keep) => restore(salvaged(ours, keep), salvaged(saved, keep), keep)),
    resolve(base, ours, theirs, keep) {
      const [our, their] = [salvaged(ours, keep), salvaged(theirs, keep)];
      if (our === undefined || their === undefined) return our ?? their ?? null;
      return resolve(readable(base), our, their, keep);
    },
  });
  const current = computed(() => (readable(target.get(name)) ?? initial) as Value);
  return {
    get value() {
      return current.value;
    },
    /** False while the latest change is only in this page. */
    get isKept() {
      return !target.unsaved.value.includes(name);
    },
    update(change: (old: Value) => Value) {
      target.set(name, change((salvaged(target.peek(name)) ?? initial) as Value));
    },
  };
}

function resolverOf<Value>(initial: Value, { keyOf, mergeItem }: Options<Value>): MergePolicy["resolve"] {
  const merge = (mergeItem as Merge | undefined) ?? deeply(preferOurs);
  if (keyOf) return byItem(keyOf as (item: unknown) => unknown, merge);
  return isObject(initial) ? byField(merge) : DEFAULT_POLICY.resolve;
}
