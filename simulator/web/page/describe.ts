// What follows from a document: the game that it asks for, and the names that the page shows.

import type { FormState, Game, Item, Metadata } from "../worker/protocol.js";
import { labelOf, type LifeDocument } from "./document/model.js";
import { currentDocument } from "./document/workspace.js";
import { describeForm, readMetadata } from "./library.js";

const MAX_NAME_LENGTH = 80;
const MAX_NAMES_IN_TITLE = 4;

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const touchScreen = matchMedia("(pointer: coarse)");

/** Items never change, so each text is read only once. */
const metadataCache = new WeakMap<Item, Metadata>();

export function gameOf({ items, selected, settings }: LifeDocument): Game {
  const device = { prefersDark: prefersDark.matches, isTouchScreen: touchScreen.matches };
  return { items, selected, settings, ...device };
}

export const currentGame = (): Game => gameOf(currentDocument());
export const currentForm = (): FormState => describeForm(currentGame());

export function metadataOf(item: Item): Metadata {
  if (!("text" in item)) return { name: null, liveColor: null };
  const metadata = metadataCache.get(item) ?? readMetadata(item.text);
  metadataCache.set(item, metadata);
  return metadata;
}

export const itemName = (item: Item): string =>
  (metadataOf(item).name ?? labelOf(item)).slice(0, MAX_NAME_LENGTH);

/** A document is named after its items. */
export function documentName(doc: LifeDocument): string {
  if (describeForm(gameOf(doc)).playsDefaultSoups) return "Random soups";
  const names = doc.items.slice(0, MAX_NAMES_IN_TITLE).map(itemName).join(", ");
  const others = doc.items.length - MAX_NAMES_IN_TITLE;
  return others > 0 ? `${names} and ${others} more` : names;
}

/** Returns the name for a document's saved files, without an extension. */
export function fileStem({ items }: LifeDocument): string {
  if (items.length > 1) return "show";
  const [item] = items;
  const name = item.kind === "typed" ? itemName(item) : labelOf(item);
  return name.replace(/[^\p{L}\p{N}._-]+/gu, "-");
}
