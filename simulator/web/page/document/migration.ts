// Turns what earlier releases stored or linked into documents.
//
// Those releases had loose texts and one set of settings. They recognised an example by its text,
// and a `seed` setting made a soup play in place of the texts.

import type { Item, Settings } from "../../worker/protocol.js";
import { asString } from "./json.js";
import {
  createDocument,
  DEFAULT_ITEM,
  drawingLabels,
  filterSettings,
  type LifeDocument,
} from "./model.js";
import { addIfNew, hasUnstoredWork, listVersions, nextEditTime, withStorage } from "./storage.js";

/** The built-in patterns of those releases, by hash, so that today's files are free to change. */
const OLD_PATTERNS = new Map([
  [0x6364fd75, "acorn"],
  [0xa21e7ba2, "beacon"],
  [0xd944d9e8, "blinker"],
  [0xd00b3d2b, "copperhead"],
  [0x6ce99b19, "diehard"],
  [0xbf33ef1d, "figure-eight"],
  [0x1cce47af, "galaxy"],
  [0x3e7e9957, "glider"],
  [0x0e4ebfa1, "gosper-gun"],
  [0x904ef2e9, "loafer"],
  [0x82d300df, "lwss"],
  [0x27a9b130, "pentadecathlon"],
  [0x3e54d7ff, "pulsar"],
  [0x336738a5, "queen-bee"],
  [0x5aa64c54, "r-pentomino"],
  [0xb0c0ee2d, "simkin-gun"],
  [0xc1aff7d9, "sir-robin"],
  [0x8103cf3f, "toad"],
  [0x6f849e42, "tumbler"],
  [0xbced9fc7, "weekender"],
  [0xb8afa4fa, "lifedata"],
]);

/** The lines that an example could gain and still be recognised. */
const TIMING_OR_COLOR_LINE = /^(!|#C)\s*(hold|each|colo)/i;

const OLD_KEY = /^life\.(settings|pattern|linked|around|(typed|show)(\.\d+)?)$/;

/** Looks a text up by its 32-bit FNV-1a hash, taken over code points. */
function oldPatternName(lines: string[]): string | undefined {
  let hash = 0x811c9dc5;
  for (const character of lines.join("\n")) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193) >>> 0;
  }
  return OLD_PATTERNS.get(hash);
}

export function itemFromOldText(text: string, newLabel: () => string): Item {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  if (oldPatternName(lines) === DEFAULT_ITEM.label) return { ...DEFAULT_ITEM, text };
  const example = oldPatternName(lines.filter((line) => !TIMING_OR_COLOR_LINE.test(line)));
  return example && example !== DEFAULT_ITEM.label
    ? { kind: "example", label: example, text }
    : { kind: "typed", label: newLabel(), text };
}

export const parseOldSettings = (query = ""): Settings =>
  filterSettings(Object.fromEntries(new URLSearchParams(query)), () => true);

/** Reads the JSON of the texts that played before and after the one in the text box. */
export function parseOldNeighbours(json = "[[], []]"): [string[], string[]] {
  const [before, after] = JSON.parse(json);
  return [before.map(asString), after.map(asString)];
}

const withoutSeed = (settings: Settings): Settings =>
  filterSettings(settings, (name) => name !== "seed");

/** Returns the document that played and then, if a soup hid the texts, a document of those. */
export function fromOldGame(items: Item[], selected: number, old: Settings): LifeDocument[] {
  const texts = createDocument(items, withoutSeed(old), selected);
  if (!old.seed) return [texts];
  const soup = createDocument([{ kind: "soup", seed: old.seed }], texts.settings);
  return items.length === 1 && items[0].kind === "default" ? [soup] : [soup, texts];
}

/** Returns the documents in old storage, starting with the one that was open. */
function fromOldStorage(old: Map<string, string>): LifeDocument[] {
  const newLabel = drawingLabels(listVersions().map(({ doc }) => doc));
  const toItems = (texts: string[]): Item[] => texts.map((it) => itemFromOldText(it, newLabel));
  const newestFirst = (prefix: string): string[] =>
    [...old]
      .filter(([key, value]) => key.startsWith(prefix) && value !== "")
      .sort(([a], [b]) => (a < b ? 1 : -1))
      .map(([, value]) => value);

  const own = parseOldSettings(old.get("life.settings"));
  const linked = old.has("life.linked") ? parseOldSettings(old.get("life.linked")) : undefined;
  const [before, after] = parseOldNeighbours(old.get("life.around"));
  const text = old.get("life.pattern");
  const current = text === undefined ? [DEFAULT_ITEM] : toItems([...before, text, ...after]);
  const shows = newestFirst("life.show").map((json) => toItems(JSON.parse(json).map(asString)));

  // A typed text was also copied into any show that used it, and one copy is enough.
  const inUse = [current, ...shows].flat().map((item) => ("text" in item ? item.text : ""));
  const typed = [...new Set(newestFirst("life.typed"))].filter((it) => !inUse.includes(it));
  const others = [...shows, ...typed.map((it) => toItems([it]))];

  // While a link's settings were in use, the user's own may have belonged to no text.
  const isOwnLeftOver = linked && Object.keys(own).length > 0 && (own.seed || others.length === 0);
  return [
    ...fromOldGame(current, text === undefined ? 0 : before.length, linked ?? own),
    ...others.map((items) => createDocument(items, withoutSeed(own))),
    ...(isOwnLeftOver ? fromOldGame([DEFAULT_ITEM], 0, own) : []),
  ];
}

/** Converts any old entries, and removes them only once all of their documents are stored. */
export function migrateStorage(): void {
  withStorage((storage) => {
    const old = new Map(Object.entries<string>(storage).filter(([key]) => OLD_KEY.test(key)));
    if (old.size === 0) return;
    for (const doc of fromOldStorage(old).reverse()) addIfNew(doc, nextEditTime());
    if (!hasUnstoredWork()) for (const key of old.keys()) storage.removeItem(key);
  });
}
