/** Text that is not UTF-8. Nothing is guessed: the user picks the encoding that reads right. */

/** The code pages in which spreadsheets and Notepad save text, by the names that TextDecoder knows. */
const ENCODINGS = {
  "windows-1252": "Western European, Windows",
  macintosh: "Western European, Mac",
  "windows-1250": "Central European, Windows",
  "windows-1251": "Cyrillic, Windows",
  shift_jis: "Japanese",
  "iso-8859-2": "Central European, ISO",
  "windows-1257": "Baltic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  "koi8-r": "Cyrillic, KOI8",
  "x-mac-cyrillic": "Cyrillic, Mac",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  "euc-kr": "Korean",
};

const PREVIEW_LINES = 6;
const LONGEST_LINE = 200;

export function decoded(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** What has a zero byte is UTF-16 or no text at all, and XML may declare its code page: the referee sees to those. */
export function needsEncoding(bytes: Uint8Array): boolean {
  const start = new TextDecoder("windows-1252").decode(bytes.subarray(0, 200));
  if (bytes.includes(0) || /^<\?xml[^>]*encoding\s*=\s*["'](?!utf)/i.test(start)) return false;
  return decoded(bytes, "utf-8") === undefined;
}

export interface Decoding {
  encoding: string;
  title: string;
  /** The first lines in which encodings differ. */
  lines: string[];
  /** The first words in which they differ. */
  sample: string;
}

/** In each encoding that can read all of these files. */
export function decodingsOf(files: Uint8Array[]): Decoding[] {
  return Object.entries(ENCODINGS).flatMap(([encoding, title]) => {
    const texts = files.map((bytes) => decoded(bytes, encoding));
    // A byte that a code page leaves out comes as a control character, which would not show in the preview.
    if (texts.some((text) => text === undefined || /[\u0080-\u009F]/.test(text))) return [];
    const isNotAscii = (text: string) => /[^\t -~]/.test(text);
    const lines = texts
      .flatMap((text = "") => text.split(/[\r\n]+/).filter(isNotAscii))
      .slice(0, PREVIEW_LINES)
      .map((line) => line.slice(0, LONGEST_LINE));
    const sample = lines.flatMap((line) => line.split(/[\t ,;|"=]+/).filter(isNotAscii)).slice(0, 4);
    return { encoding, title, lines, sample: sample.join(" ") };
  });
}
