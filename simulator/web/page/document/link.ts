// A document as the fragment of a link: `#life=` and then its JSON, gzipped, in base64url. The
// checksum of gzip thus covers the patterns and every setting.
//
// The older form, with settings in plain text before `pattern=`, still opens.

import type { Item, Settings } from "../../worker/protocol.js";
import { fromBase64, gzip, toBase64 } from "../bytes.js";
import { findSetting } from "../catalogue.js";
import type { LibraryWorker } from "../worker.js";
import { parseDocument, toJson } from "./json.js";
import { fromOldGame, itemFromOldText, parseOldNeighbours, parseOldSettings } from "./migration.js";
import { createDocument, filterSettings, type LifeDocument } from "./model.js";

export interface OpenedLink {
  doc: LifeDocument;
  /** An old link to a soup also carried the texts that the soup hid. */
  hidden?: LifeDocument;
  /** Old links have no checksum over their settings, so a bad value there suggests damage. */
  hasChecksum: boolean;
  unknownSettings: string[];
}

const PREFIX = "#life=";
/** In base64 this is a megabyte, which is the most that Firefox opens. */
const MAX_PACKED_BYTES = 750_000;
/** More text than this would make the page slow. */
const MAX_TEXT_BYTES = 2_000_000;
/** More items than this would make the list of a show slow. No board has room for so many. */
const MAX_ITEMS = 2000;
const TOO_LARGE = "this is too large for a link; save it as RLE";

/** What a sentence may put after a link. None of it occurs in base64url. */
const TRAILING_PUNCTUATION = /([.,;:!?'*)\]]|%20|%22|%3E){1,8}$/;

async function toText(bytes: Uint8Array | undefined, worker: LibraryWorker): Promise<string> {
  if (!bytes || bytes.length > MAX_TEXT_BYTES) throw new Error(TOO_LARGE);
  return worker.call("decode", bytes);
}

/** Returns the item as a link holds it, which is without the name of any file. */
async function toLinkedItem(item: Item, worker: LibraryWorker): Promise<object> {
  if (item.kind === "soup") return { kind: "soup", seed: item.seed };
  if (item.kind === "example" || item.kind === "default") {
    return { kind: item.kind, label: item.label, text: item.text };
  }
  if (item.kind !== "large") return { kind: "typed", text: item.text };
  return { kind: "typed", text: await toText(item.bytes, worker) };
}

/** Returns the page's address with these items and settings in its fragment. */
export async function makeLink(
  items: readonly Item[],
  settings: Settings,
  worker: LibraryWorker,
): Promise<string> {
  const linked = await Promise.all(items.map((item) => toLinkedItem(item, worker)));
  const json = new TextEncoder().encode(toJson({ items: linked, settings }));
  const packed = json.length <= MAX_TEXT_BYTES && items.length <= MAX_ITEMS && (await gzip(json));
  if (!packed || packed.length > MAX_PACKED_BYTES) throw new Error(TOO_LARGE);
  const base64url = toBase64(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(PREFIX + base64url, location.href).href;
}

function decodeGzip(base64url: string): Uint8Array {
  // Bytes that do not start as gzip does would be read as they are, with no checksum.
  if (!base64url.startsWith("H4sI") || /[^\w-]/.test(base64url)) throw new Error("not gzip");
  return fromBase64(base64url.replaceAll("-", "+").replaceAll("_", "/"));
}

async function unpackText(base64url: string, worker: LibraryWorker): Promise<string> {
  return toText(await worker.call("unpack", decodeGzip(base64url)), worker);
}

async function readNewForm(
  base64url: string,
  newLabel: () => string,
  worker: LibraryWorker,
): Promise<LifeDocument[]> {
  const { items, settings } = parseDocument(JSON.parse(await unpackText(base64url, worker)));
  if (items.length > MAX_ITEMS) throw new Error(TOO_LARGE);
  const labelled = (item: Item): Item =>
    item.kind === "soup" || item.label ? item : { ...item, label: newLabel() };
  return [createDocument(items.map(labelled), settings)];
}

async function readOldForm(
  query: string,
  newLabel: () => string,
  worker: LibraryWorker,
): Promise<LifeDocument[]> {
  const { pattern = "", around, ...settings } = parseOldSettings(query);
  const text = await unpackText(pattern, worker);
  const [before, after] = parseOldNeighbours(around && (await unpackText(around, worker)));
  if (before.length + after.length >= MAX_ITEMS) throw new Error(TOO_LARGE);
  const items = [...before, text, ...after].map((it) => itemFromOldText(it, newLabel));
  return fromOldGame(items, before.length, settings);
}

/** Throws if the link is damaged. `newLabel` names the patterns that have no name. */
export async function readLink(
  fragment: string,
  newLabel: () => string,
  worker: LibraryWorker,
): Promise<OpenedLink> {
  const trimmed = fragment.replace(TRAILING_PUNCTUATION, "");
  const hasChecksum = trimmed.startsWith(PREFIX);
  const docs = hasChecksum
    ? await readNewForm(trimmed.slice(PREFIX.length), newLabel, worker)
    : await readOldForm(trimmed.slice(1), newLabel, worker);

  const isKnown = (name: string): boolean => findSetting(name) !== undefined;
  const settings = filterSettings(docs[0].settings, isKnown);
  const [doc, hidden] = docs.map((it) => ({ ...it, settings }));
  const unknownSettings = Object.keys(docs[0].settings).filter((name) => !isKnown(name));
  return { doc, hidden, hasChecksum, unknownSettings };
}
