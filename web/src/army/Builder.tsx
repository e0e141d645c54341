/** The editor of one army list, for any game that has them. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useTask } from "../ui/hooks";
import { CurrentGame } from "../ui/RuleBook";
import type { BuilderProps, Content, Row } from "../drafts/wire";
import { findingsByRow, useArmyCheck, type ArmyFinding } from "./armyCheck";
import { csvOf, saveCsv } from "./csv";
import { useHistory } from "./history";
import { NoticeBar, readListFile, LoadButton, importNotice, PasteForm, type Notice } from "./ListImport";
import { armyStore, ownFigures } from "./armyStore";
import { ArmyFindings } from "./ArmyFindings";
import { loadedRows, totalOf, withCells, withOneMore } from "./rows";
import { UnitPicker } from "./UnitPicker";
import { PointsSummary, CheckError } from "./PointsSummary";
import { UnitRow } from "./UnitRow";

interface Props extends Omit<BuilderProps, "onChange"> {
  /** A whole new list comes with the name of its source. */
  onChange: (rows: Row[], title?: string) => void;
  /** Whose counters to draw. */
  side?: string | undefined;
  /** A file to begin by loading. */
  file?: File | undefined;
  /** What to do with the list, beside its points. */
  action?: (isAllowed: boolean) => ComponentChildren;
}

