/** The page that the lab fills in. It is shipped without its fonts, which the browser has already. */
import italic from "@fontsource/alegreya/files/alegreya-latin-500-italic.woff2?url";
import heading from "@fontsource/alegreya/files/alegreya-latin-700-normal.woff2?url";
import plain from "@fontsource/alegreya-sans/files/alegreya-sans-latin-400-normal.woff2?url";
import bold from "@fontsource/alegreya-sans/files/alegreya-sans-latin-700-normal.woff2?url";
import { fetchPacked, REPORT } from "./packed";

async function dataUrlOf(font: string): Promise<string> {
  const response = await fetch(font);
  if (!response.ok) throw new Error(`${font} is missing (${response.status}).`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  return `data:font/woff2;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

export async function fetchBlankReport(): Promise<Uint8Array> {
  const page = new TextDecoder().decode(await fetchPacked(REPORT));
  const fonts = [italic, heading, plain, bold];
  const inlined = await Promise.all(fonts.map(dataUrlOf));
  const fontNamed = (mark: string, name: string) => inlined[fonts.findIndex((url) => url.includes(name))] ?? mark;
  return new TextEncoder().encode(page.replace(/font:\/\/([\w-]+)\.woff2/g, fontNamed));
}
