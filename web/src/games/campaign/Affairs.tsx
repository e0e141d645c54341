/** What the mechanics show and offer: treasury, diplomacy, sieges and the rest. All are drawn alike, and none is known. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { RuleLink } from "../../ui/RuleBook";
import { Toggles } from "../../ui/Switch";
import { sectionsOf, type Section } from "./affairSections";
import "./affairs.css";
import type { UiProps } from "./controller";
import { Badge } from "./nations";
import { profileOf, TroopChip, unitOf } from "./Troops";
import type { Affair, AffairOption, AffairRow, GroupId, Hex } from "./wire";

/** Each tap of these counts, as on a stepper. */
const REPEATING = /^(?:un)?buy (\S+)/;
/** With more rows than this, an affair folds by place or nation. */
const MOST_UNFOLDED = 12;
/** Further tiles have only a title, unless they need attention. */
const FULL_TILES = 4;

function Row({ ui, row, heading }: UiProps & { row: AffairRow; heading?: string | undefined }) {
  const { label, text, nation, options } = row;
  const tried = useSignal<string | undefined>(undefined);
  const why = options.find(({ action }) => action === tried.value)?.refusal;
  const press = ({ action, chosen, refusal }: AffairOption) => {
    tried.value = refusal && action;
    if (!chosen && !refusal) void ui.post(() => [action]);
  };
  const onSale = REPEATING.exec(options[0]?.action ?? "")?.[1];
  const ware = onSale && !ui.scenario.bare_points ? unitOf(ui.scenario, onSale) : undefined;
  const isPickOne = options.some(({ chosen }) => chosen);
  const shown = ui.session.isReplay ? options.filter(({ chosen }) => chosen) : options;
  return (
    <li class="affair-row">
      {ware && <TroopChip scenario={ui.scenario} nation={ui.seat ?? ""} type={ware.id} />}
      <p>
        {nation && !heading && <Badge scenario={ui.scenario} nation={nation} />}{" "}
        {label !== heading && <strong>{label}</strong>} {ware && <small>{profileOf(ui.scenario, ware)}</small>}
        {text && <span>{text}</span>}
      </p>
      {shown.length > 0 && (
        <div class={isPickOne ? "switch" : undefined} role="group" aria-label={label}>
          {shown.map((option) => (
            <button
              key={option.action}
              data-action={option.action}
              data-repeats={REPEATING.test(option.action) || undefined}
              aria-pressed={isPickOne ? option.chosen === true : undefined}
              aria-disabled={option.refusal && true}
              title={option.refusal?.message}
              onClick={() => press(option)}
            >
              {option.label}
            </button>
          ))}
        </div>
      )}
      {why && (
        <p class="why" role="alert">
          {why.message} <RuleLink rule={why.rule} />
        </p>
      )}
    </li>
  );
}

function Rows({ ui, rows, heading }: UiProps & { rows: AffairRow[]; heading?: string | undefined }) {
  return (
    <ul>
      {rows.map((row, at) => (
        <Row key={at} ui={ui} row={row} heading={heading} />
      ))}
    </ul>
  );
}

function Part({ ui, section, isFolded }: UiProps & { section: Section; isFolded: boolean }) {
  const { heading, nation, rows } = section;
  // What is answered does not fold away under the finger.
  const wasOpen = useRef(!isFolded).current;
  if (!heading) return <Rows ui={ui} rows={rows} />;
  return (
    <details class="affair-part" open={wasOpen}>
      <summary>
        {nation && <Badge scenario={ui.scenario} nation={nation} />} {heading}{" "}
        {nation && <small>{rows[0]?.text}</small>}
      </summary>
      <Rows ui={ui} rows={rows} heading={heading} />
    </details>
  );
}

