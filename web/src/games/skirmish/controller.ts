/** The state of the skirmish's screen: what is selected, what is pointed at, and what gets posted. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Camera } from "../../board/camera";
import { PieceController } from "../../board/PieceController";
import { centre } from "../../hex/geometry";
import { mapBox } from "../../hex/Ground";
import type { Session } from "../../net/session";
import { clickAt, isFinal, type ClickContext } from "./clicks";
import { armyHexes, autoSelects, concerned, fighters, hexesOf, kindOf, ownerOf, ROADBLOCK } from "./pieces";
import { after, dwell, latestThrow } from "./animation";
import type { Choice, Entry, Hex, PieceId, Preview, Scenario, Seat, Verb, View } from "./wire";

export type GameProps = { session: Session<View, Entry>; scenario: Scenario };
export type UiProps = { ui: UiController };

export class UiController extends PieceController<View, Entry, Choice, Preview> {
  readonly camera: Camera;
  readonly centre = centre;
  readonly seat: Seat | null;

  private readonly chosen = signal<PieceId | null>(null);
  private readonly lastPlaced = signal<PieceId | null>(null);
  /** The revision at which a placed piece had just been lifted, to go somewhere else. */
  private shiftedAt: number | undefined;

  readonly sneaking = signal<boolean | null>(null);
  /** The player wants to be asked where a cart's other end goes. */
  readonly steering = signal(false);

  readonly selected = computed(() => (this.playback.playing.value ? null : (this.chosen.value ?? this.autoSelected())));

  /** The ways in which the piece just moved or placed may still be faced. */
  readonly facings = computed(() => {
    const of = (piece: PieceId | null) =>
      this.choices.value.filter((choice) => choice.verb === "face" && choice.piece === piece);
    const own = of(this.selected.value);
    return own.length > 0 || !autoSelects(this.view) ? own : of(this.lastPlaced.value);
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

  protected get subject(): string {
    return this.selected.value ?? "";
  }

  /** A piece that is not ready is asked about too, for the reason. */
  protected get hasPreview(): boolean {
    const { view, subject, seat } = this;
    const isMover = ["figure", "cart"].includes(kindOf(subject)) && ownerOf(view, subject) === seat;
    return view.ready.includes(subject) || (view.step === "action" && isMover);
  }

  get pointedChoice(): Choice | null {
    const click = this.pointed.value ? clickAt(this.context, this.pointed.value) : null;
    return click?.kind === "offer" ? click.choices[0] : null;
  }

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

  protected override subscribe(): (() => void)[] {
    const phase = computed(() => `${this.view.phase_name} ${this.view.round}`);
    return [
      computed(() => `${this.view.step} ${phase.value}`).subscribe(() => this.deselect()),
      phase.subscribe(() => this.camera.frameAll(armyHexes(this.scenario, this.view).map(centre))),
      ...super.subscribe(),
      effect(() => this.follow(this.hexesToShow())),
    ];
  }

  deselect(): void {
    this.select(null);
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
    if (this.holdsBack(choice)) return false;
    const wasAutoSelecting = autoSelects(this.view);
    if (!(await this.session.act(action))) return false;
    if (verb === "lift") this.select(this.view.step === "rerolls" ? null : (piece ?? null));
    else if (verb === "put" || (wasAutoSelecting && verb !== "face")) this.select(null);
    if (verb === "place" || verb === "move") this.lastPlaced.value = piece ?? null;
    return true;
  }

  cancel(): void {
    this.pending.value = null;
    void this.putBack();
  }

  /** Where a piece stood that the entry being played out has taken off the map. */
  vacated({ change }: Entry): Hex[] {
    return change?.hexes?.length === 0 ? hexesOf(this.playback.before, change.piece) : [];
  }

  async pickHex(hex: Hex, byTouch: boolean): Promise<void> {
    await this.loading;
    const click = clickAt(this.context, hex);
    const again = this.pending.peek()?.cell === hex;
    this.pending.value = this.session.refusal.value = null;
    switch (click.kind) {
      case "select":
        this.select(click.piece);
        return;
      case "ask":
        if (!(await this.session.act(click.action))) await this.putBack();
        return;
      case "shift":
        return this.shift(click.lift, hex, byTouch);
      case "offer": {
        const { choices } = click;
        const [first] = choices;
        const steered = this.steering.peek() && kindOf(first.piece ?? "") === "cart";
        const open = choices.length > 1 && (steered || first.piece === ROADBLOCK || first.target !== undefined);
        // A finger is shown what it hit if the hexes are tiny, or if the piece would end somewhere else.
        const unsure = isFinal(first) || this.camera.isTiny || (first.verb === "move" && first.hexes?.[0] !== hex);
        if (!again && (open || (byTouch && unsure)))
          this.pending.value = { cell: hex, choices: open ? choices : [first] };
        else await this.choose(first);
      }
    }
  }

  /** The referee judges a hex only for a piece that is off the map, so it is lifted first. */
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

  private autoSelected(): PieceId | null {
    const { view } = this;
    if (autoSelects(view)) return view.ready[0] ?? null;
    return view.choices.find((choice) => choice.verb === "put")?.piece ?? null;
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
    if (pending?.cell) return [pending.cell, ...(pending.choices[0]?.hexes ?? [])];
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

  follow(hexes: Hex[]): void {
    untracked(() => this.camera.show(hexes.map(centre)));
  }
}
