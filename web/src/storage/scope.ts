/**
 * The name for anything that a browser shares across an origin: a database, an item, a lock or a channel. Each copy of
 * the browser edition has its own, by its folder. A worker has another address, so it must be told its names.
 */
export function scoped(name: string): string {
  return import.meta.env.MODE === "browser" ? `${new URL(".", location.href).pathname}#${name}` : name;
}

/** Undefined for a name that is not this copy's. */
export function unscoped(name: string): string | undefined {
  const prefix = scoped("");
  return name.startsWith(prefix) ? name.slice(prefix.length) : undefined;
}
