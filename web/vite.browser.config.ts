/** Builds the browser edition: the same screens, with the engine that HEXUMPIRE_ENGINE's folder holds. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig } from "vite";
import { addedFile, builtFile, packed, staticSite } from "./tools/browserEdition";
import { namedFonts, woff2Only } from "./tools/fonts";
import { ruleBooks } from "./tools/rulebook";
import { webManifest } from "./tools/webManifest";

const ENTRY = "browser.html";

export default defineConfig(async () => {
  const { HEXUMPIRE_ENGINE: engine = "../build/web/engine", HEXUMPIRE_DOWNLOAD_URL: download = "" } = process.env;
  const { HEXUMPIRE_LICENCES: licences = "../LICENSE" } = process.env;
  if (download && !/^https?:\/\/\S+$/.test(download))
    throw new Error("HEXUMPIRE_DOWNLOAD_URL must be an address that begins with https:// or http://.");
  const target = browserslistToEsbuild();
  const module = readFileSync(resolve(engine, "engine.wasm"));
  const report = await builtFile({ configFile: "vite.report.config.ts", plugins: [namedFonts] });
  const serviceWorker = await builtFile({
    configFile: false,
    build: { target, rollupOptions: { input: "src/pwa/serviceWorker.ts", output: { format: "iife" } } },
  });
  return {
    base: "./",
    plugins: [
      ruleBooks(),
      woff2Only,
      webManifest,
      // The mark tells a browser that it is UTF-8, which a host may not.
      addedFile("licences.txt", `\uFEFF${readFileSync(licences, "utf8")}`),
      packed("PACKED_ENGINE", "engine", module),
      packed("PACKED_REPORT", "report", report),
      staticSite(ENTRY, serviceWorker),
    ],
    define: { DOWNLOAD_URL: JSON.stringify(download) },
    resolve: { alias: { "#engine": resolve(engine, "engine.js") } },
    worker: { format: "es" as const },
    build: {
      target,
      outDir: "../build/package/web",
      emptyOutDir: true,
      // The screens are one script, since the offline copy needs them all anyway.
      chunkSizeWarningLimit: 1000,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rollupOptions: { input: ENTRY },
    },
  };
});
