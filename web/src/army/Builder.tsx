/** The editor of one army list, for any game that has them. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { useTask } from "../shell/hooks";
import { CurrentGame, ErrorMessage } from "../shell/RuleBook";
import type { BuilderProps, Content, Row } from "../studio/wire";
import { placed, useChecking, type Remark } from "./checking";
import { csvOf, saveCsv } from "./csv";
import { useHistory } from "./history";
import { Bulletin, listIn, LoadButton, newsOfLoading, Paste, type News } from "./Loading";
import { myArmies, ownFigures } from "./mine";
import { Remarks } from "./Remarks";
import { loadedRows, totalOf, withCells, withOneMore } from "./rows";
import { Stock } from "./Stock";
import { Tally, Unchecked } from "./Tally";
import { Unit } from "./Unit";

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
  const { armoury, scenario, rows, check, side, profilesOnly = false } = props;
  const { words } = armoury;
  const game = useContext(CurrentGame);
  const history = useHistory(props);
  const open = useSignal<number | null>(null);
  const news = useSignal<News | null>(null);
  const isPasting = useSignal(false);
  // A phone has room for only one of the two.
  const pane = useSignal<"list" | "stock">(rows.length > 0 || profilesOnly || props.file ? "list" : "stock");
  const loading = useTask();

  const checking = useChecking(csvOf(armoury, rows), check, scenario);
  // While a change is being checked, the last remarks keep their places, so that nothing moves under the thumb.
  const said = useRef<{ byRow: Remark[][]; general: Remark[] }>({ byRow: [], general: [] });
  if (checking.isFresh && checking.checked) said.current = placed(checking.checked, rows);
  else if (checking.error) said.current = { byRow: [], general: [] };
  else if (said.current.byRow.length !== rows.length) said.current = { ...said.current, byRow: [] };
  const { byRow, general } = said.current;
  const faulty = byRow.flatMap((remarks, index) => (remarks.some(({ level }) => level !== "note") ? index : []));
  const isAllowed = checking.isFresh && checking.checked?.ok === true && faulty.length === 0;

  // Such news goes in the foot, which is in sight however far down the list is.
  const isBrief = news.value?.remarks.length === 0;

  const edit = (changed: Row[], topic?: string) => {
    history.change(changed, { topic });
    // Its Undo would now take back something else.
    if (news.value) news.value = isBrief ? null : { ...news.value, canUndo: false };
  };
  const replace = (changed: Row[], told: News, title?: string) => {
    history.change(changed, { title });
    said.current = { byRow: [], general: [] };
    [open.value, news.value, pane.value, isPasting.value] = [null, told, "list", false];
  };
  const undo = () => {
    history.undo();
    [open.value, news.value] = [null, null];
  };
  const show = (index: number) => ([open.value, pane.value] = [index, "list"]);
  const append = (row: Row) => {
    edit([...rows, withCells(row, { count: profilesOnly ? "" : "1" })]);
    show(rows.length);
  };
  const copy = (row: Row) =>
    append({ ...armoury.speltOut(scenario, row), name: `${armoury.nameOf(scenario, row)} (copy)` });
  const remove = (index: number, name: string) =>
    replace(
      rows.filter((_, other) => other !== index),
      { text: `Removed ${name || "a row"}.`, remarks: [], canUndo: true },
    );
  const load = async (list: Content, file?: string) => {
    const checked = await check(list, file);
    const told = newsOfLoading(checked, file ?? "what was pasted");
    if (told.canUndo) replace(loadedRows(armoury, checked, !profilesOnly), told, file?.replace(/\.\w+$/, ""));
    else news.value = told;
  };
  const loadFile = (file: File) => loading.run(async () => load(await listIn(file), file.name));
  useEffect(() => {
    if (props.file) loadFile(props.file);
  }, [props.file]);

  const ready = profilesOnly ? [] : armoury.readyArmies(scenario);
  const stock = {
    ...{ armoury, scenario, side, rows },
    onPick: (pick: Row) => edit(withOneMore(armoury, scenario, rows, pick)),
    onCopy: armoury.ownFigure && copy,
  };
  const whole = rows.map((row) => armoury.speltOut(scenario, row));
  const bulletin = news.value && <Bulletin news={news.value} onUndo={undo} onDismiss={() => (news.value = null)} />;
  return (
    <div class={`builder showing-${pane.value}`} data-checked={checking.isFresh}>
      <div class="row builder-tools">
        {ready.length > 0 && (
          <select
            aria-label="Start from a ready army"
            value=""
            onChange={({ currentTarget }) => {
              const army = ready[currentTarget.selectedIndex - 1];
              if (army) replace(army.rows, { text: `Started from ${army.name}.`, remarks: [], canUndo: true });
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
        <button disabled={rows.length === 0} onClick={() => saveCsv(props.name, csvOf(armoury, whole))}>
          Save as CSV
        </button>
        <button data-repeats disabled={!history.canUndo} onClick={undo}>
          <Glyph name="undo" /> Undo
        </button>
      </div>
      {isPasting.value && (
        <Paste
          layout={armoury}
          names={armoury
            .stock(scenario)
            .slice(-2)
            .map((row) => armoury.nameOf(scenario, row))}
          onRead={(text) => loading.run(() => load(text))}
        />
      )}
      <ErrorMessage refusal={loading.error} />
      {!isBrief && bulletin}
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
          <section aria-label={profilesOnly ? words.stock : "The list"}>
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
                <Unit
                  key={index}
                  {...{ armoury, scenario, row, side }}
                  isCounted={!profilesOnly}
                  remarks={byRow[index] ?? []}
                  isOpen={open.value === index}
                  onOpen={(isOpen) => (open.value = isOpen ? index : null)}
                  onChange={(changed) =>
                    edit(
                      rows.map((old, at) => (at === index ? changed : old)),
                      `row ${index}`,
                    )
                  }
                  onCopy={() => copy(row)}
                  onRemove={() => remove(index, armoury.nameOf(scenario, row))}
                />
              ))}
            </ul>
          </section>
          {armoury.ownFigure && (
            <button class="own-figure" onClick={() => append(armoury.ownFigure ?? {})}>
              <Glyph name="plus" /> Add a {words.figure} of my own
            </button>
          )}
        </div>
        {!profilesOnly && (
          <div class="stock-pane">
            <Stock
              {...stock}
              title={`My own ${words.figure}s`}
              picks={ownFigures(armoury, scenario, myArmies.of(game), whole)}
            />
            <Stock {...stock} title={words.stock} picks={armoury.stock(scenario)} />
          </div>
        )}
      </div>
      <div class="builder-foot">
        {isBrief && bulletin}
        <Unchecked checking={checking} />
        {rows.length > 0 && !profilesOnly && <Remarks remarks={general} />}
        {faulty.includes(open.value ?? -1) && (
          <div class="of-open-row">
            <Remarks remarks={byRow[open.value ?? -1]?.filter(({ level }) => level !== "note") ?? []} />
          </div>
        )}
        {faulty.length > 0 && !faulty.includes(open.value ?? -1) && (
          <button class="mend" onClick={() => show(faulty[0] ?? 0)}>
            {faulty.length > 1 ? `${faulty.length} rows need` : "A row needs"} mending: show me
          </button>
        )}
        {!profilesOnly && (
          <div class="reckoning">
            <Tally {...{ words, checking, isAllowed }} total={totalOf(armoury, scenario, rows)} />
            {props.action?.(isAllowed)}
          </div>
        )}
      </div>
    </div>
  );
}
