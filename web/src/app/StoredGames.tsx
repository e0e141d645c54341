/** For the organiser: the games that the referee keeps, whether or not this browser has links to them. */
import { signal, useSignal } from "@preact/signals";
import { asRefusal } from "../net/api";
import { callAsOrganiser } from "../net/organiser";
import { storedGames } from "../net/records";
import { transport } from "../net/transport";
import { SaveGame } from "../shell/Record";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Dialog } from "../ui/Dialog";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useLoaded, useTask } from "../ui/hooks";
import type { StoredGame } from "../wire";
import { counted } from "../words";
import { forget, recoverGame } from "./adoptGame";

const LATEST_FEW = 12;

/** Counts deletions, after each of which the lists are fetched again. */
const deletions = signal(0);

export function RecoverButton({ id }: { id: string }) {
  const { busy, error, run } = useTask();
  const recover = () => run(() => recoverGame(id));
  return (
    <>
      {transport.inBrowser ? (
        <button disabled={busy} onClick={recover}>
          Open it
        </button>
      ) : (
        <ConfirmButton
          label="Host it here"
          warning="This browser gets a new host’s link, and the old one stops working. The players keep theirs, and are told."
          onConfirm={recover}
        />
      )}
      <ErrorMessage refusal={error} />
    </>
  );
}

export function DeleteDialog({ game, onClose }: { game: StoredGame; onClose: () => void }) {
  const task = useTask();
  const { busy, error, run } = task;
  const remove = async () => {
    await callAsOrganiser(`/games/${game.id}/remove`, {}).catch((thrown: unknown) => {
      if (asRefusal(thrown).code !== "unknown_game") throw thrown;
    });
    forget(game.id);
    deletions.value++;
    onClose();
  };
  return (
    <Dialog title="Delete this game?" onClose={onClose}>
      <p>
        <strong>{game.title || game.id}</strong> will be deleted{" "}
        {transport.inBrowser ? "from this browser, which frees its room" : "from the server, for every player"}. Only a
        saved file can bring it back.
      </p>
      {!game.damaged && <SaveGame game={game} task={task} label="Save it to a file first" />}
      <ErrorMessage refusal={error} />
      <div class="row">
        <button onClick={onClose}>Keep it</button>
        <button class="primary" disabled={busy} onClick={() => run(remove)}>
          Delete it
        </button>
      </div>
    </Dialog>
  );
}

function about({ id, players, over, damaged }: StoredGame): string {
  if (damaged) return `Damaged · ${id}`;
  const people = Object.values(players).filter((player) => player === "human").length;
  return `${over ? "Over" : "Under way"}, with ${counted(people, "player")} · ${id}`;
}

function Rows({ games }: { games: StoredGame[] }) {
  const [all, deleting] = [useSignal(false), useSignal<StoredGame | null>(null)];
  return (
    <>
      <ul>
        {games
          .slice(all.value ? 0 : -LATEST_FEW)
          .reverse()
          .map((game) => (
            <li key={game.id} class="stored-game">
              <span>
                <strong>{game.title}</strong>
                <small>{about(game)}</small>
              </span>
              {!game.damaged && <RecoverButton id={game.id} />}
              <button aria-label={`Delete ${game.title || game.id}`} onClick={() => (deleting.value = game)}>
                Delete…
              </button>
            </li>
          ))}
      </ul>
      {games.length > LATEST_FEW && !all.value && (
        <button onClick={() => (all.value = true)}>Show all {games.length}</button>
      )}
      {deleting.value && <DeleteDialog game={deleting.value} onClose={() => (deleting.value = null)} />}
    </>
  );
}

/** In the browser edition. `held` are the ids of those in "My games". */
export function GamesWithoutLinks({ held }: { held: string[] }) {
  // A list from before the last change would take a game that has just been deleted for one without links.
  const key = [deletions.value, ...held].sort().join();
  const { value } = useLoaded(async () => ({ key, games: await storedGames() }), key);
  const games = value?.key === key ? value.games.filter(({ id }) => !held.includes(id)) : [];
  if (games.length === 0) return null;
  return (
    <section class="my-games" aria-labelledby="other-games">
      <h2 id="other-games">Other games in this browser</h2>
      <Rows games={games} />
    </section>
  );
}

function ListOnServer() {
  const { value: games, error, retry } = useLoaded(storedGames, deletions.value);
  if (!games) return <ErrorMessage refusal={error} retry={retry} />;
  return games.length > 0 ? <Rows games={games} /> : <p>There are none yet.</p>;
}

export function GamesOnServer() {
  const isOpen = useSignal(false);
  return (
    <details class="my-games" onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>All games on this server</summary>
      <div>{isOpen.value && <ListOnServer />}</div>
    </details>
  );
}
