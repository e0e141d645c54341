/** A heading and a few words, in place of a page. */
import type { ComponentChildren } from "preact";
export function NoticePage({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="notice-page">
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function LoadingPage() {
  return <NoticePage title="Laying out the map…" />;
}
