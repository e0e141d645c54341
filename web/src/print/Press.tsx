/** A scenario's kit: the choices on one side, and the pages on the other. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { SparingInk } from "../art/Land";
import { isLocalLink } from "../net/links";
import { Questions, type Changes } from "../shell/Settings";
import { Switch } from "../shell/Switch";
import type { Billing } from "../wire";
import { capital, counted } from "../words";
import { armiesInPlay, armyQuestions } from "./armies";
import { copiesOf, MOST_COPIES, MOST_PAGES, pageCount, paper, SIZES, sizes, sparing, type Copies } from "./choices";
import { Amount, PartFields, SizeFields } from "./Fields";
import { laidOut, type Kit, type LaidOut } from "./kit";
import { inBothUnits, PAPERS, type PaperName } from "./paper";
import { Preview } from "./Preview";
import { holderOf, seatCards, type Card } from "./SeatCards";

const LOOKS = ["Side by side", "One at a time"] as const;

export interface Subject {
  scenario: Billing & { game: string; seats: string[] };
  /** In the kit of a game. */
  view?: unknown;
  /** Where this browser is the game's host. */
  cards?: Card[] | undefined;
}

function CardNotes({ scenario, view, cards }: Subject) {
  if (!view)
    return <p class="aside">For a card with each seat’s QR code, start a game and print its kit from the menu.</p>;
  if (!cards) return <p class="aside">Seat cards can be printed only in the host’s browser.</p>;
  const missing = cards.filter(({ url }) => !url).map((card) => holderOf(scenario, card));
  return (
    <>
      {missing.length > 0 && (
        <p class="note">There is no card for a link that this browser does not hold: {missing.join(", ")}.</p>
      )}
      {cards.some(({ url }) => url && isLocalLink(url)) && (
        <p class="note">
          These seat cards work only on this computer. For phones in the room, start the server with{" "}
          <code>./run serve --lan</code> before you make the game.
        </p>
      )}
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

export function Press({ subject, kit, children }: { subject: Subject; kit: Kit; children?: ComponentChildren }) {
  const { scenario, view, cards } = subject;
  const changes: Changes = useSignal(armiesInPlay(scenario, view));
  const [copies, tables, look] = [useSignal<Copies>({}), useSignal(1), useSignal<(typeof LOOKS)[number]>(LOOKS[0])];
  // While the size that is typed is no good, the pages keep the last that was.
  const size = sizes.value[scenario.game] ?? kit.usual;
  const typed = useSignal(size);
  const isSize = (length: number) => length >= SIZES.least && length <= SIZES.most;
  const resize = (length: number) => {
    typed.value = length;
    if (isSize(length)) sizes.update((all) => ({ ...all, [scenario.game]: length }));
  };
  const parts = useMemo(() => {
    const settings = scenario.settings.map((each) => ({ ...each, value: changes.value[each.key] ?? each.value }));
    const all = [...(cards ? [seatCards(scenario, cards)] : []), ...kit.parts({ ...scenario, settings }, view)];
    return all
      .map((part) => laidOut(part, { paper: paper.value, size, scale: size / kit.across }))
      .filter(({ pages, refusal }) => pages.length > 0 || refusal);
  }, [scenario, changes.value, paper.value, size]);
  const total = pageCount(parts, copies.value, tables.value);
  const refusal = isSize(typed.value)
    ? whyNot(parts, copies.value, total)
    : `A ${kit.cell} can be from ${inBothUnits(SIZES.least)} to ${inBothUnits(SIZES.most)}.`;
  const questions = armyQuestions(scenario, scenario.seats);
  return (
    <main class="press">
      <div class="kit-form">
        <div class="stack">
          <h2>{scenario.title}</h2>
          {children}
          <div class="fields">
            <label>
              Paper
              <select
                value={paper.value}
                onChange={({ currentTarget }) => paper.update(() => currentTarget.value as PaperName)}
              >
                {Object.entries(PAPERS).map(([id, { name }]) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            <label>
              Tables, each with a kit
              <Amount value={tables.value} most={MOST_COPIES} onChange={(count) => (tables.value = count)} />
            </label>
          </div>
          <SizeFields cell={kit.cell} size={typed.value} onChange={resize} />
          <label class="check">
            <input type="checkbox" checked={sparing.value} onChange={() => sparing.update((on) => !on)} />
            Save ink: a pale map on white
          </label>
          {questions.length > 0 && <Questions {...{ questions, scenario, changes }} />}
          <PartFields parts={parts} copies={copies} />
          <CardNotes {...subject} />
        </div>
        <div class="kit-total">
          {refusal && (
            <p class="why" role="alert">
              {refusal}
            </p>
          )}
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
        <SparingInk.Provider value={sparing.value}>
          {/* A map's pages are copied from its drawing when they are rendered, so new ink needs new pages. */}
          <Preview
            key={sparing.value}
            parts={parts}
            copies={total > MOST_PAGES ? onceEach(copies.value) : copies.value}
            tables={total > MOST_PAGES ? 1 : tables.value}
            paper={paper.value}
            small={look.value === LOOKS[0]}
            title={scenario.title}
            scale={`${capital(kit.cell)}: ${inBothUnits(size)}.`}
          />
        </SparingInk.Provider>
      </div>
    </main>
  );
}

/** The browser's own Print cannot be refused, so it gets no more than it can manage. */
function onceEach(copies: Copies): Copies {
  return Object.fromEntries(Object.entries(copies).map(([id, count]) => [id, Math.min(count, 1)]));
}
