// Puts the page, its scripts, the WebAssembly and the firmware into one file.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { marked } from "marked";
import { interleave } from "../page/interleave.js";
import type { Catalogue } from "../worker/protocol.js";
import { BROWSERS } from "./browsers.js";
import { licences, PAGE } from "./licences.js";
import { PAGE_FILE, ROOT } from "./root.js";
import { boardInstructions } from "./wiring.js";

const MAX_BYTES = 2_000_000;
const WEB = join(ROOT, "simulator/web");

const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");

function bundle(entry: string): string {
  const target = Object.entries(BROWSERS).map((browser) => browser.join(""));
  const options = { bundle: true, minify: true, write: false, target } as const;
  return buildSync({ ...options, entryPoints: [join(WEB, entry)] }).outputFiles[0].text;
}

function embed(name: string, contents: string | Buffer): string {
  const text =
    typeof contents === "string" ? contents : gzipSync(contents, { level: 9 }).toString("base64");
  return `<script type="text/plain" id="embedded-${name}">${text}</script>\n`;
}

/** Returns the README's rules for writing a pattern, as HTML, from its list onwards. */
function instructions(): string {
  const section = /^Writing a pattern file\n.*?\n(- .*?)\n[^\n]+\n---+\n/ms.exec(read("README"));
  if (!section) throw new Error("the README has no section on writing a pattern file");
  return marked(section[1].replace("the window's title", "the name"), { async: false });
}

/** The page may run its own script, and can fetch nothing. */
function policy(script: string): string {
  const hash = createHash("sha256").update(script).digest("base64");
  const rules = `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
  return `<meta http-equiv="Content-Security-Policy" content="${rules}" />`;
}

// The library itself says which settings, boards and examples there are.
const wasm = readFileSync(join(WEB, "dist/wasm/life_web_bg.wasm"));
const library: typeof import("../dist/wasm/life_web.js") = await import(
  pathToFileURL(join(WEB, "dist/wasm/life_web.js")).href
);
library.initSync({ module: wasm });
const catalogue: Catalogue = library.catalogue();
const firmware = catalogue.boards.map(({ name, extension }) =>
  readFileSync(join(ROOT, `target/firmware/${name}.${extension}`)),
);

const script = bundle("page/main.ts");
const parts: Record<string, string | string[]> = {
  policy: policy(script),
  style: `<style>${bundle("page/style/all.css")}</style>`,
  instructions: instructions(),
  wiring: catalogue.boards.map(boardInstructions),
  scripts: [
    embed("worker", bundle("worker/main.ts")),
    embed("wasm", wasm),
    embed("licences", Buffer.from(licences(PAGE))),
    embed("catalogue", JSON.stringify(catalogue).replaceAll("<", "\\u003c")),
    embed("firmware", Buffer.from(interleave(firmware))),
    embed("firmware-lengths", JSON.stringify(firmware.map(({ length }) => length))),
    `<script>${script}</script>`,
  ],
};

const page = read("simulator/web/page/life.html").replace(/<!-- (\w+) -->/g, (_, name: string) =>
  [parts[name]].flat().join(""),
);
const bytes = Buffer.byteLength(page);
if (bytes > MAX_BYTES) throw new Error(`the page has ${bytes} bytes, over its ${MAX_BYTES}`);
mkdirSync(dirname(PAGE_FILE), { recursive: true });
writeFileSync(PAGE_FILE, page);
console.log(`target/web/life.html (${bytes} bytes)`);
