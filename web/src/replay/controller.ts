/** Which game or battle a replay shows, and as whose view. It fetches the tracks, and keeps the address up to date. */
import { batch, effect, signal, untracked } from "@preact/signals";
import { withToken } from "../net/address";
import { asRefusal, call, gamePath, Refusal } from "../net/api";
import { replayHash, ROUTES, type ReplayLink } from "../net/links";
import { clientOf } from "../registry";
import { pushAddress } from "../ui/backButton";
import { ReplayCursor } from "./cursor";
import type { GameReplay } from "./wire";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const APART_MS = 350;

export type Place = Omit<ReplayLink, "id" | "token">;

export interface Tables {
  main: ReplayCursor<GameReplay>;
  shown: ReplayCursor<GameReplay>;
}

export class ReplayController {
  /** The old ones stay on show while the next are fetched. */
  readonly tables = signal<Tables | null>(null);
  readonly wanted = signal<Place | null>(null);
  readonly error = signal<Refusal | null>(null);
  private readonly tracks = new Map<string, Promise<ReplayCursor<GameReplay>>>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writtenAt = -Infinity;

  constructor(readonly game: { id: string; token: string }) {}

  get place(): Place {
    if (!this.tables.value) return {};
    const { main, shown } = this.tables.value;
    const { battle, seat } = shown.track;
    const inBattle = battle > 0 && { battle, battleEntry: shown.entry.value };
    return { seat: seat ?? undefined, entry: main.entry.value, ...inBattle };
  }

  /** Follows the address until the function that it returns is called. */
  start(): () => void {
    const follow = () => this.follow();
    addEventListener("hashchange", follow);
    follow();
    const stop = effect(() => {
      const hash = this.tables.value && !this.wanted.value && replayHash({ ...this.game, ...this.place });
      untracked(() => this.writeSoon(hash));
    });
    return () => {
      removeEventListener("hashchange", follow);
      stop();
      clearTimeout(this.timer);
    };
  }

  follow(): void {
    const link = ROUTES.replay.read(withToken(location.hash));
    if (link?.id === this.game.id) void this.open(link);
  }

  /** Another table is a new page in the browser's history, so that Back returns to this one. */
  go(place: Place): void {
    if ((place.battle ?? 0) !== (this.place.battle ?? 0)) {
      history.replaceState(history.state, "", replayHash({ ...this.game, ...this.place }));
      pushAddress(replayHash({ ...this.game, ...place }));
    }
    void this.open(place);
  }

  private async open(place: Place): Promise<void> {
    const { seat, battle = 0, entry, battleEntry = 0 } = place;
    batch(() => {
      this.wanted.value = place;
      this.error.value = null;
    });
    try {
      const [main, shown] = await Promise.all([this.track(0, seat), this.track(battle, seat)]);
      if (this.wanted.peek() !== place) return;
      batch(() => {
        const began = main.track.battles.find((each) => each.battle === battle)?.entry;
        main.seekEntry(entry ?? began ?? 0);
        if (battle) shown.seekEntry(battleEntry);
        this.tables.value = { main, shown };
      });
    } catch (error) {
      if (this.wanted.peek() === place) this.error.value = asRefusal(error);
    }
    if (this.wanted.peek() === place) this.wanted.value = null;
  }

  private track(battle: number, seat: string | undefined): Promise<ReplayCursor<GameReplay>> {
    const path = gamePath({ ...this.game, battle }, seat ? `/replay?seat=${seat}` : "/replay");
    const fetched = async () => {
      const track = await call<GameReplay>(path, this.game.token);
      const client = clientOf(track.scenario.game);
      if (!client) throw new Refusal(422, { message: "This page cannot show that game. Reload it." });
      return new ReplayCursor(track, client, track.players);
    };
    const table = this.tracks.get(path) ?? fetched();
    this.tracks.set(path, table);
    table.catch(() => this.tracks.delete(path));
    return table;
  }

  private writeSoon(hash: string | false | null): void {
    clearTimeout(this.timer);
    const from = location.hash;
    if (!hash || hash === from) return;
    const write = () => {
      // A link may have been followed meanwhile.
      if (location.hash !== from) return;
      this.writtenAt = performance.now();
      history.replaceState(history.state, "", hash);
    };
    const wait = this.writtenAt + APART_MS - performance.now();
    if (wait > 0) this.timer = setTimeout(write, wait);
    else write();
  }
}
