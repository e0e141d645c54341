import { ESLint } from "eslint";
import { expect, test } from "vitest";

/** The project's own configuration. These rules need no types. */
const linter = new ESLint({
  ruleFilter: ({ ruleId }) => /^no-restricted-(imports|syntax|globals)$/.test(ruleId),
  overrideConfig: { files: ["**/*.ts"], languageOptions: { parserOptions: { projectService: false } } },
});

async function complaints(folder: string, code: string): Promise<(string | null)[] | undefined> {
  const [result] = await linter.lintText(code, { filePath: `src/${folder}/probe.ts` });
  return result?.messages.map(({ ruleId }) => ruleId);
}

test.each([
  ["lab", 'import { x } from "../studio/Editor";', "imports"],
  ["lab", 'import type { X } from "../studio/Editor";', "imports"],
  ["net", 'import { untyped } from "../shell/game";', "imports"],
  ["games/skirmish/print", 'import { x } from "../../../app/App";', "imports"],
  ["shell", 'import type { View } from "../games/campaign/wire";', "imports"],
  ["app", 'import { GAMES } from "../games";', "imports"],
  ["app", 'void import("../games/battle");', "syntax"],
  ["print", 'const is = game === "campaign";', "syntax"],
  ["studio", "const is = [`skirmish`].includes(game);", "syntax"],
  ["games/battle", 'void fetch("/api/v1/games");', "globals"],
  ["net", "new window.WebSocket(url);", "globals"],
  ["ui", "new XMLHttpRequest();", "globals"],
  ["net", 'import { httpTransport } from "./http/transport";', "imports"],
])("in %s, %s is refused", { timeout: 60_000 }, async (folder, code, rule) => {
  expect(await complaints(folder, code)).toEqual([`no-restricted-${rule}`]);
});

test.each([
  ["studio", 'import { x } from "../lab/MyStudies";'],
  ["net", 'import type { Upload } from "../drafts/wire";'],
  ["ui", 'import type { Question } from "../shell/game";'],
  ["games/campaign", 'import { x } from "../battle/Counters"; const book = "battle";'],
  ["shell", "const text = `battle ${link.battle}`;"],
  ["net/http", "void fetch(url); new WebSocket(url);"],
])("in %s, %s is allowed", async (folder, code) => {
  expect(await complaints(folder, code)).toEqual([]);
});
