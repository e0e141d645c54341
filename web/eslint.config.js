import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";
import boundaries from "./tools/boundaries.js";
import oldBrowsers from "./tools/oldBrowsers.js";

export default defineConfig(
  { ignores: ["dist"] },
  { files: ["**/*.{js,ts,tsx}"], extends: [js.configs.recommended] },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      // Debian 12's Node 18, which runs the unit tests, lacks these.
      "no-restricted-properties": [
        "error",
        ...["toSorted", "toReversed", "toSpliced"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["**/*.test.ts"],
    plugins: { oldBrowsers },
    // A browser that lacks it only scales a photo less well.
    rules: { "oldBrowsers/script": ["error", ["CanvasRenderingContext2D.imageSmoothingQuality"]] },
  },
  {
    files: ["src/**/*.css"],
    language: "css/css",
    plugins: { css, oldBrowsers },
    rules: {
      "oldBrowsers/style": [
        "error",
        [
          // Where one of these is ignored, little is lost.
          ...["cursor", "resize", "@page", "size", "break-after: avoid"],
          // Safari before 15.6 lacks them only outside grids.
          ...["align-content: start", "align-content: end", "place-self"],
        ],
      ],
    },
  },
  boundaries,
);
