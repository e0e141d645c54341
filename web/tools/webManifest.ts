/** What a browser needs to install the page: its manifest, and icons that are drawn from the favicon. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";

const NIGHT = "#26221b";
const mark = () => readFileSync(new URL("../src/art/favicon.svg", import.meta.url), "utf8");

/** A phone cuts its own shape out of this, and promises to keep only the middle four fifths. */
const maskable = () =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect width="100" height="100" fill="#f6efdc"/>` +
  `${mark().replace("<svg", '<svg x="13" y="13" width="74" height="74"')}</svg>`;

const ICONS = [
  { size: 192, purpose: "any", svg: mark },
  { size: 512, purpose: "any", svg: mark },
  { size: 512, purpose: "maskable", svg: maskable },
];
const APPLE_ICON = "apple-touch-icon.png";
/** Some hosts will not serve a file that ends in .webmanifest. */
const MANIFEST = "manifest.json";

export const webManifest: Plugin = {
  name: "web-manifest",
  async buildStart() {
    await initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
    const draw = (fileName: string, svg: string, size: number) => {
      const source = new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng();
      this.emitFile({ type: "asset", fileName, source });
    };
    draw(APPLE_ICON, maskable(), 180);
    const icons = ICONS.map(({ size, purpose, svg }) => {
      const src = `icon-${purpose}-${size}.png`;
      draw(src, svg(), size);
      return { src, sizes: `${size}x${size}`, type: "image/png", purpose };
    });
    const manifest = {
      name: "Hexumpire",
      short_name: "Hexumpire",
      description: "A referee for hex wargames with secrets",
      // Not every host has a page for a folder.
      start_url: "index.html",
      scope: "./",
      display: "standalone",
      background_color: NIGHT,
      theme_color: NIGHT,
      icons,
    };
    this.emitFile({ type: "asset", fileName: MANIFEST, source: JSON.stringify(manifest) });
  },
  transformIndexHtml: () => [
    { tag: "link", attrs: { rel: "manifest", href: MANIFEST }, injectTo: "head" },
    { tag: "link", attrs: { rel: "apple-touch-icon", href: APPLE_ICON }, injectTo: "head" },
  ],
};
