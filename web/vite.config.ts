import { defineConfig } from "vitest/config";

export default defineConfig({
  // The server's content security policy allows nothing inline.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  test: {
    projects: [
      { extends: true, test: { name: "unit", include: ["{src,tools}/**/*.test.ts"] } },
      { extends: true, test: { name: "e2e", include: ["e2e/*.test.ts"], testTimeout: 300_000, hookTimeout: 60_000 } },
    ],
  },
});
