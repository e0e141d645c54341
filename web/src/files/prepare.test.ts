import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { prepareFiles, type AskForEncoding, type Picked } from "./prepare";

const bytesOf = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const textsOf = (files: Picked) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]));

// From the code pages' published tables.
const WORDS: Record<string, [string, string]> = {
  "windows-1250": ["\xA3\xF3d\x9F", "Łódź"],
  "windows-1251": ["\xCA\xED\xFF\xE7\xFC", "Князь"],
  shift_jis: ["\x8E\x98", "侍"],
  macintosh: ["J\x8Ager", "Jäger"],
};

test.each(Object.entries(WORDS))("a file in %s is shown and read as the user says", async (encoding, [raw, word]) => {
  const ask = vi.fn<AskForEncoding>(() => Promise.resolve(encoding));
  const files = await prepareFiles({ army: bytesOf(`name,count\r\n${raw},2`) }, ask);
  expect(textsOf(files)).toEqual({ army: `name,count\r\n${word},2` });
  const [names, readings] = ask.mock.calls[0] ?? [];
  expect(names).toEqual(["army"]);
  expect(readings?.find((reading) => reading.encoding === encoding)).toMatchObject({
    sample: word,
    lines: [`${word},2`],
  });
});

test("nothing is asked of a file that is UTF-8, says what it is, or is not the referee's to read", async () => {
  const ask = vi.fn();
  const files = {
    "a.csv": strToU8("Łódź"),
    "b.csv": bytesOf("\xFF\xFE\xE9\0"),
    "c.tmx": bytesOf('<?xml version="1.0" encoding="ISO-8859-1"?><map name="\xE9"/>'),
    "d.rtf": bytesOf("\xE9"),
  };
  expect(await prepareFiles(files, ask)).toEqual(files);
  const zip = { "a.zip": zipSync(files) };
  expect(await prepareFiles(zip, ask)).toBe(zip);
  expect(ask).not.toHaveBeenCalled();
});

test("in a zip only the files that are not UTF-8 are changed, and a closed question loads nothing", async () => {
  const zip = { "a.zip": zipSync({ "a/scenario.toml": strToU8("é"), "a/b.csv": bytesOf("\xA3") }) };
  expect(textsOf(await prepareFiles(zip, () => Promise.resolve("windows-1250")))).toEqual({
    "a/scenario.toml": "é",
    "a/b.csv": "Ł",
  });
  await expect(prepareFiles(zip, () => Promise.resolve(undefined))).rejects.toThrow("b.csv cannot be read until");
});

test("a workbook's pictures, and a zip's, stay on the device", async () => {
  const book = zipSync({ "xl/workbook.xml": strToU8("<a/>"), "xl/media/a.png": new Uint8Array(5 << 20) }, { level: 0 });
  const { "a.xlsx": sent = book } = await prepareFiles({ "a.xlsx": book }, vi.fn());
  expect(textsOf(unzipSync(sent))).toEqual({ "xl/workbook.xml": "<a/>" });
  const zip = zipSync({ "a.csv": strToU8("é"), "map.jpg": new Uint8Array(2 << 20) }, { level: 0 });
  expect(textsOf(await prepareFiles({ "a.zip": zip }, vi.fn()))).toEqual({ "a.csv": "é" });
});
