import type { Signal } from "@preact/signals";

interface Props<Page> {
  label: string;
  among: readonly Page[];
  chosen: Signal<Page>;
}

/** A row of buttons that choose one of a few pages. */
export function Switch<Page extends string>({ label, among, chosen }: Props<Page>) {
  return (
    <div class="row switch" role="group" aria-label={label}>
      {among.map((page) => (
        <button key={page} aria-pressed={page === chosen.value} onClick={() => (chosen.value = page)}>
          {page}
        </button>
      ))}
    </div>
  );
}
