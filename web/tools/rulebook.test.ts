import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ruleBookHtml, rulingsOf } from "./rulebook";

test("a rule is an anchor, and a mention of it a link", () => {
  const html = ruleBookHtml(
    "game",
    "- **K7** Move, by K19 but not Z9.\n\n| Rule | Effect |\n|---|---|\n| K19 | See K7. |\n",
  );
  expect(html).toContain(
    '<li id="rule-K7"><strong>K7</strong> Move, by <a href="#/rules/game/K19">K19</a> but not Z9.',
  );
  expect(html).toMatch(/<tr id="rule-K19">\s*<td>K19<\/td>\s*<td>See <a href="#\/rules\/game\/K7">K7<\/a>/);
});

test("the skirmish book has one anchor for each of K1 to K26, A1 to A15 and G1 to G9", () => {
  const html = ruleBookHtml("skirmish", readFileSync(new URL("../../docs/rules/skirmish.md", import.meta.url), "utf8"));
  const numbered = (letter: string, last: number) =>
    Array.from({ length: last }, (_, index) => `${letter}${index + 1}`);
  const anchors = [...html.matchAll(/id="rule-(\w+)"/g)].map(([, rule]) => rule);
  expect(anchors).toEqual([...numbered("K", 26), ...numbered("A", 15), ...numbered("G", 9)]);
});

test("a rule is ours, partly ours or unconfirmed by its marks, which may stand in a table after it", () => {
  const book = [
    "# Book\n\n| **[R]** | Our ruling. |\n",
    "## Moving\n\n- **K1** Ours. [R]\n- **K2** Theirs, as [R's page](r.md) has it. [B]\n- **K3** Theirs. [S]\n\n| Case | [R] |\n",
    "## Abilities\n\n| K4 | Sneak [b; details R] |\n| K5 | Guessed [b] |\n",
    "## Winning\n\n- **K6** Theirs. [S]\n",
  ].join("\n");
  expect(rulingsOf(book)).toEqual([
    { heading: "Moving", ours: ["K1"], partly: ["K3"], unconfirmed: [] },
    { heading: "Abilities", ours: [], partly: ["K4"], unconfirmed: ["K4", "K5"] },
  ]);
});
