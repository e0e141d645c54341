/** The army builder's state, and the changes that can be made to its list. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Content, Row } from "../drafts/wire";
import { isSame } from "../storage/json";
import { useTask } from "../ui/hooks";
import { UndoStack } from "../ui/UndoStack";
import type { ScenarioInfo } from "../wire";
import { useArmyCheck, type CheckArmy } from "./armyCheck";
import type { ArmyClient } from "./armyClient";
import { importNotice, readListFile, type Notice } from "./ListImport";
import { loadedRows, withCells } from "./rows";

export interface BuilderProps {
  armyClient: ArmyClient;
  /** Gives the profiles or troop types to pick from. The list is checked again whenever this is another object. */
  scenario: ScenarioInfo;
  rows: Row[];
  /** A whole new list comes with the name of its source. */
  onChange: (rows: Row[], title?: string) => void;
  check: CheckArmy;
  /** For the name of a saved file. */
  name: string;
  /** For a scenario's list of profiles, which has no counts or limits. */
  profilesOnly?: boolean;
  /** Whose counters to draw. */
  side?: string | undefined;
  /** A file to begin by loading. */
  file?: File | undefined;
  /** What to do with the list, beside its points. */
  action?: (isAllowed: boolean) => ComponentChildren;
}

interface ListState {
  rows: Row[];
  title?: string | undefined;
}

/** The owner may hand back other rows than it was given, so only a change that follows no edit counts as foreign. */
function useUndoStack(props: BuilderProps) {
  // A file is read while the list may be changing.
  const latest = useRef(props);
  latest.current = props;
  const known = useRef({ state: { rows: props.rows }, shown: props.rows, isEdited: false }).current;
  const write = (state: ListState) => {
    [known.state, known.isEdited] = [state, true];
    latest.current.onChange(state.rows, state.title);
    // It names the army once, and not again after an undo.
    delete state.title;
  };
  const stack = useMemo(() => new UndoStack({ read: () => known.state, write }), []);
  useLayoutEffect(() => {
    if (!known.isEdited && !isSame(known.shown, props.rows)) known.state = { rows: props.rows };
    [known.shown, known.isEdited] = [props.rows, false];
    stack.sync();
  });
  return stack;
}

export function useBuilder(props: BuilderProps) {
  const { armyClient, scenario, rows, check, profilesOnly = false } = props;
  const [history, loading] = [useUndoStack(props), useTask()];
  const open = useSignal<number | null>(null);
  const notice = useSignal<Notice | null>(null);
  const isPasting = useSignal(false);
  // A phone has room for only one of the two.
  const pane = useSignal<"list" | "picker">(rows.length > 0 || profilesOnly || props.file ? "list" : "picker");
  const armyCheck = useArmyCheck(armyClient, rows, check, scenario);

  const edit = (changed: Row[], group?: string) => {
    history.edit("", () => ({ rows: changed }), group);
    // The notice's Undo would now take back something else.
    notice.value = notice.value?.findings.length ? { ...notice.value, canUndo: false } : null;
  };
  const replace = (changed: Row[], message: Notice, title?: string) => {
    history.edit("", () => ({ rows: changed, title }));
    armyCheck.clear();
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
  const loadText = (text: string) => loading.run(() => load(text));
  return {
    ...props,
    ...{ open, notice, isPasting, pane, armyCheck, loading, canUndo: history.past.value.length > 0 },
    ...{ edit, replace, undo, show, append, copy, loadFile, loadText },
  };
}

export type BuilderState = ReturnType<typeof useBuilder>;
