/** The state of the campaign's screen: what is selected, what is pointed at, and what gets posted. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Camera, type Box } from "../../board/camera";
import { GameController } from "../../board/GameController";
import { asRefusal, Refusal } from "../../net/api";
import type { Session } from "../../net/session";
import type { ApiError, Picture } from "../../wire";
import { geometryOf, type Geometry } from "./geometry";
import { homelands, isVast, pacing } from "./vastness";
import { ownerOf } from "./nations";
import { reachOf, routeTo } from "./routes";
import { countersOf, groupOf, placed } from "./stacks";
import { after, dwell, latestExecution, rewound } from "./animation";
import { stillMeant } from "./staleness";
import { warningOf } from "./warnings";
import type {
  CampaignPicture,
  Choice,
  ElementId,
  Entry,
  Forces,
  Group,
  GroupId,
  Hex,
  Preview,
  Scenario,
  View,
} from "./wire";

/** See `Camera`. The signs of places grow as the map shrinks, so they need less. */
const FINENESS = { hex: 1.6, place: 1 };
/** A projector's map has signs as large as if it were only so many pixels wide. */
const ROOM = 780;

export type GameProps = { session: Session<View, Entry>; scenario: Scenario };
export type UiProps = { ui: UiController };

export class UiController extends GameController<View, Entry, Choice> {
  readonly camera: Camera;
  readonly geometry: Geometry;
  readonly centre: Geometry["centre"];
  /** See `vastness.ts`. */
  readonly isVast: boolean;
  readonly selected = signal<GroupId | null>(null);
  /** The selected group has been given an order since it was selected, so the next hex goes on from there. */
  readonly drawing = signal(false);
  /** A hex that was picked with no group selected, to read about it. */
  readonly inspected = signal<Hex | null>(null);
  /** C30: the next place that is picked is where the selected group starts, and not where it marches to. */
  readonly isPlacing = signal(false);
  /** The spotter's sheet lies over the map. */
  readonly isSpotting = signal(false);
  /** The costly choice that was last pressed, and the picture that it was pressed on. */
  private readonly asked = signal<{ choice: Choice; seen: Picture<View, Entry> } | null>(null);
  private posts: Promise<unknown> = Promise.resolve();
  private choosing = false;
  /** The hex whose refusal is wanted. It may come after a later pick. */
  private explained: Hex | undefined;

  /** See `Geometry.magnification`. */
  readonly magnified = computed(() => {
    const { transform, size } = this.camera;
    const isForARoom = this.session.picture.value.role === "spectator";
    return this.geometry.magnification(transform.value.k / (isForARoom ? Math.max(1, size.value.width / ROOM) : 1));
  });

  /** As text, so that an equal box redraws nothing. */
  private readonly surroundings = computed(() => JSON.stringify(this.camera.surroundings));
  /** Of a vast map, only the places within this are drawn. */
  readonly within = computed(() => (this.isVast ? (JSON.parse(this.surroundings.value) as Box) : undefined));

  readonly counters = computed(() => {
    const counters = this.playback.playing.value ? this.view.counters : countersOf(this.view);
    return placed(this.scenario.map, counters, this.magnified.value);
  });

  /** The choices that a hex on the map makes. Of several beaten groups, one retreats at a time. */
  readonly hexChoices = computed(() => {
    if (this.isPlacing.value) return this.placings;
    const all = this.asking.filter(({ to }) => to);
    const { group } = all.find((choice) => choice.group === this.selected.value) ?? all[0] ?? {};
    return all.filter((choice) => choice.group === group);
  });

  /** That choice with its warning, for as long as it still means the same. */
  readonly pendingChoice = computed(() => {
    const { choice, seen } = this.asked.value ?? {};
    if (!choice || !seen || !stillMeant(choice.action, seen, this.session.picture.value)) return undefined;
    const warning = warningOf(choice, this.scenario, this.own);
    return warning && this.view.choices.some(({ action }) => action === choice.action)
      ? { choice, ...warning }
      : undefined;
  });

  constructor(
    session: Session<View, Entry>,
    readonly scenario: Scenario,
  ) {
    super(session, {
      after: (view, entry) => after(view, entry, session.picture.peek().view),
      dwell: (entry) => dwell(entry) * pacing(scenario, entry, session.picture.peek().seat),
    });
    this.geometry = geometryOf(scenario.map);
    this.centre = this.geometry.centre;
    this.isVast = isVast(scenario);
    this.camera = new Camera(this.geometry.box, FINENESS[this.geometry.noun]);
  }

