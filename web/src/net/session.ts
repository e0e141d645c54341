/** What one link does in one game or battle: it posts actions, one at a time, and asks for advice. */
import { computed, signal } from "@preact/signals";
import type { ArmyUpload } from "../drafts/wire";
import type { Advice, Hint, LogEntry, Picture, TeamEdit } from "../wire";
import { asRefusal, call, gamePath, Refusal } from "./api";
import { GameFeed } from "./feed";
import type { SeatLink } from "./links";
import { whilePending } from "./pending";

const MOST_REPOSTS = 4;
const TOO_LATE = "The game moved on before that arrived, so it was not done.";

type StillMeant = (action: string, then: Picture, now: Picture) => boolean;

export class Session<View = unknown, Entry extends LogEntry = LogEntry> extends GameFeed<View, Entry> {
  readonly busy = signal(false);
  private readonly advised = signal<(Advice & { asked: Picture<View, Entry> }) | null>(null);
  /** What the computer would do, until this seat acts. It outlasts others' actions while it is `stillMeant`. */
  readonly advice = computed(() => {
    const [advised, now] = [this.advised.value, this.picture.value];
    if (!advised || !now.your_turn) return null;
    const holds = ({ action }: { action: string }) => this.stillMeant(action, advised.asked, now);
    return advised.revision === now.revision || advised.steps.every(holds) ? advised.steps : null;
  });

  /** Whether an action that was chosen on one picture means the same on a later one, and may be posted again. */
  stillMeant: StillMeant = () => false;

  private posting: Promise<unknown> = Promise.resolve();

  static async open(link: SeatLink): Promise<Session> {
    const first = await call<Picture>(gamePath(link), link.token);
    const session = new Session(link, first);
    await session.receive(first);
    return session;
  }

  static replaying(link: SeatLink, first: Picture): Session {
    return new Session(link, first, true);
  }

  /** In the lobby, in place of a ready army. */
  bringArmy(army: ArmyUpload): Promise<boolean> {
    return this.post(() => this.send("/army", { revision: this.picture.peek().revision, ...army }));
  }

  /** Posts them in order, and stops at a refusal. */
  act(...actions: string[]): Promise<boolean> {
    return this.post(async () => {
      for (const action of actions) await this.submit(action, this.picture.peek());
    });
  }

  /** For ticking a form: where `act` would drop a tap that comes during a post, this waits its turn. */
  async queueAction(action: string): Promise<boolean> {
    const then = this.picture.peek();
    while (this.busy.peek()) await this.posting;
    return this.post(() => this.submit(action, then));
  }

  /** For what cannot be taken back: it is done only if it still means what it did in the picture that was `seen`. */
  async confirm(action: string, seen: Picture<View, Entry> = this.picture.peek()): Promise<boolean> {
    while (this.busy.peek()) await this.posting;
    return this.post(() => this.submit(action, seen, { exact: true }));
  }

  delegate(): Promise<boolean> {
    return this.post(() => this.send("/delegate", { revision: this.picture.peek().revision }));
  }

  /** The action that `delegate` would begin with, or none if that is refused. */
  async hint(): Promise<string[]> {
    try {
      return [(await whilePending(this.request<Hint>("/hint"))).action];
    } catch (error) {
      this.refusal.value = asRefusal(error);
      return [];
    }
  }

  async askAdvice(): Promise<void> {
    this.refusal.value = null;
    try {
      const [asked, latestPost] = [this.picture.peek(), this.posting];
      const advice = await this.request<Advice>("/advice");
      if (this.posting === latestPost) this.advised.value = { ...advice, asked };
    } catch (error) {
      this.refusal.value = asRefusal(error);
    }
  }

  /** The selection has changed. Merely clearing it leaves up the error of a post that never arrived. */
  dismissRefusal(hasPicked: boolean): void {
    if (hasPicked || this.refusal.peek()?.status === 422) this.refusal.value = null;
  }

  dismissAdvice(): void {
    this.advised.value = null;
  }

  setAutomatic(automatic: boolean): Promise<boolean> {
    return this.post(() => this.send("/preferences", { automatic }));
  }

  /** Unlike a post, it blocks no action, and throws its refusal. */
  editTeam(change: TeamEdit): Promise<void> {
    return this.send("/team", change);
  }

  private async send(route: string, body: object): Promise<void> {
    await this.receive(await this.request(route, body));
  }

  /** A post that a team-mate or the other side has made stale is made again, if it still means the same. */
  private async submit(action: string, then: Picture<View, Entry>, terms: { exact?: true } = {}): Promise<void> {
    const latest = () => (this.stillMeant(action, then, this.picture.peek()) ? this.picture.peek() : then);
    for (let reposts = 0; ; reposts++) {
      const { revision } = latest();
      try {
        await this.send("/actions", { revision, action, ...terms });
        return;
      } catch (error) {
        const { code } = asRefusal(error);
        // Somebody else has done the very same.
        if (code === "no_change" && revision !== then.revision) return;
        if (code !== "stale" || reposts === MOST_REPOSTS) throw error;
        await this.refresh();
        if (latest().revision <= revision) throw error;
      }
    }
  }

  /** One at a time, so that a double click cannot also answer the next question. */
  private post(task: () => Promise<void>): Promise<boolean> {
    if (this.busy.peek()) return Promise.resolve(false);
    this.busy.value = true;
    this.refusal.value = null;
    this.dismissAdvice();
    const posted = whilePending(task())
      .then(
        () => true,
        (error: unknown) => {
          const refused = asRefusal(error);
          this.refusal.value =
            refused.code === "stale" ? new Refusal(409, { code: "stale", message: TOO_LATE }) : refused;
          if (refused.status !== 422) void this.refresh();
          return false;
        },
      )
      .finally(() => (this.busy.value = false));
    this.posting = posted;
    return posted;
  }
}
