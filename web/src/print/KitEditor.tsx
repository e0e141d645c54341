/** A scenario's kit: the choices on one side, and the pages on the other. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { withSavedArmies } from "../army/armyAnswers";
import { Glyph } from "../art/Glyph";
import { SaveInk } from "../art/Land";
import { ROUTES } from "../net/links";
import { serverState } from "../net/server";
import { transport } from "../net/transport";
import { LocalLinksNote } from "../organiser/LocalLinksNote";
import type { GameClient } from "../shell/game";
import { Alert } from "../ui/ErrorMessage";
import { Checkbox, Select } from "../ui/Fields";
import { Questions, type Changes } from "../ui/Settings";
import { Switch } from "../ui/Switch";
import { capital, counted } from "../words";
import { armiesInPlay, armyQuestions } from "./armies";
import { copiesOf, MOST_COPIES, MOST_PAGES, pageCount, paper, savesInk, sizes, SIZES, type Copies } from "./choices";
import { NumberField, PartFields, SizeFields } from "./Fields";
import { laidOut, type LaidOut } from "./kit";
import { useOwnArmies } from "./ownArmies";
import { inBothUnits, PAPERS, type PaperName } from "./paper";
import { Preview } from "./Preview";
import { holderOf, seatCards } from "./SeatCards";
import { withSettings } from "./settings";
import type { KitSource } from "./source";

const PAPER_NAMES = Object.entries(PAPERS).map(([id, { name }]) => [id as PaperName, name] as const);
const LOOKS = ["Side by side", "One at a time"] as const;

function CardNotes({ scenario, game }: KitSource) {
  if (transport.inBrowser)
    return (
      <p class="aside">Cards with each seat’s QR code need a server: see “Play with friends” on the front page.</p>
    );
  if (!game)
    return <p class="aside">For a card with each seat’s QR code, start a game and print its kit as the host.</p>;
  const { cards, host } = game;
  if (!cards) {
    return (
      <p class="aside">
        Seat cards open every side’s secrets, so they are only in{" "}
        {host ? <a href={ROUTES.gameKit.hash(host)}>the host’s kit</a> : "the host’s kit"}.
      </p>
    );
  }
  const missing = cards.filter(({ url }) => !url).map((card) => holderOf(scenario, card));
  return (
    <>
      {missing.length > 0 && (
        <p class="note">There is no card for a link that this browser does not hold: {missing.join(", ")}.</p>
      )}
      <LocalLinksNote urls={cards.map(({ url }) => url)} what="seat cards" />
    </>
  );
}

function whyNot(parts: LaidOut[], copies: Copies, total: number): string | undefined {
  const unfit = parts.find(({ part, refusal }) => refusal && copiesOf(copies, part) > 0);
  if (unfit) return `Choose a smaller size, or leave out “${unfit.part.name}”.`;
  if (total === 0) return "Choose a part to print.";
  if (total > MOST_PAGES)
    return `A browser can manage ${MOST_PAGES} pages at once. Print one table’s kit, and ask the printer for copies.`;
  return undefined;
}

export function KitEditor({
  source,
  client,
  back,
}: {
  source: KitSource;
  client: GameClient;
  back: ComponentChildren;
}) {
  const [{ kit }, { view, cards } = {}] = [client, source.game];
  const changes: Changes = useSignal(armiesInPlay(source.scenario, view));
  const { scenario, ...own } = useOwnArmies(source, client, Object.values(changes.value));
  const [copies, tables, look] = [useSignal<Copies>({}), useSignal(1), useSignal<(typeof LOOKS)[number]>(LOOKS[0])];
  // While the size that is typed is no good, the pages keep the last that was.
  const size = sizes.value[scenario.game] ?? kit.usual;
  const cell = kit.cell(scenario);
  const typed = useSignal(size);
  const isSize = (length: number) => length >= SIZES.least && length <= SIZES.most;
  const resize = (length: number) => {
    typed.value = length;
    if (isSize(length)) sizes.update((all) => ({ ...all, [scenario.game]: length }));
  };
  const parts = useMemo(() => {
    const all = [
      ...(cards ? [seatCards(scenario, cards)] : []),
      ...kit.parts(withSettings(scenario, changes.value), view),
    ];
    return all
      .map((part) => laidOut(part, { paper: paper.value, size, scale: size / kit.across }))
      .filter(({ pages, refusal }) => pages.length > 0 || refusal);
  }, [scenario, changes.value, paper.value, size, serverState.value?.link_origin]);
  const total = pageCount(parts, copies.value, tables.value);
  const refusal = isSize(typed.value)
    ? (own.refusal ?? whyNot(parts, copies.value, total))
    : `A ${cell} can be from ${inBothUnits(SIZES.least)} to ${inBothUnits(SIZES.most)}.`;
  const questions = withSavedArmies(armyQuestions(source.scenario, scenario.seats), own.mine);
  return (
    <main class="kit-editor">
      <div class="kit-form">
        <div class="stack">
          <h2>{scenario.title}</h2>
          {back}
          <div class="fields">
            <label>
              Paper
              <Select value={paper.value} options={PAPER_NAMES} onChange={(name) => paper.update(() => name)} />
            </label>
            <label>
              Tables, each with a kit
              <NumberField value={tables.value} most={MOST_COPIES} onChange={(count) => (tables.value = count)} />
            </label>
          </div>
          <SizeFields cell={cell} value={typed.value} onChange={resize} />
          <Checkbox checked={savesInk.value} onChange={() => savesInk.update((on) => !on)}>
            Save ink: a pale map on white
          </Checkbox>
          {questions.length > 0 && <Questions {...{ questions, scenario, changes }} />}
          {source.game && !view && (
            <p class="note">
              The players are still choosing their armies. Pick them here, or print when they have chosen.
            </p>
          )}
          {own.warnings.map((warning) => (
            <p key={warning} class="note">
              {warning} It can be printed all the same.
            </p>
          ))}
          <PartFields parts={parts} copies={copies} />
          <CardNotes {...source} />
        </div>
        <div class="kit-total">
          {refusal && <Alert>{refusal}</Alert>}
          <p>
            <b role="status">
              {counted(total, "page")} of {PAPERS[paper.value].name}
            </b>
            <small>Print at 100%, or save as a PDF.</small>
          </p>
          <button class="primary big" disabled={refusal !== undefined} onClick={() => print()}>
            <Glyph name="printer" /> Print
          </button>
        </div>
      </div>
      <div class="kit-pages">
        <Switch label="Preview’s pages" among={LOOKS} chosen={look} />
        <SaveInk.Provider value={savesInk.value}>
          {/* A map's pages are copied from its drawing when they are rendered, so new ink needs new pages. */}
          <Preview
            key={savesInk.value}
            parts={parts}
            copies={total > MOST_PAGES ? onceEach(copies.value) : copies.value}
            tables={total > MOST_PAGES ? 1 : tables.value}
            paper={paper.value}
            small={look.value === LOOKS[0]}
            title={scenario.title}
            scale={`${capital(cell)}: ${inBothUnits(size)}.`}
          />
        </SaveInk.Provider>
      </div>
    </main>
  );
}

/** The browser's own Print cannot be refused, so it gets no more than it can manage. */
function onceEach(copies: Copies): Copies {
  return Object.fromEntries(Object.entries(copies).map(([id, count]) => [id, Math.min(count, 1)]));
}
