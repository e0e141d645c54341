/** The player's hand on the table: what is picked up, what is pointed at, and what gets posted. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Camera } from "../../board/camera";
import { isOnHandle } from "../../board/Marks";
import { BoardPlayback } from "../../board/BoardPlayback";
import { ARROWS } from "../../board/Viewport";
import type { Point } from "../../art/plane";
import { bearing, centre, coordinates, hexAt, hexName } from "../../hex/geometry";
import { mapBox } from "../../hex/Ground";
import type { Session } from "../../net/session";
import { clickAt, isFinal, type ClickContext } from "./clicks";
import { autoSelects, concerned, fighters, hexesOf, kindOf, ownerOf, ROADBLOCK } from "./pieces";
import { after, dwell, latestThrow } from "./animation";
import type { Choice, Entry, Hex, PieceId, Preview, Scenario, Seat, Verb, View } from "./wire";

export class UiController extends BoardPlayback<View, Entry> {
  readonly camera: Camera;
  readonly seat: Seat | null;

  private readonly chosen = signal<PieceId | null>(null);
  private readonly lastPlaced = signal<PieceId | null>(null);
  private readonly loaded = signal<Preview | null>(null);
  /** The revision at which a placed piece had just been lifted, to go somewhere else. */
  private shiftedAt: number | undefined;
  private loading: Promise<unknown> = Promise.resolve();

  /** Under the mouse or the keyboard's cursor. */
  readonly pointed = signal<Hex | null>(null);
  /** Choices that wait for a second tap, or for one of them to be picked. Ending the phase has no hex. */
  readonly pending = signal<{ hex?: Hex; choices: Choice[] } | null>(null);
  /** A button or log entry under the mouse. */
  readonly hoveredChoice = signal<Choice | null>(null);
  readonly hoveredEntry = signal<Entry | null>(null);
  readonly sneaking = signal<boolean | null>(null);
  /** The player wants to be asked where a cart's other end goes. */
  readonly steering = signal(false);

  readonly selected = computed(() => (this.playback.playing.value ? null : (this.chosen.value ?? this.autoSelected())));
  readonly preview = computed(() => (this.loaded.value?.piece === this.selected.value ? this.loaded.value : null));
  readonly choices = computed(() =>
    this.playback.playing.value ? [] : [...this.view.choices, ...(this.preview.value?.choices ?? [])],
  );

  /** The ways in which the piece just moved or placed may still be faced. */
  readonly facings = computed(() => {
    const of = (piece: PieceId | null) =>
      this.choices.value.filter((choice) => choice.verb === "face" && choice.piece === piece);
    const own = of(this.selected.value);
    return own.length > 0 || !autoSelects(this.view) ? own : of(this.lastPlaced.value);
  });

  /** The choice that the board should draw. */
  readonly shownChoice = computed(() => {
    const hex = this.pointed.value;
    const click = hex ? clickAt(this.context, hex) : null;
    return (
      this.hoveredChoice.value ?? this.pending.value?.choices[0] ?? (click?.kind === "offer" ? click.choices[0] : null)
    );
  });

  readonly latestDice = computed(() => latestThrow(this.playedEntries));

  constructor(
    session: Session<View, Entry>,
    readonly scenario: Scenario,
  ) {
    super(session, { after, dwell });
    this.camera = new Camera(mapBox(scenario.map));
    this.seat = session.picture.peek().seat as Seat | null;
  }

  get context(): ClickContext {
    const { scenario, view, seat, session } = this;
    return {
      scenario,
      view,
      seat: session.isReplay ? null : seat,
      selected: this.selected.value,
      choices: this.choices.value,
      sneaking: this.sneaking.value,
    };
  }

  /** Why ending the step now is more likely a slip than a plan, if it is. */
  get endWarning(): string | undefined {
    const { view } = this;
    const pieces = [...view.figures, ...view.carts].filter(({ id }) => ownerOf(view, id) === this.seat);
    if (view.step === "action" && view.ready.length > 0 && !pieces.some(({ acted }) => acted))
      return "None of your pieces has acted yet. End your phase all the same?";
    const can = (wanted: Verb) => view.choices.some(({ verb }) => verb === wanted);
    if (view.step === "targets" && can("attack") && !can("lift"))
      return "You have declared no target, so nobody attacks one this phase. Go on all the same?";
    return undefined;
  }

  start(): () => void {
    const revision = computed(() => this.session.picture.value.revision);
    const step = computed(() => `${this.view.step} ${this.view.phase_name} ${this.view.round}`);
    const phase = computed(() => `${this.view.phase_name} ${this.view.round}`);
    const stops = [
      this.watch(),
      step.subscribe(() => this.select(null)),
      phase.subscribe(() => this.camera.frameAll(this.armyHexes().map(centre))),
      revision.subscribe(() => (this.pending.value = this.hoveredChoice.value = null)),
      effect(() => this.loadPreview(this.selected.value, revision.value)),
      effect(() => this.follow(this.hexesToShow())),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  select(piece: PieceId | null): void {
    batch(() => {
      this.chosen.value = piece;
      this.pending.value = this.hoveredChoice.value = null;
      this.sneaking.value = null;
      this.session.dismissRefusal(piece !== null);
    });
  }

  selectNext(): void {
    const { ready } = this.view;
    this.select(ready[(ready.indexOf(this.selected.peek() ?? "") + 1) % ready.length] ?? null);
  }

  async choose(choice: Choice): Promise<boolean> {
    const { action, verb, piece } = choice;
    if (verb === "done" && this.endWarning && !this.pending.peek()) {
      this.pending.value = { choices: [choice] };
      return false;
    }
    const wasAutoSelecting = autoSelects(this.view);
    if (!(await this.session.act(action))) return false;
    if (verb === "lift") this.select(this.view.step === "rerolls" ? null : (piece ?? null));
    else if (verb === "put" || (wasAutoSelecting && verb !== "face")) this.select(null);
    if (verb === "place" || verb === "move") this.lastPlaced.value = piece ?? null;
    return true;
  }

  /** The selected piece's choices, once they have come. */
  async settled(): Promise<Choice[]> {
    await this.loading;
    return this.choices.peek();
  }

  cancel(): void {
    this.pending.value = null;
    void this.putBack();
  }

  async undo(): Promise<void> {
    if (await this.session.act("undo")) this.select(null);
  }

  async delegate(): Promise<void> {
    if (await this.session.delegate()) this.select(null);
  }

  /** Where a piece stood that the entry being played out has taken off the map. */
  vacated({ change }: Entry): Hex[] {
    return change?.hexes?.length === 0 ? hexesOf(this.playback.before, change.piece) : [];
  }

  point(at: Point | null): void {
    this.pointed.value = at && !this.handleAt(at) ? hexAt(at) : null;
  }

  async pick(at: Point, byTouch: boolean): Promise<void> {
    if (this.playback.playing.peek()) {
      this.playback.skip();
      return;
    }
    // A handle is too small for a finger, which taps the hex beyond it instead.
    const handle = byTouch ? undefined : this.handleAt(at);
    if (handle) await this.choose(handle);
    else await this.pickHex(hexAt(at), byTouch);
  }

  /** Says whether the key means anything on the board. */
  press(key: string): boolean {
    const pointed = this.pointed.peek();
    const arrow = ARROWS[key];
    if (arrow) this.moveCursor(...arrow);
    else if ((key === "Enter" || key === " ") && pointed) void this.pick(centre(pointed), false);
    else if (key === "Escape") this.escape();
    else if (key === "u") void this.undo();
    else if (key === "n") {
      this.selectNext();
      this.pointed.value = hexesOf(this.view, this.selected.peek())[0] ?? pointed;
    } else return false;
    return true;
  }

  private escape(): void {
    this.playback.skip();
    this.session.refusal.value = null;
    if (this.pending.peek()) this.cancel();
    this.select(null);
  }

  private async pickHex(hex: Hex, byTouch: boolean): Promise<void> {
    await this.loading;
    const click = clickAt(this.context, hex);
    const again = this.pending.peek()?.hex === hex;
    this.pending.value = this.session.refusal.value = null;
    switch (click.kind) {
      case "select": {
        this.select(click.piece);
        return;
      }
      case "ask":
        if (!(await this.session.act(click.action))) await this.putBack();
        return;
      case "shift":
        await this.shift(click.lift, hex, byTouch);
        return;
      case "offer": {
        const { choices } = click;
        const [first] = choices;
        const steered = this.steering.peek() && kindOf(first.piece ?? "") === "cart";
        const open = choices.length > 1 && (steered || first.piece === ROADBLOCK || first.target !== undefined);
        // A finger is shown what it hit if the hexes are tiny, or if the piece would end somewhere else.
        const unsure = isFinal(first) || this.camera.isTiny || (first.verb === "move" && first.hexes?.[0] !== hex);
        if (!again && (open || (byTouch && unsure))) this.pending.value = { hex, choices: open ? choices : [first] };
        else await this.choose(first);
      }
    }
  }

  /** The referee judges a hex only for a piece in hand, so it is lifted first. */
  private async shift(lift: Choice, hex: Hex, byTouch: boolean): Promise<void> {
    if (!(await this.choose(lift))) return;
    this.shiftedAt = this.session.picture.peek().revision;
    await this.pickHex(hex, byTouch);
  }

  /** A piece that was lifted only to be shifted goes back if that comes to nothing. It stays picked, with the reason. */
  private async putBack(): Promise<void> {
    const [piece, refusal] = [this.selected.peek(), this.session.refusal.peek()];
    if (this.shiftedAt !== this.session.picture.peek().revision || !(await this.session.act("undo"))) return;
    this.select(piece);
    this.session.refusal.value = refusal;
  }

  private moveCursor(right: number, down: number): void {
    const { columns, rows } = this.scenario.map;
    const pointed = this.pointed.peek();
    const offered = this.choices.peek().find((choice) => choice.hexes)?.hexes ?? [];
    const start = [...hexesOf(this.view, this.selected.peek()), ...offered][0] ?? hexName(columns >> 1, rows >> 1);
    const [column, row] = coordinates(pointed ?? start);
    const within = (value: number, last: number) => Math.min(Math.max(value, 1), last);
    const hex = pointed ? hexName(within(column + right, columns), within(row + down, rows)) : start;
    this.pointed.value = hex;
    this.follow([hex]);
  }

  private handleAt(at: Point): Choice | undefined {
    return this.facings.peek().find(({ piece, facing }) => {
      const [hex] = hexesOf(this.view, piece);
      return hex && facing && isOnHandle(at, centre(hex), bearing(facing));
    });
  }

  private autoSelected(): PieceId | null {
    const { view } = this;
    if (autoSelects(view)) return view.ready[0] ?? null;
    return view.choices.find((choice) => choice.verb === "put")?.piece ?? null;
  }

  private loadPreview(piece: PieceId | null, revision: number): void {
    untracked(() => {
      const { view } = this;
      this.loaded.value = null;
      if (!piece || !this.isMyTurn.value) return;
      // A piece that is not ready is asked about too, for the reason.
      const mover =
        view.step === "action" && ["figure", "cart"].includes(kindOf(piece)) && ownerOf(view, piece) === this.seat;
      if (!mover && !view.ready.includes(piece)) return;
      this.loading = this.session.request<Preview>(`/preview?piece=${piece}`).then(
        (preview) => {
          if (piece === this.selected.peek() && revision === this.session.picture.peek().revision)
            this.loaded.value = preview;
        },
        // Without a preview a click is still posted, and says what is wrong.
        () => undefined,
      );
    });
  }

  /** All that a battle under way is about. Set-up wants the whole map. */
  private armyHexes(): Hex[] {
    const { round, figures, carts, tokens, exit } = this.view;
    const pieces = [...figures, ...carts, ...tokens].map(({ id }) => id);
    const objectives = this.view.field ? this.scenario.map.objectives.flatMap(({ hexes }) => hexes) : [];
    return round === 0 ? [] : [...hexesOf(this.view, ROADBLOCK, ...pieces), ...exit, ...objectives];
  }

  /** The hexes that the player needs to see now. */
  private hexesToShow(): Hex[] {
    const { view } = this;
    if (this.playback.playing.value) {
      const entry = this.latest.value;
      return entry
        ? [...hexesOf(view, ...concerned(entry)), ...(entry.change?.path ?? []), ...this.vacated(entry)]
        : [];
    }
    if (view.roll) return hexesOf(view, ...fighters(view, null));
    const [selected, pending] = [this.selected.value, this.pending.value];
    if (pending?.hex) return [pending.hex, ...(pending.choices[0]?.hexes ?? [])];
    // The map must not slide away under a mouse that has just picked a piece.
    if (selected && !autoSelects(view) && !this.camera.isSmall) return hexesOf(view, selected);
    const choices = selected ? (this.preview.value?.choices ?? []) : this.choices.value;
    if (selected && view.ready.includes(selected) && !this.preview.value) return [];
    // The far edge of a move that spends AP, and the tokens, would leave a phone's counters too small to tap.
    const near = choices.filter(
      ({ verb, ap }) =>
        !(verb === "move" && ap) && !(verb === "activate" && this.camera.isSmall && view.ready.length > 0),
    );
    const pieces = selected ? [selected] : view.ready;
    return [
      ...hexesOf(view, ...pieces, ...near.flatMap((choice) => [choice.piece, choice.target])),
      ...near.flatMap((choice) => choice.hexes ?? []),
    ];
  }

  private follow(hexes: Hex[]): void {
    untracked(() => this.camera.show(hexes.map(centre)));
  }
}
