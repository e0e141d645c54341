import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig } from "vitest/config";
import { ruleBooks } from "./tools/rulebook";

const FIREFOX = "e2e/firefox.test.ts";
const PATIENCE = { testTimeout: 600_000, hookTimeout: 120_000 };

export default defineConfig({
  plugins: [ruleBooks()],
  // The server's content security policy allows nothing inline.
  build: { target: browserslistToEsbuild(), assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: {
    fs: { allow: [".", "../docs/rules"] },
    // `npm run dev` stands in front of the `hexumpire serve` whose address is in REFEREE.
    proxy: process.env.REFEREE
      ? {
          "/api": {
            target: process.env.REFEREE,
            ws: true,
            changeOrigin: true,
            headers: { Origin: process.env.REFEREE },
          },
        }
      : {},
  },
  test: {
    // Browser tests spend much of their time waiting, as a person would, so two cores can run two files at once.
    maxWorkers: 2,
    expect: { poll: { timeout: 120_000 } },
    projects: [
      { extends: true, test: { name: "unit", include: ["{src,tools}/**/*.test.ts"] } },
      { extends: true, test: { name: "wire", include: ["wire/*.test.ts"], ...PATIENCE } },
      { extends: true, test: { name: "e2e", include: ["e2e/*.test.ts"], exclude: [FIREFOX], ...PATIENCE } },
      { extends: true, test: { name: "firefox", include: [FIREFOX], ...PATIENCE } },
      { extends: true, test: { name: "browser-edition", include: ["e2e/browser-edition/*.test.ts"], ...PATIENCE } },
    ],
  },
});