  get seat(): string | null {
    return this.session.picture.value.seat;
  }

  get maySpot(): boolean {
    return (this.session.picture.value as CampaignPicture).may_spot !== false;
  }

  get own(): Forces | undefined {
    return this.view.forces[this.seat ?? ""];
  }

  get group(): Group | undefined {
    return this.playback.playing.value ? undefined : groupOf(this.view, this.selected.value);
  }

  get isPlotting(): boolean {
    return this.isMyTurn.value && this.view.question === "orders";
  }

  /** The selected group, if it can be given an order. */
  get marcher(): Group | undefined {
    return this.isPlotting && !this.isPlacing.value ? this.group : undefined;
  }

  /** Where the selected group may be placed in secret. */
  get placings(): Choice[] {
    const all = this.isMyTurn.value ? this.view.choices : [];
    return all.filter(({ verb, group }) => verb === "deploy" && group === this.selected.value);
  }

  /** The choices that the map shows unasked. */
  private get asking(): Choice[] {
    return this.isMyTurn.value ? this.view.choices.filter(({ verb }) => verb !== "deploy") : [];
  }

  togglePlacing(): void {
    this.isPlacing.value = !this.isPlacing.value;
    if (this.isPlacing.value) this.show(this.placings.flatMap(({ to }) => to ?? []));
  }

  offered(verb: string): Choice | undefined {
    return this.view.choices.find((choice) => choice.verb === verb);
  }

  protected subscribe(): (() => void)[] {
    const question = computed(() => `${this.view.turn} ${this.view.question}`);
    const looking = computed(() => this.view.look_timer !== undefined && this.maySpot);
    this.showOwnLands();
    return [
      question.subscribe(() => {
        this.select(null);
        this.isSpotting.value = false;
      }),
      looking.subscribe((now) => {
        if (now || this.session.isReplay) this.isSpotting.value = now;
      }),
      effect(() => {
        const asked = this.asking.flatMap(({ at, to }) => to ?? at ?? []);
        const [entry, isPlaying] = [this.playingEntry, this.playback.playing.value];
        untracked(() => this.follow(asked, entry, isPlaying));
      }),
    ];
  }

  /** Keeps in sight the places that are asked about, and what is being played out. */
  private follow(asked: Hex[], entry: Entry | undefined, isPlaying: boolean): void {
    const { camera, seat } = this;
    if (this.isVast && seat) {
      const own = entry?.moves?.filter(({ id }) => ownerOf(id) === seat).map(({ to }) => to) ?? [];
      this.show([...asked, ...own]);
    }
    // A small screen would dart about after each event, so it shows the whole map.
    else if (isPlaying && camera.isSmall) camera.fit();
    else this.show(asked.concat(entry?.moves?.map(({ to }) => to) ?? entry?.hex ?? []));
  }

  private show(places: Hex[]): void {
    this.camera.show(places.map(this.centre));
  }

  /** On a map too vast to be read whole. */
  showOwnLands(): void {
    if (this.isVast && this.seat) this.show(homelands(this.scenario, this.playback.view.peek(), this.seat));
  }

  select(id: GroupId | null): void {
    if (!id && this.selected.peek() && this.camera.isSmall && !this.isVast) this.camera.fit();
    batch(() => {
      this.asked.value = null;
      this.selected.value = id;
      this.drawing.value = this.isPlacing.value = false;
      this.inspected.value = null;
    });
    this.explained = undefined;
    this.session.dismissRefusal(id !== null);
    const group = groupOf(this.playback.view.peek(), id);
    if (group)
      this.show(
        this.isVast ? [group.hex, ...group.paths.flatMap(({ hexes }) => hexes)] : [group.hex, ...reachOf(group)],
      );
  }

  /** Taps may come faster than replies, so each waits its turn, and only then works out its actions. */
  post(actions: () => string[]): Promise<boolean> {
    const posted = this.posts.then(() => this.session.act(...actions()));
    this.posts = posted;
    return posted;
  }

  /** A choice that has a warning waits for `confirm`. */
  async choose(choice: Choice): Promise<void> {
    if (this.choosing) return;
    // An order that is still on its way counts.
    await this.posts;
    if (warningOf(choice, this.scenario, this.own)) this.asked.value = { choice, seen: this.session.picture.peek() };
    else await this.confirm(choice);
  }

