/** Builds report.html as one file, for the lab to fill in. */
import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { ruleBooks } from "./tools/rulebook";

/** Every browser that can run the page reads WOFF2, and each fallback would be inlined too. */
const woff2Only: Plugin = {
  name: "woff2-only",
  enforce: "pre",
  transform: (code, id) =>
    id.includes("@fontsource") ? code.replace(/,\s*url\([^)]*\.woff\) format\('woff'\)/g, "") : null,
};

/** A report never opens the studio, whose code would add a tenth to every file. */
const withoutStudio: Plugin = {
  name: "without-studio",
  load: (id) => (/\/games\/\w+\/editor\/index\.tsx?$/.test(id) ? "export const studio = undefined;" : null),
};

export default defineConfig({
  plugins: [ruleBooks(), woff2Only, withoutStudio, viteSingleFile()],
  build: {
    target: browserslistToEsbuild(),
    emptyOutDir: false,
    modulePreload: { polyfill: false },
    rollupOptions: { input: "report.html" },
  },
});
