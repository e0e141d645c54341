/** Loads a list from a file, and says what came of it. */
import type { CheckedArmy, Content } from "../drafts/wire";
import { askForEncoding } from "../files/EncodingChoice";
import { prepareFiles } from "../files/prepare";
import { contentOf } from "../files/upload";
import { Refusal } from "../net/api";
import { FilePicker } from "../ui/FilePicker";
import { counted } from "../words";
import type { ArmyFinding } from "./armyCheck";

/** Far more than any list, so that a photo picked by mistake is not sent over a phone's connection. */
const MOST_BYTES = 4 << 20;
/** A workbook's pictures are not sent. */
const MOST_WITH_PICTURES = 64 << 20;

export async function readListFile(file: File): Promise<Content> {
  const tooBig = new Refusal(413, { message: `${file.name} is too big to be an army list.` });
  if (file.size > MOST_WITH_PICTURES) throw tooBig;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { [file.name]: list = bytes } = await prepareFiles({ [file.name]: bytes }, askForEncoding);
  if (list.length > MOST_BYTES) throw tooBig;
  return contentOf(list);
}

/** With no `accept`, since phones disagree on what type a CSV file is, and grey out the rest. */
export function LoadButton({ onPick }: { onPick: (file: File) => void }) {
  return <FilePicker onPick={([file]) => file && onPick(file)}>Load a list…</FilePicker>;
}

/** What has just been done to the whole list. */
export interface Notice {
  text: string;
  findings: ArmyFinding[];
  canUndo: boolean;
}

/** Findings about the file itself, such as an ignored column, are shown only now: a later check cannot repeat them. */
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
