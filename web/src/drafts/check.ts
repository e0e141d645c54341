/** The referee's word on a draft, asked again after each change. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { asRefusal, call, type Refusal } from "../net/api";
import { creationKey } from "../net/saved";
import type { Games } from "../shell/game";
import type { Setting } from "../wire";
import { write } from "./files";
import { locate, type LocatedFinding } from "../studio/findings";
import type { Checked, Draft, Upload } from "./wire";

const SETTLE_MS = 300;
const RETRY_MS = 3000;

interface CheckReply {
  /** What was checked. */
  draft: Draft;
  upload: Upload;
  checked: Checked;
  findings: LocatedFinding[];
}

export interface DraftCheck {
  /** The latest. While the next is awaited it is still shown, so that the page does not flicker. */
  reply?: CheckReply;
  /** The answer is about the draft as it is now. */
  isFresh: boolean;
  /** From the latest answer that had them. */
  settings?: Setting[] | undefined;
  scenario?: Checked["scenario"];
  /** The answer that `scenario` came with. */
  readable?: CheckReply | undefined;
  error?: Refusal | undefined;
}

export function useDraftCheck(draft: Draft | undefined, games: Games): DraftCheck {
  const known = useSignal<Omit<DraftCheck, "isFresh">>({});
  const key = creationKey.value;
  useEffect(() => {
    if (!draft) return;
    let wanted = true;
    const ask = async () => {
      try {
        const { files, spots } = write(draft, games);
        const checked = await call<Checked>("/check", key, { scenario: { files } });
        const reply = { draft, upload: { files }, checked, findings: locate(checked.findings, draft, spots) };
        const { settings = known.peek().settings, scenario = known.peek().scenario } = checked;
        const readable = checked.scenario ? reply : known.peek().readable;
        if (wanted) known.value = { reply, settings, scenario, readable };
      } catch (thrown) {
        const error = asRefusal(thrown);
        if (wanted) known.value = { ...known.peek(), error };
        if (wanted && error.isTransient) timer = setTimeout(() => void ask(), RETRY_MS);
      }
    };
    const isFirst = !known.peek().reply && !known.peek().error;
    let timer = setTimeout(() => void ask(), isFirst ? 0 : SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [draft, key]);
  return { ...known.value, isFresh: draft !== undefined && known.value.reply?.draft === draft };
}

export function needsKey(error: Refusal | null | undefined): boolean {
  return error?.status === 401 || error?.status === 403;
}
