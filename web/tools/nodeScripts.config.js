/** eslint's rules for the Node scripts outside web/. */
import js from "@eslint/js";

// eslint runs under the same Node as they do.
const globals = Object.fromEntries(Object.getOwnPropertyNames(globalThis).map((name) => [name, "readonly"]));

export default [{ ...js.configs.recommended, languageOptions: { globals } }];
