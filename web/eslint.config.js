import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      // Debian 12's Node 18, which runs the unit tests, lacks these.
      "no-restricted-properties": [
        "error",
        ...["toSorted", "toReversed", "toSpliced"].map((property) => ({ property })),
      ],
    },
  },
  {
    // The other games and the print kit share everything outside games/, so none of it may lean on one game.
    files: ["src/*/**"],
    // The painter has one file for a campaign's art.
    ignores: ["src/games/**", "src/painter/Realm.tsx"],
    rules: { "no-restricted-imports": ["error", { patterns: ["**/games/**"] }] },
  },
);
