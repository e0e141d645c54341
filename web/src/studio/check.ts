/** The referee's word on a draft, asked again after each change. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { asRefusal, call, type Refusal } from "../net/api";
import { creationKey } from "../net/saved";
import type { Games } from "../shell/game";
import type { Setting } from "../wire";
import { write } from "./files";
import { placed, type Placed } from "./findings";
import type { Checked, Draft, Upload } from "./wire";

const SETTLE_MS = 300;
const RETRY_MS = 3000;

interface Answer {
  /** What was checked. */
  draft: Draft;
  upload: Upload;
  checked: Checked;
  findings: Placed[];
}

export interface Check {
  /** The latest. While the next is awaited it is still shown, so that the page does not flicker. */
  answer?: Answer;
  /** The answer is about the draft as it is now. */
  isFresh: boolean;
  /** From the latest answer that had them. */
  settings?: Setting[] | undefined;
  scenario?: Checked["scenario"];
  /** The answer that `scenario` came with. */
  readable?: Answer | undefined;
  error?: Refusal | undefined;
}

export function useCheck(draft: Draft | undefined, games: Games): Check {
  const known = useSignal<Omit<Check, "isFresh">>({});
  const key = creationKey.value;
  useEffect(() => {
    if (!draft) return;
    let wanted = true;
    const ask = async () => {
      try {
        const { files, spots } = write(draft, games);
        const checked = await call<Checked>("/check", key, { scenario: { files } });
        const answer = { draft, upload: { files }, checked, findings: placed(checked.findings, draft, spots) };
        const { settings = known.peek().settings, scenario = known.peek().scenario } = checked;
        const readable = checked.scenario ? answer : known.peek().readable;
        if (wanted) known.value = { answer, settings, scenario, readable };
      } catch (thrown) {
        const error = asRefusal(thrown);
        if (wanted) known.value = { ...known.peek(), error };
        if (wanted && error.isTransient) timer = setTimeout(() => void ask(), RETRY_MS);
      }
    };
    const isFirst = !known.peek().answer && !known.peek().error;
    let timer = setTimeout(() => void ask(), isFirst ? 0 : SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [draft, key]);
  return { ...known.value, isFresh: draft !== undefined && known.value.answer?.draft === draft };
}

export function needsKey(error: Refusal | null | undefined): boolean {
  return error?.status === 401 || error?.status === 403;
}
