/** For a game in which the player selects pieces, and the server's preview says what they can do. */
import { computed, effect, signal, untracked } from "@preact/signals";
import type { LogEntry } from "../wire";
import { GameController } from "./GameController";

export abstract class PieceController<
  View extends { choices: Choice[] },
  Entry extends LogEntry,
  Choice extends { verb: string },
  Preview extends { choices: Choice[] },
> extends GameController<View, Entry, Choice> {
  /** Choices that wait for a second tap, or for one of them to be picked. Ending a step has no cell. */
  readonly pending = signal<{ cell?: string; choices: Choice[] } | null>(null);
  private readonly loaded = signal<{ subject: string; preview: Preview } | null>(null);
  protected loading: Promise<unknown> = Promise.resolve();

  readonly preview = computed(() => (this.loaded.value?.subject === this.subject ? this.loaded.value.preview : null));
  readonly choices = computed(() =>
    this.playback.playing.value ? [] : [...this.view.choices, ...(this.preview.value?.choices ?? [])],
  );
  /** The choice that the board should draw. */
  readonly shownChoice = computed(
    () => this.hoveredChoice.value ?? this.pending.value?.choices[0] ?? this.pointedChoice,
  );

  /** The selection as `/preview?piece=` takes it, or "". */
  protected abstract get subject(): string;
  protected abstract get hasPreview(): boolean;
  /** What a click where the pointer is would choose. */
  abstract get pointedChoice(): Choice | null;
  /** Why ending the step now is more likely a slip than a plan, if it is. */
  abstract get endWarning(): string | undefined;
  abstract choose(choice: Choice): Promise<unknown>;
  abstract deselect(): void;

  protected subscribe(): (() => void)[] {
    const revision = computed(() => this.session.picture.value.revision);
    const subject = computed(() => (this.isMyTurn.value ? this.subject : ""));
    return [
      revision.subscribe(() => (this.pending.value = this.hoveredChoice.value = null)),
      effect(() => this.loadPreview(subject.value, revision.value)),
    ];
  }

  /** The selection's preview, once it has come. */
  async settled(): Promise<Preview | null> {
    await this.loading;
    return this.preview.peek();
  }

  async undo(): Promise<void> {
    if (await this.session.act("undo")) this.deselect();
  }

  async delegate(): Promise<void> {
    if (await this.session.delegate()) this.deselect();
  }

  /** Holds back a `done` that has a warning, the first time, and says whether it did. */
  protected holdsBack(choice: Choice): boolean {
    if (choice.verb !== "done" || !this.endWarning || this.pending.peek()) return false;
    this.pending.value = { choices: [choice] };
    return true;
  }

  private loadPreview(subject: string, revision: number): void {
    untracked(() => {
      this.loaded.value = null;
      if (!subject || !this.hasPreview) return;
      this.loading = this.session.request<Preview>(`/preview?piece=${subject}`).then(
        (preview) => {
          if (subject === this.subject && revision === this.session.picture.peek().revision)
            this.loaded.value = { subject, preview };
        },
        // Without a preview a click is still posted, and its refusal says what is wrong.
        () => undefined,
      );
    });
  }
}
