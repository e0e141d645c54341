/** A member's notes. What is typed stays in the browser until the referee has it, through reloads and outages. */
import { signal } from "@preact/signals";
import { joinedText } from "../storage/merge";
import { asRefusal } from "./api";
import { RESTORED_NOTES, unsentNotes } from "./saved";
import type { Session } from "./session";

const PAUSE_MS = 500;
const RETRY_MS = 3000;

class NotesSync {
  /** Why the latest text has not reached the server. */
  readonly error = signal<string | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private sending = false;

  constructor(private readonly session: Session) {}

  get text(): string {
    const { member, team } = this.session.picture.value;
    return this.unsent ?? team?.find(({ name }) => name === member)?.notes ?? "";
  }

  get isSaved(): boolean {
    return this.unsent === undefined;
  }

  write(text: string): void {
    unsentNotes.update((all) => ({ ...all, [this.session.link.token]: text }));
    this.saveIn(PAUSE_MS);
  }

  save(): void {
    this.addRestored();
    const notes = this.unsent;
    if (notes === undefined || this.sending) return;
    this.sending = true;
    void this.send(notes).finally(() => (this.sending = false));
  }

  private get unsent(): string | undefined {
    return unsentNotes.value[this.session.link.token];
  }

  /** Notes from a saved file may be older than the server's, so they are appended. */
  private addRestored(): void {
    const [token, key] = [this.session.link.token, RESTORED_NOTES + this.session.link.token];
    const restored = unsentNotes.value[key];
    if (restored === undefined) return;
    const others = Object.entries(unsentNotes.value).filter(([other]) => other !== key);
    unsentNotes.update(() => ({ ...Object.fromEntries(others), [token]: joinedText(this.text, restored) }));
  }

  private saveIn(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), milliseconds);
  }

  private async send(notes: string): Promise<void> {
    try {
      await this.session.editTeam({ notes });
      this.error.value = null;
      const isSent = ([token, text]: [string, string]) => token === this.session.link.token && text === notes;
      unsentNotes.update((all) => Object.fromEntries(Object.entries(all).filter((entry) => !isSent(entry))));
      this.saveIn(PAUSE_MS);
    } catch (error) {
      const { isTransient, message } = asRefusal(error);
      this.error.value = `Kept on this device${isTransient ? ", until the referee is back" : `. ${message}`}`;
      if (isTransient) this.saveIn(RETRY_MS);
    }
  }
}

const bySession = new WeakMap<Session, NotesSync>();

export function notesSyncOf(session: Session): NotesSync {
  const sync = bySession.get(session) ?? new NotesSync(session);
  bySession.set(session, sync);
  return sync;
}
