import { ESLint } from "eslint";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";

/** The project's own configuration, on a file that is typed alone, which is quicker. */
const linter = new ESLint({
  ruleFilter: ({ ruleId }) => ruleId.startsWith("oldBrowsers/"),
  overrideConfig: {
    files: ["src/probe.tsx"],
    languageOptions: {
      parser: typescript.parser,
      parserOptions: { projectService: { allowDefaultProject: ["src/probe.tsx"], defaultProject: "tsconfig.json" } },
    },
  },
});

/** The lines that the linter refuses. */
async function refused(filePath: string, lines: string[]): Promise<string[]> {
  const [result] = await linter.lintText(lines.join("\n"), { filePath });
  return [...new Set(result?.messages.map(({ line, fatal, message }) => (fatal ? message : (lines[line - 1] ?? ""))))];
}

test("the linter refuses script that iOS 15 lacks, and no other", { timeout: 120_000 }, async () => {
  const tooNew = [
    "AbortSignal.timeout(1);",
    "const { timeout } = AbortSignal;",
    "[1].with(0, 2);",
    "([1] as readonly number[] | undefined)?.toSorted();",
    "document.querySelector('div')?.showPopover();",
    "document.body.checkVisibility();",
    "URL.canParse('');",
    "new CompressionStream('gzip');",
    "requestIdleCallback(close);",
    "window.requestIdleCallback(close);",
    "/(?<=a)b/.test('');",
    "new RegExp('(?<!a)b');",
    "<div popover='auto' />;",
  ];
  const oldEnough = [
    "new AbortController().abort();",
    "[1].findLast(Boolean);",
    "'a'.at(-1);",
    "structuredClone(new Intl.ListFormat().format([]));",
    "({ timeout: 1, with: 2 }).with;",
    "/(?<name>a)(?=b)/.test('');",
    "<dialog open />;",
  ];
  expect(await refused("src/probe.tsx", [...tooNew, ...oldEnough])).toEqual(tooNew);
});

test("the linter refuses styles that iOS 15 lacks, and no others", { timeout: 120_000 }, async () => {
  const tooNew = [
    "a { color: color-mix(in srgb, red, blue); }",
    "a { container-type: inline-size; }",
    "@container (max-width: 1px) { a { top: 0; } }",
    "a { width: 1cqw; }",
    "a { & b { top: 0; } }",
    "@media (width < 1px) { a { top: 0; } }",
    "a { grid-template-rows: subgrid; }",
    "a { user-select: none; }",
    "a:user-invalid { top: 0; }",
  ];
  const oldEnough = [
    "dialog:has(a)::backdrop { height: 100dvh; }",
    "a { -webkit-user-select: none; user-select: none; }",
    "@media (max-width: 1px) { a { width: clamp(1px, 2vw, 3px); } }",
  ];
  expect(await refused("src/probe.css", [...tooNew, ...oldEnough])).toEqual(tooNew);
});
