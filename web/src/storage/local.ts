/** Wraps localStorage or sessionStorage, which throw when they are full, and on any access when they are switched off. */
import { scoped, unscoped } from "./scope";

export type Items = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

export class SafeLocalStorage {
  constructor(private readonly items: () => Items) {}

  names(): string[] {
    const all = (items: Items) => Array.from({ length: items.length }, (_, index) => items.key(index) ?? "");
    return (this.attempt(all) ?? []).flatMap((name) => unscoped(name) ?? []);
  }

  /** Null if there is none, and undefined if it cannot be told. */
  get(name: string): string | null | undefined {
    return this.attempt((items) => items.getItem(scoped(name)));
  }

  /** Says whether it was stored. */
  set(name: string, value: unknown): boolean {
    const write = (items: Items) => {
      if (value === undefined) items.removeItem(scoped(name));
      else items.setItem(scoped(name), JSON.stringify(value));
      return true;
    };
    return this.attempt(write) ?? false;
  }

  private attempt<Result>(use: (items: Items) => Result): Result | undefined {
    try {
      return use(this.items());
    } catch {
      return undefined;
    }
  }
}
