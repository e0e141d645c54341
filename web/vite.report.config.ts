/** Builds report.html as one file, for the lab to fill in. */
import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { woff2Only } from "./tools/fonts";
import { ruleBooks } from "./tools/rulebook";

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
