/** Pairs each old item with the new one that it has become, by the first of the `tests` that finds one. */
export function successors<Item>(before: Item[], after: Item[], tests: ((old: Item, now: Item) => boolean)[]) {
  const [found, free] = [new Map<Item, Item>(), new Set(after)];
  for (const matches of tests) {
    for (const old of before.filter((item) => !found.has(item))) {
      const now = [...free].find((item) => matches(old, item));
      if (now === undefined) continue;
      found.set(old, now);
      free.delete(now);
    }
  }
  return found;
}
