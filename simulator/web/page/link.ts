// A link's fragment: the settings, and then the pattern. That is gzipped, so its checksum shows
// when a link has been cut short.

import { fromBase64, through, toBase64 } from "./bytes.js";
import type { Engine } from "./engine.js";
import type { Around, Pattern, Settings } from "./state.js";

/** In base64 this is a megabyte, which is the most that Firefox opens. */
const MOST_PACKED_BYTES = 750_000;
/** Packing more than this would hold up the page. */
const MOST_BYTES = 2_000_000;
const TOO_LARGE = "The pattern is too large for a link; save it as RLE";
const GZIP_START = "H4sI";

async function packed(file: Uint8Array): Promise<string> {
  const bytes = file.length <= MOST_BYTES && (await through(new CompressionStream("gzip"), file));
  if (!bytes || bytes.length > MOST_PACKED_BYTES) throw new Error(TOO_LARGE);
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function linkTo({ bytes, around }: Pattern, settings: Settings): Promise<string> {
  const all = new URLSearchParams([...settings]);
  if (around) all.set("around", await packed(new TextEncoder().encode(JSON.stringify(around))));
  all.set("pattern", await packed(bytes));
  if (around && `${all}`.length > MOST_PACKED_BYTES) throw new Error(TOO_LARGE);
  return new URL(`#${all}`, location.href).href;
}

function gzipIn(text: string): Uint8Array {
  if (!text.startsWith(GZIP_START) || /[^\w-]/.test(text) || text.length % 4 === 1) {
    throw new Error("it does not end in a whole pattern");
  }
  return fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
}

function aroundIn(json = ""): Around {
  const [before, after] = JSON.parse(json);
  return [Array.from(before, String), Array.from(after, String)];
}

export async function readLink(fragment: string, engine: Engine): Promise<Omit<Pattern, "name">> {
  const all = new Map([...new URLSearchParams(fragment.slice(1))].filter(([, value]) => value));
  const open = (name: string) => engine.call("open", gzipIn(all.get(name) ?? ""));
  const opened = await open("pattern");
  const around = all.has("around") ? aroundIn((await open("around")).text) : undefined;
  const linked = new Map([...all].filter(([name]) => !["pattern", "around"].includes(name)));
  return { ...opened, around, linked, sent: linked };
}