export function Builder(props: Props) {
  const { armyClient, scenario, rows, check, side, profilesOnly = false } = props;
  const { words } = armyClient;
  const game = useContext(CurrentGame);
  const history = useHistory(props);
  const open = useSignal<number | null>(null);
  const notice = useSignal<Notice | null>(null);
  const isPasting = useSignal(false);
  // A phone has room for only one of the two.
  const pane = useSignal<"list" | "stock">(rows.length > 0 || profilesOnly || props.file ? "list" : "stock");
  const loading = useTask();

  const armyCheck = useArmyCheck(csvOf(armyClient, rows), check, scenario);
  // While a change is being checked, the last remarks keep their places, so that nothing moves under the thumb.
  const shownFindings = useRef<{ byRow: ArmyFinding[][]; general: ArmyFinding[] }>({ byRow: [], general: [] });
  if (armyCheck.isFresh && armyCheck.checked) shownFindings.current = findingsByRow(armyCheck.checked, rows);
  else if (armyCheck.error) shownFindings.current = { byRow: [], general: [] };
  else if (shownFindings.current.byRow.length !== rows.length)
    shownFindings.current = { ...shownFindings.current, byRow: [] };
  const { byRow, general } = shownFindings.current;
  const faulty = byRow.flatMap((remarks, index) => (remarks.some(({ level }) => level !== "note") ? index : []));
  const isAllowed = armyCheck.isFresh && armyCheck.checked?.ok === true && faulty.length === 0;

  // Such news goes in the foot, which is in sight however far down the list is.
  const isBrief = notice.value?.findings.length === 0;

  const edit = (changed: Row[], topic?: string) => {
    history.change(changed, { topic });
    // Its Undo would now take back something else.
    if (notice.value) notice.value = isBrief ? null : { ...notice.value, canUndo: false };
  };
  const replace = (changed: Row[], message: Notice, title?: string) => {
    history.change(changed, { title });
    shownFindings.current = { byRow: [], general: [] };
    [open.value, notice.value, pane.value, isPasting.value] = [null, message, "list", false];
  };
  const undo = () => {
    history.undo();
    [open.value, notice.value] = [null, null];
  };
  const show = (index: number) => ([open.value, pane.value] = [index, "list"]);
  const append = (row: Row) => {
    edit([...rows, withCells(row, { count: profilesOnly ? "" : "1" })]);
    show(rows.length);
  };
  const copy = (row: Row) =>
    append({ ...armyClient.expanded(scenario, row), name: `${armyClient.nameOf(scenario, row)} (copy)` });
  const remove = (index: number, name: string) =>
    replace(
      rows.filter((_, other) => other !== index),
      { text: `Removed ${name || "a row"}.`, findings: [], canUndo: true },
    );
  const load = async (list: Content, file?: string) => {
    const checked = await check(list, file);
    const message = importNotice(checked, file ?? "what was pasted");
    if (message.canUndo) replace(loadedRows(armyClient, checked, !profilesOnly), message, file?.replace(/\.\w+$/, ""));
    else notice.value = message;
  };
  const loadFile = (file: File) => loading.run(async () => load(await readListFile(file), file.name));
  useEffect(() => {
    if (props.file) loadFile(props.file);
  }, [props.file]);

  const ready = profilesOnly ? [] : armyClient.readyArmies(scenario);
  const picker = {
    ...{ armyClient, scenario, side, rows },
    onPick: (pick: Row) => edit(withOneMore(armyClient, scenario, rows, pick)),
    onCopy: armyClient.ownFigure && copy,
  };
  const whole = rows.map((row) => armyClient.expanded(scenario, row));
  const noticeBar = notice.value && (
    <NoticeBar notice={notice.value} onUndo={undo} onDismiss={() => (notice.value = null)} />
  );
  return (
    <div class={`builder showing-${pane.value}`} data-checked={armyCheck.isFresh}>
      <div class="row builder-tools">
        {ready.length > 0 && (
          <select
            aria-label="Start from a ready army"
            value=""
            onChange={({ currentTarget }) => {
              const army = ready[currentTarget.selectedIndex - 1];
              if (army) replace(army.rows, { text: `Started from ${army.name}.`, findings: [], canUndo: true });
            }}
          >
            <option value="">Start from…</option>
            {ready.map(({ id, name }) => (
              <option key={id}>{name}</option>
            ))}
          </select>
        )}
        <LoadButton onPick={loadFile} />
        <button aria-expanded={isPasting.value} onClick={() => (isPasting.value = !isPasting.value)}>
          Paste a list
        </button>
        <button disabled={rows.length === 0} onClick={() => saveCsv(props.name, csvOf(armyClient, whole))}>
          Save as CSV
        </button>
        <button data-repeats disabled={!history.canUndo} onClick={undo}>
          <Glyph name="undo" /> Undo
        </button>
      </div>
      {isPasting.value && (
        <PasteForm
          layout={armyClient}
          names={armyClient
            .catalogue(scenario)
            .slice(-2)
            .map((row) => armyClient.nameOf(scenario, row))}
          onRead={(text) => loading.run(() => load(text))}
        />
      )}
      <ErrorMessage refusal={loading.error} />
      {!isBrief && noticeBar}
      {!profilesOnly && (
        <div class="row switch" role="group" aria-label="Show">
          <button aria-pressed={pane.value === "list"} onClick={() => (pane.value = "list")}>
            The list
          </button>
          <button aria-pressed={pane.value === "stock"} onClick={() => (pane.value = "stock")}>
            Pick {words.figure}s
          </button>
        </div>
      )}
      <div class={profilesOnly ? "panes alone" : "panes"}>
        <div class="list-pane">
          <section aria-label={profilesOnly ? words.catalogue : "The list"}>
            {!profilesOnly && <h3>The list</h3>}
            {rows.length === 0 && (
              <p class="aside">
                {profilesOnly
                  ? "There are none yet."
                  : `Nothing yet. Pick ${words.figure}s, start from a ready army, or load a list.`}
              </p>
            )}
            <ul>
              {rows.map((row, index) => (
                <UnitRow
                  key={index}
                  {...{ armyClient, scenario, row, side }}
                  isCounted={!profilesOnly}
                  findings={byRow[index] ?? []}
                  isOpen={open.value === index}
                  onOpen={(isOpen) => (open.value = isOpen ? index : null)}
                  onChange={(changed) =>
                    edit(
                      rows.map((old, at) => (at === index ? changed : old)),
                      `row ${index}`,
                    )
                  }
                  onCopy={() => copy(row)}
                  onRemove={() => remove(index, armyClient.nameOf(scenario, row))}
                />
              ))}
            </ul>
          </section>
          {armyClient.ownFigure && (
            <button class="own-figure" onClick={() => append(armyClient.ownFigure ?? {})}>
              <Glyph name="plus" /> Add a {words.figure} of my own
            </button>
          )}
        </div>
        {!profilesOnly && (
          <div class="stock-pane">
            <UnitPicker
              {...picker}
              title={`My own ${words.figure}s`}
              picks={ownFigures(armyClient, scenario, armyStore.of(game), whole)}
            />
            <UnitPicker {...picker} title={words.catalogue} picks={armyClient.catalogue(scenario)} />
          </div>
        )}
      </div>
      <div class="builder-foot">
        {isBrief && noticeBar}
        <CheckError armyCheck={armyCheck} />
        {rows.length > 0 && !profilesOnly && <ArmyFindings findings={general} />}
        {faulty.includes(open.value ?? -1) && (
          <div class="of-open-row">
            <ArmyFindings findings={byRow[open.value ?? -1]?.filter(({ level }) => level !== "note") ?? []} />
          </div>
        )}
        {faulty.length > 0 && !faulty.includes(open.value ?? -1) && (
          <button class="mend" onClick={() => show(faulty[0] ?? 0)}>
            {faulty.length > 1 ? `${faulty.length} rows need` : "A row needs"} mending: show me
          </button>
        )}
        {!profilesOnly && (
          <div class="reckoning">
            <PointsSummary {...{ words, armyCheck, isAllowed }} total={totalOf(armyClient, scenario, rows)} />
            {props.action?.(isAllowed)}
          </div>
        )}
      </div>
    </div>
  );
}
