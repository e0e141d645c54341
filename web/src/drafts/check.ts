/** Has the referee check a draft, again after each change. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { asRefusal, call, type Refusal } from "../net/api";
import { creationKey } from "../net/saved";
import type { Setting } from "../wire";
import type { Draft } from "./draft";
import { uploadOfDraft } from "./files";
import type { Checked, Upload } from "./wire";

const SETTLE_MS = 300;
const RETRY_MS = 3000;

interface CheckReply {
  /** What was checked. */
  draft: Draft;
  upload: Upload;
  checked: Checked;
}

export interface DraftCheck {
  /** The latest. While the next is awaited it is still shown, so that the page does not flicker. */
  reply?: CheckReply;
  /** The reply is about the draft as it is now. */
  isFresh: boolean;
  /** From the latest reply that had them. */
  settings?: Setting[] | undefined;
  scenario?: Checked["scenario"];
  /** The reply that `scenario` came with. */
  readable?: CheckReply | undefined;
  error?: Refusal | undefined;
}

export function useDraftCheck(draft: Draft | undefined): DraftCheck {
  const known = useSignal<Omit<DraftCheck, "isFresh">>({});
  const key = creationKey.value;
  useEffect(() => {
    if (!draft) return;
    let isCurrent = true;
    const ask = async () => {
      try {
        const upload = await uploadOfDraft(draft);
        const checked = await call<Checked>("/check", key, { scenario: upload });
        const reply = { draft, upload, checked };
        const { settings = known.peek().settings, scenario = known.peek().scenario } = checked;
        const readable = checked.scenario ? reply : known.peek().readable;
        if (isCurrent) known.value = { reply, settings, scenario, readable };
      } catch (thrown) {
        const error = asRefusal(thrown);
        if (isCurrent) known.value = { ...known.peek(), error };
        if (isCurrent && error.isTransient) timer = setTimeout(() => void ask(), RETRY_MS);
      }
    };
    const isFirst = !known.peek().reply && !known.peek().error;
    let timer = setTimeout(() => void ask(), isFirst ? 0 : SETTLE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [draft, key]);
  return { ...known.value, isFresh: draft !== undefined && known.value.reply?.draft === draft };
}

export function needsKey(error: Refusal | null | undefined): boolean {
  return error?.status === 401 || error?.status === 403;
}
