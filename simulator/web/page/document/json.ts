// A document as JSON, which is how both storage and links hold it.

import type { Item, Settings } from "../../worker/protocol.js";
import type { LifeDocument } from "./model.js";

/** Leaves out the bytes of large files, which would not fit in a browser's storage. */
export function toJson(value: object): string {
  return JSON.stringify(value, (_, part) => (part instanceof Uint8Array ? undefined : part));
}

/** Checks parsed JSON, which may be anything. A link leaves out `selected` and `otherPanels`. */
export function parseDocument(json: unknown): LifeDocument {
  const { items, selected = 0, settings, otherPanels = {} } = asObject(json);
  if (!Array.isArray(items) || typeof selected !== "number" || !(selected in items)) {
    throw new TypeError("expected a list of items");
  }
  return {
    items: items.map(parseItem),
    selected,
    settings: parseSettings(settings),
    otherPanels: mapValues(otherPanels, parseSettings),
  };
}

function parseItem(json: unknown): Item {
  const { kind, label = "", text, seed } = asObject(json);
  switch (kind) {
    case "soup":
      return { kind, seed: asString(seed) };
    case "large":
      return { kind, label: asString(label) };
    case "default":
    case "example":
    case "file":
    case "typed":
      return { kind, label: asString(label), text: asString(text) };
    default:
      throw new TypeError("unknown kind of item");
  }
}

const parseSettings = (json: unknown): Settings => mapValues(json, asString);

function mapValues<T>(json: unknown, parse: (value: unknown) => T): Record<string, T> {
  const entries = Object.entries(asObject(json));
  return Object.fromEntries(entries.map(([name, value]) => [name, parse(value)]));
}

function asObject(json: unknown): Record<string, unknown> {
  if (typeof json !== "object" || json === null) throw new TypeError("expected an object");
  return json as Record<string, unknown>;
}

export function asString(json: unknown): string {
  if (typeof json !== "string") throw new TypeError("expected a string");
  return json;
}
