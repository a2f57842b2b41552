// A link's fragment: the settings, and then the pattern. That is gzipped, so its checksum shows
// when a link has been cut short.

import { fromBase64, through, toBase64 } from "./bytes.js";
import type { Settings } from "./state.js";

/** In base64 this is a megabyte, which is the most that Firefox opens. */
const MOST_PACKED_BYTES = 750_000;
/** Packing more than this would hold up the page. */
const MOST_BYTES = 2_000_000;
const GZIP_START = "H4sI";

export async function linkTo(file: Uint8Array, settings: Map<string, string>): Promise<string> {
  const packed = file.length <= MOST_BYTES && (await through(new CompressionStream("gzip"), file));
  if (!packed || packed.length > MOST_PACKED_BYTES) {
    throw new Error("The pattern is too large for a link; save it as RLE");
  }
  const pattern = toBase64(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${new URLSearchParams([...settings, ["pattern", pattern]])}`, location.href)
    .href;
}

export function readLink(fragment: string): { packed: Uint8Array; linked: Settings } {
  const settings = new URLSearchParams(fragment.slice(1));
  const pattern = settings.get("pattern") ?? "";
  settings.delete("pattern");
  if (!pattern.startsWith(GZIP_START) || /[^\w-]/.test(pattern) || pattern.length % 4 === 1) {
    throw new Error("it does not end in a whole pattern");
  }
  const packed = fromBase64(pattern.replaceAll("-", "+").replaceAll("_", "/"));
  return { packed, linked: new Map([...settings].filter(([, value]) => value)) };
}