function AffairPage({ ui, affair: { rule, summary, alerts = [], rows } }: UiProps & { affair: Affair }) {
  const sections = sectionsOf(ui.scenario, rows);
  // Many house rules may share a number, and their rows say what they do.
  const [explained, other] = ui.scenario.rule_book.filter((each) => each.rule === rule);
  const firstPlace = sections.find(({ heading, nation }) => heading && !nation);
  const isFolded = (section: Section) =>
    rows.length > MOST_UNFOLDED &&
    section !== firstPlace &&
    !alerts.some((alert) => alert.includes(section.heading ?? ""));
  return (
    <>
      <p class="affair-summary" role="status">
        {summary} <RuleLink rule={rule} />
      </p>
      <div>
        {sections.map((section) => (
          <Part key={section.key} ui={ui} section={section} isFolded={isFolded(section)} />
        ))}
      </div>
      {explained && !other && (
        <p class="aside">
          <b>{explained.title}.</b> {explained.text}
        </p>
      )}
    </>
  );
}

/** A tile for each affair, those that need attention first, which opens it. */
export function Affairs({ ui }: UiProps) {
  const { affairs } = ui.view;
  const opened = useSignal<string | undefined>(undefined);
  const open = affairs.find(({ id }) => id === opened.value);
  if (affairs.length === 0) return null;
  const isDue = ({ alerts }: Affair) => Number(Boolean(alerts?.length));
  return (
    <>
      <div class="affair-tiles" role="group" aria-label="Affairs">
        {[...affairs]
          .sort((one, other) => isDue(other) - isDue(one))
          .map(({ id, title, summary, alerts = [] }, at) => (
            <button
              key={id}
              class={alerts.length > 0 ? "due" : at >= FULL_TILES ? "brief" : undefined}
              title={[...alerts, summary].join(". ")}
              onClick={() => (opened.value = id)}
            >
              <span>
                {title} {alerts.length > 0 && <b>{alerts.length > 1 ? alerts.length : "!"}</b>}
              </span>
              <small>{alerts[0] ?? summary}</small>
            </button>
          ))}
      </div>
      {open && (
        <Dialog title={open.title} wide onClose={() => (opened.value = undefined)}>
          <div class="affair">
            {affairs.length > 1 && (
              <Toggles
                label="Affairs"
                value={open.id}
                options={affairs.map(({ id, title }) => [id, title])}
                onChange={(id) => (opened.value = id)}
              />
            )}
            <AffairPage key={open.id} ui={ui} affair={open} />
            <div class="sticky-foot">
              <ErrorMessage refusal={ui.session.refusal.value} />
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Excerpts({ ui, about }: UiProps & { about: (row: AffairRow) => boolean }) {
  return ui.view.affairs.map(({ id, title, summary, rows }) => {
    const some = rows.filter(about);
    const [only, second] = some;
    if (!only) return null;
    // In its own card, a group need not be named.
    if (only.group && !second) return <Rows key={id} ui={ui} rows={[{ ...only, label: title }]} />;
    return !second ? (
      <Rows key={id} ui={ui} rows={some} />
    ) : (
      <details key={id} class="fold">
        <summary>
          {title} <small>{summary}</small>
        </summary>
        <Rows ui={ui} rows={some} />
      </details>
    );
  });
}

export function GroupAffairs({ ui, group }: UiProps & { group: GroupId }) {
  return <Excerpts ui={ui} about={(row) => row.group === group} />;
}

/** A `plain` note cannot be pressed, so it has only what is no offer. */
export function PlaceAffairs({ ui, hex, plain = false }: UiProps & { hex: Hex; plain?: boolean }) {
  if (!plain) return <Excerpts ui={ui} about={(row) => row.hex === hex && !row.group} />;
  // The map's own marks are in the note already.
  if (ui.view.marks.some((mark) => mark.hex === hex)) return null;
  const rows = ui.view.affairs.flatMap(({ rows }) => rows);
  return rows
    .filter((row) => row.hex === hex && !row.group && row.options.length === 0)
    .map(({ label, text }, at) => (
      <p key={at}>
        <b>{label}</b> {text}
      </p>
    ));
}
