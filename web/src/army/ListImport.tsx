/** Lists that come from a file, or are typed or pasted. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { askForEncoding } from "../files/EncodingChoice";
import { prepareFiles } from "../files/prepare";
import { Refusal } from "../net/api";
import { contentOf } from "../files/upload";
import type { CheckedArmy, Content } from "../drafts/wire";
import { counted } from "../words";
import type { CsvLayout } from "./armyClient";
import type { ArmyFinding } from "./armyCheck";
import { ArmyFindings } from "./ArmyFindings";

/** Far more than any list, so that a photo picked by mistake is not sent over a phone's connection. */
const MOST_BYTES = 4 << 20;
/** A workbook's pictures are left behind. */
const MOST_WITH_PICTURES = 64 << 20;

export async function readListFile(file: File): Promise<Content> {
  const tooBig = new Refusal(413, { message: `${file.name} is too big to be an army list.` });
  if (file.size > MOST_WITH_PICTURES) throw tooBig;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { [file.name]: list = bytes } = await prepareFiles({ [file.name]: bytes }, askForEncoding);
  if (list.length > MOST_BYTES) throw tooBig;
  return contentOf(list);
}

export function LoadButton({ onPick }: { onPick: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>Load a list…</button>
      {/* With no `accept`, since phones disagree on what type a CSV file is, and grey out the rest. */}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onPick(file);
          // So that the same file, once mended, can be picked again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

interface PasteProps {
  layout: CsvLayout;
  /** Some units, to show how a list is typed. */
  names: string[];
  onRead: (text: string) => void;
}

export function PasteForm({ layout, names, onRead }: PasteProps) {
  const text = useSignal("");
  return (
    <div class="stack">
      <label class="field">
        Type a list, or copy one from a message or a spreadsheet, and paste it here
        <textarea
          rows={5}
          placeholder={names.map((name, index) => `${2 * index + 1} x ${name}`).join("\n")}
          value={text.value}
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
      </label>
      <div class="row">
        <button class="primary" disabled={!text.value.trim()} onClick={() => onRead(text.value)}>
          Use this list
        </button>
        <small>A spreadsheet’s cells need their headings: {layout.columns.join(", ")}</small>
      </div>
    </div>
  );
}

/** What has just been done to the whole list. */
export interface Notice {
  text: string;
  findings: ArmyFinding[];
  canUndo: boolean;
}

export function NoticeBar({
  notice,
  onUndo,
  onDismiss,
}: {
  notice: Notice;
  onUndo: () => void;
  onDismiss: () => void;
}) {
  return (
    <div class="news" role="status">
      <p>{notice.text}</p>
      {notice.canUndo && <button onClick={onUndo}>Undo that</button>}
      <button class="quiet" aria-label="Dismiss" onClick={onDismiss}>
        <Glyph name="close" />
      </button>
      <ArmyFindings findings={notice.findings} />
    </div>
  );
}

/** What is said of the file itself, such as an ignored column, is said only now: the rows no longer show it. */
export function importNotice({ rows, findings }: CheckedArmy, source: string): Notice {
  const isRead = rows.length > 0;
  return {
    text: isRead
      ? `Loaded ${counted(rows.length, "row")} from ${source}.`
      : `Nothing could be loaded from ${source}, so the list is as it was.`,
    findings: findings
      .filter(({ line, rule }) => !isRead || line > 0 || !rule)
      .map((finding) => ({
        ...finding,
        message: `${finding.line > 0 ? `Row ${finding.line}: ` : ""}${finding.message}`,
      })),
    canUndo: isRead,
  };
}