  /** One at a time, and never for a later question than the one on show. */
  async confirm({ action, verb }: Choice): Promise<void> {
    if (this.choosing) return;
    this.choosing = true;
    this.asked.value = this.hoveredChoice.value = null;
    const posted = this.posts.then(() => this.session.confirm(action));
    this.posts = posted;
    if ((await posted) && (verb === "spot" || verb === "stop")) this.isSpotting.value = verb === "spot";
    if (verb === "deploy") this.select(this.selected.peek());
    this.choosing = false;
  }

  cancel(): void {
    this.asked.value = null;
  }

  /** Carries out the computer's plan as far as its first choice that has a warning, which waits for `confirm`. */
  async followAdvice(actions: string[]): Promise<void> {
    for (const action of actions) {
      const { view } = this.session.picture.peek();
      const choice = view.choices.find((each) => each.action === action);
      if (choice && warningOf(choice, this.scenario, this.own)) return this.choose(choice);
      if (!(await this.post(() => [action]))) return;
    }
  }

  async delegate(): Promise<void> {
    const { session } = this;
    await this.post(() => []);
    // Left to itself, the referee would withdraw without asking.
    if (session.picture.peek().view.question === "withdrawal") await this.followAdvice(await session.hint());
    else if (await session.delegate()) this.select(null);
  }

  /** Sends the selected group to that hex, or says why it cannot go. */
  async march(hex: Hex): Promise<void> {
    const [id, drawing] = [this.selected.peek(), this.drawing.peek()];
    const group = groupOf(this.view, id);
    if (!group) return;
    const voyage = group.voyages.find(({ port }) => port === hex);
    if (!reachOf(group).includes(hex)) return this.explain(group, hex, voyage?.refusal);
    this.explained = undefined;
    this.drawing.value = true;
    await this.post(() => {
      const now = groupOf(this.view, id) ?? group;
      const route = routeTo(now, hex, drawing);
      if (route) return route.hexes.join() === now.path.join() ? [] : [route.action];
      return voyage && now.voyage !== hex ? [voyage.action] : [];
    });
  }

  async hold({ id }: Group): Promise<void> {
    if (await this.post(() => [`hold ${id}`])) this.select(null);
  }

  /** Marks an element for a split, or unmarks it. Marks in any other group are dropped. */
  pick(element: ElementId): Promise<boolean> {
    return this.post(() =>
      (this.own?.groups ?? []).flatMap(({ elements }) => {
        const tapped = elements.find(({ id }) => id === element);
        if (tapped) return [`${tapped.picked ? "unpick" : "pick"} ${element}`];
        return elements.filter(({ picked }) => picked).map(({ id }) => `unpick ${id}`);
      }),
    );
  }

  /** The new group is then selected. */
  async split({ elements }: Group): Promise<void> {
    const leaver = elements.find(({ picked }) => picked)?.id;
    if (!(await this.post(() => ["split"]))) return;
    this.select(this.own?.groups.find((group) => group.elements.some(({ id }) => id === leaver))?.id ?? null);
  }

  /** Selects the next group, one without an order if there is any. */
  selectNext(): void {
    const groups = this.own?.groups ?? [];
    const from = groups.findIndex(({ id }) => id === this.selected.peek()) + 1;
    const round = [...groups.slice(from), ...groups.slice(0, from)].filter(({ id }) => id !== this.selected.peek());
    const group = round.find(({ ordered }) => !ordered) ?? round[0];
    if (!group) return;
    this.select(group.id);
    this.pointed.value = group.hex;
  }

  isKnown(id: GroupId): boolean {
    return ownerOf(id) in this.view.forces;
  }

  replay(): void {
    const log = this.session.log.peek();
    const [first] = latestExecution(log);
    if (!first) return;
    this.select(null);
    this.playback.replay(rewound(this.session.picture.peek().view, this.scenario, log, first), first.n - 1);
  }

  /** The entry that is being played out, even in a replay of one from before this visit. */
  get playingEntry(): Entry | undefined {
    return this.playback.playing.value ? this.session.log.value[this.playback.shown.value - 1] : undefined;
  }

  private async explain({ id }: Group, hex: Hex, known: ApiError | null | undefined): Promise<void> {
    this.explained = hex;
    try {
      const why = known ?? (await this.session.request<Preview>(`/preview?piece=${id},${hex}`)).refusal;
      if (this.explained === hex) this.session.refusal.value = why && new Refusal(422, why);
    } catch (error) {
      if (this.explained === hex) this.session.refusal.value = asRefusal(error);
    }
  }
}
