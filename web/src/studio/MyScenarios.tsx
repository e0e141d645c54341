import { titleOf } from "../drafts/draft";
import { draftStore } from "../drafts/draftStore";
import { studioHash } from "../net/links";
import { capital } from "../words";

/** The latest `most` of them. */
export function MyScenarios({ most = Infinity }: { most?: number }) {
  const all = draftStore.all.value;
  if (all.length === 0) return null;
  const when = (time: number) =>
    new Date(time).toLocaleString([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  return (
    <section class="my-games my-scenarios" aria-labelledby="my-scenarios">
      <h2 id="my-scenarios">My scenarios</h2>
      <ul>
        {all.slice(0, most).map(({ id, changed, draft }) => (
          <li key={id}>
            <a href={studioHash({ id })}>
              <span>
                <strong>{titleOf(draft)}</strong>
                <small>
                  {capital(draft.game)} · {when(changed)}
                </small>
              </span>
              {draftStore.unsaved.value.includes(id) && <span class="tag due">Not saved</span>}
            </a>
          </li>
        ))}
      </ul>
      {all.length > most && (
        <a class="button" href={studioHash({})}>
          Show all {all.length}
        </a>
      )}
    </section>
  );
}
