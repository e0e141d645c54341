/** The player's hand on the table: what is picked up, what is pointed at, and what gets posted. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { withMargin } from "../../art/Land";
import { Camera } from "../../board/camera";
import { BoardPlayback } from "../../board/BoardPlayback";
import { Refusal } from "../../net/api";
import type { Session } from "../../net/session";
import { Lattice, SIZE } from "../../square/lattice";
import { freeFacings, clickAt, type ClickContext } from "./clicks";
import { elementOf } from "./pieces";
import { armySquares, squaresToShow } from "./focus";
import { after, dwell, latestCombat, withLosses, viewAtStart } from "./animation";
import type { Choice, Entry, Field, PieceId, Preview, Scenario, Square, Step, View } from "./wire";

/** In these the next element that waits is put into the hand. */
const AUTO_SELECTING: Step[] = ["deploy", "arrivals"];

export class UiController extends BoardPlayback<View, Entry> {
  readonly seat: string | null;

  private readonly chosen = signal<PieceId[]>([]);
  private readonly aimed = signal<string | null>(null);
  private readonly loaded = signal<Preview | null>(null);
  /** The place in the log of the roll that the player chose last. */
  private chosenRoll = 0;
  private loading: Promise<unknown> = Promise.resolve();

  /** Under the mouse or the keyboard's cursor. */
  readonly pointed = signal<Square | null>(null);
  /** Choices that wait for a second tap, or for one of them to be picked. Ending the moves has no square. */
  readonly pending = signal<{ square?: Square; choices: Choice[] } | null>(null);
  /** A button or log entry under the mouse. */
  readonly hoveredChoice = signal<Choice | null>(null);
  readonly hoveredEntry = signal<Entry | null>(null);
  readonly dragging = signal(false);

  /** As text, so that a new view of the same ground redraws nothing. */
  private readonly ground = computed(() =>
    (this.view.field.length > 0 ? this.view.field : this.scenario.likeness).join(),
  );
  private readonly sheet = computed(() => {
    const field = this.ground.value.split(",");
    const lattice = new Lattice(field[0]?.length ?? 0, field.length, this.session.picture.peek().view.side === "red");
    return { field, lattice, camera: new Camera(withMargin(lattice.size)) };
  });

  /** One element, or a group. */
  readonly selection = computed(() => {
    if (this.playback.playing.value) return [];
    return this.chosen.value.length > 0 ? this.chosen.value : this.autoSelected();
  });
  readonly preview = computed(() =>
    this.loaded.value?.pieces.join() === this.selection.value.join() ? this.loaded.value : null,
  );
  readonly choices = computed(() =>
    this.playback.playing.value ? [] : [...this.view.choices, ...(this.preview.value?.choices ?? [])],
  );
  readonly facings = computed(() => freeFacings(this.context));

  /** The shots, spells or fights to choose among, and the one whose odds are on show. */
  readonly aims = computed(() => this.choices.value.filter(({ combat, verb }) => combat && verb !== "aid"));
  readonly aim = computed(() => {
    const aims = this.chosen.value.length > 0 ? [] : this.aims.value;
    return aims.find(({ action }) => action === this.aimed.value) ?? aims[0];
  });

  /** The choice that a click where the pointer is would be about. */
  readonly pointedChoice = computed(() => {
    const square = this.pointed.value;
    const click = square ? clickAt(this.context, square) : null;
    return click?.kind === "offer" ? click.choices[0] : click?.kind === "aim" ? click.choice : null;
  });
  /** The choice that the board should draw. */
  readonly shownChoice = computed(
    () => this.hoveredChoice.value ?? this.pending.value?.choices[0] ?? this.pointedChoice.value,
  );

  readonly lastCombat = computed(() => latestCombat(this.playedEntries, this.session.log.value));

  constructor(
    session: Session<View, Entry>,
    readonly scenario: Scenario,
  ) {
    super(session, {
      after: (view, entry) => withLosses(after(view, entry, session.picture.peek().view), scenario.troops),
      dwell: (entry) => dwell(entry, this.wasChosen(entry)),
    });
    const { battle_seat, seat } = session.picture.peek();
    this.seat = battle_seat ?? seat;
  }

  get field(): Field {
    return this.sheet.value.field;
  }

  get lattice(): Lattice {
    return this.sheet.value.lattice;
  }

  get camera(): Camera {
    return this.sheet.value.camera;
  }

  get context(): ClickContext {
    return {
      view: this.view,
      seat: this.isMyTurn.value ? this.seat : null,
      selection: this.selection.value,
      choices: this.choices.value,
      aim: this.aim.value,
      limit: this.preview.value?.limit,
    };
  }

  start(): () => void {
    const revision = computed(() => this.session.picture.value.revision);
    const bound = computed(() => `${this.view.bound} ${this.view.active ?? ""}`);
    const step = computed(() => `${bound.value} ${this.view.step}`);
    const subject = computed(() => (this.isMyTurn.value ? this.selection.value.join() : ""));
    const stops = [
      this.watch(),
      step.subscribe(() => this.select([])),
      bound.subscribe(() => this.frameArmies()),
      revision.subscribe(() => (this.pending.value = this.hoveredChoice.value = null)),
      effect(() => this.loadPreview(subject.value, revision.value)),
      effect(() => this.follow(squaresToShow(this))),
    ];
    const { battle, battles } = this.session.picture.peek();
    if (battles?.some((each) => each.battle === battle && each.automatic)) this.watchFromTheStart();
    return () => {
      for (const stop of stops) stop();
    };
  }

