export function LoadingPage() {
  return (
    <main class="notice-page">
      <h1>Laying out the map…</h1>
    </main>
  );
}
