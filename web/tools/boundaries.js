/** The eslint rules that keep the client's folders, its games and its transport apart. */
import { readdirSync } from "node:fs";
import { URL } from "node:url";

/** Each folder of src/ imports only from those before it, so no circle can form between folders. */
const LAYERS = [
  ...[
    "art",
    "storage",
    "net",
    "hex",
    "square",
    "ui",
    "rules",
    "organiser",
    "files",
    "seats",
    "board",
    "shell",
    "replay",
  ],
  ...["army", "drafts", "painter", "start", "lab", "print", "studio", "games", "app", "styles", "browser", "pwa"],
];

function foldersIn(path) {
  const entries = readdirSync(new URL(`../${path}`, import.meta.url), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

const unplaced = foldersIn("src").filter((folder) => !LAYERS.includes(folder));
if (unplaced.length > 0) throw new Error(`Add ${unplaced.join(" and ")} to LAYERS in tools/boundaries.js.`);

const GAME_NAME = `/^(${foldersIn("src/games").join("|")})$/`;
const ASK_THE_CLIENT = "Shared code knows no game. Add what it needs to GameClient, and get that from clientOf().";
const USE_THE_TRANSPORT = "Reach the server by call() or a Session, so that the transport can be swapped.";

function importRules(folder) {
  const later = LAYERS.slice(LAYERS.indexOf(folder) + 1).filter((other) => other !== "games");
  const [above, contract] = [`^(\\.\\./)+(${later.join("|")})(/|$)`, "(/wire|shell/game)$"];
  const message = `${folder}/ imports only from the folders before it in tools/boundaries.js.`;
  return [
    // The browser edition's packed files come from its web host, which is no referee.
    { regex: "(^|/)http/(?!(packed|blankReport)$)", message: USE_THE_TRANSPORT },
    ...(folder === "games" ? [] : [{ regex: "(^|/)games(/|$)", message: ASK_THE_CLIENT }]),
    // Any folder may name the types of a wire.ts, and of what a game supplies.
    { regex: `(?!.*${contract})${above}`, message },
    { regex: `(?=.*${contract})${above}`, message, allowTypeImports: true },
  ];
}

const restrictImports = (patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const TESTS = "**/*.test.ts";

export default [
  ...LAYERS.map((folder) => ({
    files: [`src/${folder}/**/*.{ts,tsx}`],
    ignores: [TESTS],
    rules: restrictImports(importRules(folder)),
  })),
  {
    // These gather the types of other folders.
    files: ["src/{wire,words,registry}.ts", "src/shell/game.ts"],
    rules: restrictImports([
      { regex: "(^|/)games(/|$)", message: ASK_THE_CLIENT },
      { regex: "^\\.", message: "Import only types here.", allowTypeImports: true },
    ]),
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: [TESTS, "src/games/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: `Literal[value=${GAME_NAME}]`, message: ASK_THE_CLIENT },
        { selector: `TemplateLiteral[quasis.length=1] > [value.raw=${GAME_NAME}]`, message: ASK_THE_CLIENT },
        { selector: "ImportExpression > Literal[value=/games/]", message: ASK_THE_CLIENT },
      ],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: [TESTS, "src/net/http/**", "src/pwa/{findDownload,serviceWorker}.ts"],
    // So that `window.fetch` is found too.
    languageOptions: { globals: { window: "readonly", self: "readonly" } },
    rules: {
      "no-restricted-globals": [
        "error",
        {
          globals: ["fetch", "XMLHttpRequest", "WebSocket", "EventSource"].map((name) => ({
            name,
            message: USE_THE_TRANSPORT,
          })),
          checkGlobalObject: true,
        },
      ],
    },
  },
];
