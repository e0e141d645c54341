/** The state of the battle's screen: what is selected, what is pointed at, and what gets posted. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { withMargin } from "../../art/Land";
import { Camera } from "../../board/camera";
import { PieceController } from "../../board/PieceController";
import { Refusal } from "../../net/api";
import type { Session } from "../../net/session";
import { Lattice, SIZE } from "../../square/lattice";
import { freeFacings, clickAt, type ClickContext } from "./clicks";
import { elementOf } from "./pieces";
import { armySquares, squaresToShow } from "./focus";
import { after, dwell, latestCombat, withLosses, viewAtStart } from "./animation";
import type { Choice, Entry, Field, PieceId, Preview, Scenario, Square, Step, View } from "./wire";

/** In these steps the next element that waits is selected for the player. */
const AUTO_SELECTING: Step[] = ["deploy", "arrivals"];

export type GameProps = { session: Session<View, Entry>; scenario: Scenario };
export type UiProps = { ui: UiController };

export class UiController extends PieceController<View, Entry, Choice, Preview> {
  readonly centre = (square: Square) => this.lattice.centre(square);
  readonly seat: string | null;

  private readonly chosen = signal<PieceId[]>([]);
  private readonly aimed = signal<string | null>(null);
  /** The place in the log of the roll that the player chose last. */
  private chosenRoll = 0;
  readonly dragging = signal(false);

  /** As text, so that a new view of the same ground redraws nothing. */
  private readonly ground = computed(() =>
    (this.view.field.length > 0 ? this.view.field : this.scenario.likeness).join(),
  );
  private readonly sheet = computed(() => {
    const field = this.ground.value.split(",");
    const lattice = Lattice.of(field, this.session.picture.peek().view.side === "red");
    return { field, lattice, camera: new Camera(withMargin(lattice.size)) };
  });

  /** One element, or a group. */
  readonly selection = computed(() => {
    if (this.playback.playing.value) return [];
    return this.chosen.value.length > 0 ? this.chosen.value : this.autoSelected();
  });
  readonly facings = computed(() => freeFacings(this.context));

  /** The shots, spells or fights to choose among, and the one whose odds are on show. */
  readonly aims = computed(() => this.choices.value.filter(({ combat, verb }) => combat && verb !== "aid"));
  readonly aim = computed(() => {
    const aims = this.chosen.value.length > 0 ? [] : this.aims.value;
    return aims.find(({ action }) => action === this.aimed.value) ?? aims[0];
  });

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

  protected get subject(): string {
    return this.selection.value.join();
  }

  /** In its moves, an element that is not ready is asked about too, for the reason. */
  protected get hasPreview(): boolean {
    const [{ view }, [first = ""]] = [this, this.selection.value];
    return view.ready.includes(first) || (view.step === "moves" && elementOf(view, first)?.seat === this.seat);
  }

  get pointedChoice(): Choice | null {
    const click = this.pointed.value ? clickAt(this.context, this.pointed.value) : null;
    return click?.kind === "offer" ? click.choices[0] : click?.kind === "aim" ? click.choice : null;
  }

  get endWarning(): string | undefined {
    const { step, ready, commands } = this.view;
    const isIdle = ready.length > 0 && commands.every(({ seat, die, pips }) => seat !== this.seat || pips === die);
    return step === "moves" && isIdle ? "You have moved nothing. End your moves all the same?" : undefined;
  }

  protected override subscribe(): (() => void)[] {
    const bound = computed(() => `${this.view.bound} ${this.view.active ?? ""}`);
    const stops = [
      computed(() => `${bound.value} ${this.view.step}`).subscribe(() => this.deselect()),
      bound.subscribe(() => this.frameArmies()),
      ...super.subscribe(),
      effect(() => this.follow(squaresToShow(this))),
    ];
    const { battle, battles } = this.session.picture.peek();
    if (battles?.some((each) => each.battle === battle && each.automatic)) this.watchFromTheStart();
    return stops;
  }

  deselect(): void {
    this.select([]);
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
    if (this.holdsBack(choice)) return;
    if (choice.combat ?? this.view.volley) this.chosenRoll = this.session.log.peek().length + 1;
    if (!(await this.session.act(...(choice.first ?? []), choice.action))) return;
    const { view } = this.session.picture.peek();
    // The element that may still be faced stays selected.
    const mover = view.choices.find(({ verb }) => verb === "face")?.piece;
    if (choice.verb !== "face") this.select(mover ? [mover] : []);
  }

  /** The player chose this roll, and so has seen its odds. */
  wasChosen({ n }: Entry): boolean {
    return n === this.chosenRoll;
  }

  /** A group that was picked one element at a time is taken back with its picks. */
  override async undo(): Promise<void> {
    const isHalfUndone = () => {
      const { view, can_undo } = this.session.picture.peek();
      return can_undo && view.elements.some(({ picked }) => picked);
    };
    if (!(await this.session.act("undo"))) return;
    while (isHalfUndone()) if (!(await this.session.act("undo"))) break;
    this.select([]);
  }

  /** A choice that `needsConfirming` is only shown, until its square is picked again. */
  async pickSquare(square: Square, needsConfirming: (choice: Choice) => boolean): Promise<void> {
    await this.loading;
    const click = clickAt(this.context, square);
    const again = this.pending.peek()?.cell === square;
    this.pending.value = this.hoveredChoice.value = this.session.refusal.value = null;
    if (click.kind === "select") this.select(click.pieces);
    else if (click.kind === "aim") this.takeAim(click.choice);
    else if (click.kind === "ask") await this.session.act(click.action);
    else if (click.kind === "refuse") this.session.refusal.value = new Refusal(422, click.reason);
    else if (again || (click.choices.length === 1 && !needsConfirming(click.choices[0])))
      await this.choose(click.choices[0]);
    else this.pending.value = { cell: square, choices: click.choices };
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

  private autoSelected(): PieceId[] {
    const { view } = this;
    const waiting = AUTO_SELECTING.includes(view.step)
      ? view.ready.find((piece) => !elementOf(view, piece)?.square)
      : undefined;
    const piece = view.step === "turning" ? view.choices[0]?.piece : waiting;
    return piece ? [piece] : [];
  }
}
