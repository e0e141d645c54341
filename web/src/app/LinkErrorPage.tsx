/** In place of a game that a link does not open. */
export function LinkErrorPage({ why, busy, retry }: { why: string; busy?: boolean; retry?: () => void }) {
  return (
    <main class="notice-page">
      <h1>{busy ? "The referee cannot open the game just now" : "This link does not open a game"}</h1>
      <p role="alert">{why}</p>
      <p class="row">
        {retry && <button onClick={retry}>Try again</button>}
        <a class="button primary" href="#/">
          Front page
        </a>
      </p>
    </main>
  );
}
