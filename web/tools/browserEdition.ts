/** The steps that make a build of browser.html into a folder that any web host can serve. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { build, type InlineConfig, type Plugin, type Rollup } from "vite";
import type { PackedFile } from "../src/net/http/packed";
import { SERVICE_WORKER, type Version } from "../src/pwa/version";

type Content = string | Uint8Array;

const sha256 = (content: Content) => createHash("sha256").update(content);
const integrityOf = (content: Content) => `sha256-${sha256(content).digest("base64")}`;
const contentOf = (file: Rollup.OutputAsset | Rollup.OutputChunk) => (file.type === "asset" ? file.source : file.code);

/** The one file that another build makes. */
export async function builtFile(config: InlineConfig): Promise<Content> {
  const built = await build({ ...config, logLevel: "warn", build: { ...config.build, write: false } });
  const [file, ...others] = ([built].flat() as Rollup.RollupOutput[]).flatMap(({ output }) => output);
  if (!file || others.length > 0) throw new Error("The build should have made one file.");
  return contentOf(file);
}

export function addedFile(fileName: string, source: Content): Plugin {
  return {
    name: `add-${fileName}`,
    buildStart() {
      this.emitFile({ type: "asset", fileName, source });
    },
  };
}

/** Adds a file for `fetchPacked`, and defines `constant` as its PackedFile. */
export function packed(constant: string, stem: string, content: Content): Plugin {
  // The decoder knows no other checksum.
  const source = execFileSync("xz", ["--check=crc32", "--threads=1"], { input: content, maxBuffer: Infinity });
  // Any host will serve a .bin, and none will unpack it on the way.
  const name = `${stem}-${sha256(source).digest("hex").slice(0, 12)}.bin`;
  const file: PackedFile = { name, size: source.length };
  return {
    ...addedFile(`assets/${name}`, source),
    config: () => ({ define: { [constant]: JSON.stringify(file) } }),
  };
}

/** The server's (src/api/replies.cpp), with the engine and the loading screen allowed, and no WebSocket. */
function securityPolicy(page: string): string {
  const inline = (tag: string) => integrityOf(new RegExp(`<${tag}>(.*?)</${tag}>`, "s").exec(page)?.[1] ?? "");
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' '${inline("script")}'`,
    `style-src 'self' '${inline("style")}'`,
    "worker-src 'self' blob:",
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "manifest-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** The service worker's first line. Any change to any file changes it, and that is how a browser finds an update. */
export function versionLine(page: string, files: [name: string, content: Content][]): string {
  const version: Version = {
    page,
    files: files.map(([url, content]) => {
      const integrity = integrityOf(content);
      // The names under assets/ hold a hash already.
      return { url, integrity, revision: url.startsWith("assets/") ? null : integrity };
    }),
  };
  return `const VERSION = ${JSON.stringify(version)};`;
}

/** Writes index.html and the service worker, when all other files are final. */
export function staticSite(entry: string, serviceWorker: Content): Plugin {
  return {
    name: "static-site",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const built = bundle[entry];
        if (!built) throw new Error(`The build has not made ${entry}.`);
        // Git on Windows may have changed the line ends, which a browser changes back before it hashes.
        const html = String(contentOf(built))
          .replaceAll("\r\n", "\n")
          .replace(/\s*<!--.*?-->/gs, "");
        const page = html.replace('content=""', `content="${securityPolicy(html)}"`);
        // The engine's script names its .wasm, which comes packed instead.
        for (const name of Object.keys(bundle))
          if (name === entry || name.endsWith(".wasm")) Reflect.deleteProperty(bundle, name);
        const files = Object.values(bundle).map((file): [string, Content] => [file.fileName, contentOf(file)]);
        const source = `${versionLine(page, files)}\n${String(serviceWorker)}`;
        this.emitFile({ type: "asset", fileName: "index.html", source: page });
        this.emitFile({ type: "asset", fileName: SERVICE_WORKER, source });
      },
    },
  };
}
