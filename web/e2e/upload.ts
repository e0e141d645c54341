import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** A bundled scenario as an upload, with one file changed. */
export function edited(name: string, file: string, change: (text: string) => string) {
  const folder = join("..", "scenarios", name);
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  const textOf = (path: string) => readFileSync(join(folder, path), "utf8");
  return {
    files: Object.fromEntries(files.map((path) => [path, path === file ? change(textOf(path)) : textOf(path)])),
  };
}