  watchFromTheStart(): void {
    this.firstNewEntry = this.chosenRoll = 0;
    this.playback.replay(viewAtStart(this.session.picture.peek().view), 0);
  }

  select(pieces: PieceId[]): void {
    batch(() => {
      this.chosen.value = pieces;
      this.pending.value = this.hoveredChoice.value = null;
      this.session.dismissRefusal(pieces.length > 0);
    });
  }

  /** The next element that can act, or the next roll to choose. */
  selectNext(): void {
    const [{ ready }, aims, aim] = [this.view, this.aims.peek(), this.aim.peek()];
    const next = aims[(aims.findIndex((one) => one === aim) + 1) % aims.length];
    const piece = ready[(ready.indexOf(this.selection.peek()[0] ?? "") + 1) % ready.length];
    if (next) this.takeAim(next);
    else this.select(piece ? [piece] : []);
  }

  takeAim({ action }: Choice): void {
    batch(() => {
      this.select([]);
      this.aimed.value = action;
    });
  }

  async choose(choice: Choice): Promise<void> {
    if (choice.verb === "done" && this.isIdle() && !this.pending.peek()) {
      this.pending.value = { choices: [choice] };
      return;
    }
    if (choice.combat ?? this.view.volley) this.chosenRoll = this.session.log.peek().length + 1;
    if (!(await this.session.act(...(choice.first ?? []), choice.action))) return;
    const { view } = this.session.picture.peek();
    // The element that may still be faced stays in the hand.
    const mover = view.choices.find(({ verb }) => verb === "face")?.piece;
    if (choice.verb !== "face") this.select(mover ? [mover] : []);
  }

  /** The player chose this roll, and so has seen its odds. */
  wasChosen({ n }: Entry): boolean {
    return n === this.chosenRoll;
  }

  /** A group that was picked one element at a time is taken back with its picks. */
  async undo(): Promise<void> {
    const isHalfUndone = () => {
      const { view, can_undo } = this.session.picture.peek();
      return can_undo && view.elements.some(({ picked }) => picked);
    };
    if (!(await this.session.act("undo"))) return;
    while (isHalfUndone()) if (!(await this.session.act("undo"))) break;
    this.select([]);
  }

  async delegate(): Promise<void> {
    if (await this.session.delegate()) this.select([]);
  }

  /** The preview of what is in the hand, once it has come. */
  async settled(): Promise<Preview | null> {
    await this.loading;
    return this.preview.peek();
  }

  /** A gesture that is `unsure` of its mark is shown the move before it is made. */
  async pickSquare(square: Square, needsConfirming: (choice: Choice) => boolean): Promise<void> {
    await this.loading;
    const click = clickAt(this.context, square);
    const again = this.pending.peek()?.square === square;
    this.pending.value = this.hoveredChoice.value = this.session.refusal.value = null;
    if (click.kind === "select") this.select(click.pieces);
    else if (click.kind === "aim") this.takeAim(click.choice);
    else if (click.kind === "ask") await this.session.act(click.action);
    else if (click.kind === "refuse") this.session.refusal.value = new Refusal(422, click.reason);
    else if (again || (click.choices.length === 1 && !needsConfirming(click.choices[0])))
      await this.choose(click.choices[0]);
    else this.pending.value = { square, choices: click.choices };
  }

  follow(squares: Square[]): void {
    const { camera, lattice } = this;
    untracked(() => camera.show(camera.screenful(squares.map(lattice.centre))));
  }

  /** With room round the armies for a move or two. */
  private frameArmies(): void {
    const centres = armySquares(this.view).map(this.lattice.centre);
    this.camera.frameAll(centres.flatMap(({ x, y }) => [-SIZE, SIZE].map((by) => ({ x: x + by, y: y + by / 2 }))));
  }

  /** Ending the moves now is more likely a slip than a plan. */
  private isIdle(): boolean {
    const { step, ready, commands } = this.view;
    return (
      step === "moves" &&
      ready.length > 0 &&
      commands.every(({ seat, die, pips }) => seat !== this.seat || pips === die)
    );
  }

  private autoSelected(): PieceId[] {
    const { view } = this;
    const waiting = AUTO_SELECTING.includes(view.step)
      ? view.ready.find((piece) => !elementOf(view, piece)?.square)
      : undefined;
    const piece = view.step === "turning" ? view.choices[0]?.piece : waiting;
    return piece ? [piece] : [];
  }

  private loadPreview(subject: string, revision: number): void {
    untracked(() => {
      const { view } = this;
      const first = elementOf(view, subject.split(",")[0]);
      this.loaded.value = null;
      // In its moves, an element that is not ready is asked about too, for the reason.
      if (!first || !(view.ready.includes(first.id) || (view.step === "moves" && first.seat === this.seat))) return;
      this.loading = this.session.request<Preview>(`/preview?piece=${subject}`).then(
        (preview) => {
          if (subject === this.selection.peek().join() && revision === this.session.picture.peek().revision)
            this.loaded.value = preview;
        },
        // Without a preview a click is still posted, and says what is wrong.
        () => undefined,
      );
    });
  }
}
