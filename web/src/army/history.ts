/** The builder's undo. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isSame } from "../storage/json";
import type { Row } from "../drafts/wire";

interface Edited {
  rows: Row[];
  onChange: (rows: Row[], title?: string) => void;
}

const MOST_UNDONE = 100;

/** Every change can be taken back. A run of changes to one `topic`, such as the typing of a name, is one step. */
export function useHistory(props: Edited) {
  // A file is read while the list may be changing.
  const latest = useRef(props);
  latest.current = props;
  const past = useSignal<{ rows: Row[]; topic?: string | undefined }[]>([]);
  const shown = useRef({ rows: props.rows, isOurs: false });
  // To go back from a change that was made elsewhere, as in another tab, would destroy it.
  useLayoutEffect(() => {
    if (!shown.current.isOurs && !isSame(shown.current.rows, props.rows)) past.value = [];
    shown.current = { rows: props.rows, isOurs: false };
  });
  const send = (rows: Row[], title?: string) => {
    shown.current.isOurs = true;
    latest.current.onChange(rows, title);
  };
  return {
    canUndo: past.value.length > 0,
    change: (rows: Row[], { topic, title }: { topic?: string; title?: string | undefined } = {}) => {
      if (topic === undefined || past.peek().at(-1)?.topic !== topic)
        past.value = [...past.peek().slice(1 - MOST_UNDONE), { rows: latest.current.rows, topic }];
      send(rows, title);
    },
    undo: () => {
      const step = past.peek().at(-1);
      past.value = past
        .peek()
        .slice(0, -1)
        .map(({ rows }) => ({ rows }));
      if (step) send(step.rows);
    },
  };
}
