import type { Plugin } from "vite";

/** Every browser that can run the page reads WOFF2, and each fallback would be inlined or cached too. */
export const woff2Only: Plugin = {
  name: "woff2-only",
  enforce: "pre",
  transform: (code, id) =>
    id.includes("@fontsource") ? code.replace(/,\s*url\([^)]*\.woff\) format\('woff'\)/g, "") : null,
};

/** Leaves only each font's name, for src/net/http/blankReport.ts to fill in. */
export const namedFonts: Plugin = {
  name: "named-fonts",
  enforce: "pre",
  transform: (code, id) => (id.includes("@fontsource") ? code.replaceAll("url(./files/", "url(font://") : null),
};
