// The page's one state. The box, the form, the storage, the game and what is saved follow from it.

import { recall, remember } from "./memory.js";

/** The form's fields that are filled in. */
export type Settings = ReadonlyMap<string, string>;

/** The texts of a show that play before one pattern, and after it. */
export type Around = [string[], string[]];

export interface Pattern {
  /** A file plays from its own bytes until it is edited. */
  bytes: Uint8Array;
  /** Absent if it is too long for the box. */
  text?: string;
  /** What saved files are called. */
  name: string;
  /** Where it is kept, if it was typed here. */
  draft?: `typed${string}`;
  /** A link's, which stand in for the player's own for as long as its pattern plays. */
  linked?: Settings;
  /** Those that it came with. Until it is edited, it is kept only in the page's address. */
  sent?: Settings;
  around?: Around;
}

const changes = new EventTarget();
let current: Pattern = fromText("", "");
let own: Settings = new Map();

export const pattern = (): Pattern => current;
export const settings = (): Settings => current.linked ?? own;

export function fromText(text: string, name: string): Pattern {
  return { bytes: new TextEncoder().encode(text), text, name };
}

/** In the order of their show. */
export function textsOf({ around, text = "" }: Pick<Pattern, "text" | "around">): string[] {
  return [...(around?.[0] ?? []), text, ...(around?.[1] ?? [])];
}

export function onChange(listener: () => void): void {
  changes.addEventListener("change", listener);
}

/** Shows a pattern without storing it, as a link's is until it is edited. */
export function show(next: Pattern): void {
  current = next;
  changes.dispatchEvent(new Event("change"));
}

/** Makes a change of the player's own. An empty value clears its setting. */
export function change(values: Record<string, string>, next = current): void {
  const changed = (before: Settings): Settings =>
    new Map([...new Map([...before, ...Object.entries(values)])].filter(([, value]) => value));
  const linked = next.linked && changed(next.linked);
  own = changed(own);
  remember("settings", `${new URLSearchParams([...own])}`);
  if (!next.sent && location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  // A setting alone leaves the stored pattern as it is, which may be another tab's.
  if (next !== current && next.text !== undefined) {
    shelve(current);
    remember("pattern", next.text);
    remember("around", next.around && JSON.stringify(next.around));
  }
  if (!next.sent && next.text === recall("pattern")) {
    remember("linked", linked && `${new URLSearchParams([...linked])}`);
  }
  show({ ...next, linked });
}

/** Moves any stored show to where the player can bring it back from, unless it is `edited`. */
export function shelve(edited?: Pattern): void {
  const last = stored();
  if (!last.around) return;
  const texts = JSON.stringify(textsOf(last));
  if (edited && texts === JSON.stringify(textsOf(edited))) return;
  remember(`show.${Date.now()}`, texts);
  remember("around", undefined);
}

function stored(): Pick<Pattern, "text" | "around"> {
  const around = recall("around");
  return { text: recall("pattern"), around: around === undefined ? undefined : JSON.parse(around) };
}

/** Takes up the last visit's settings, and returns its text, its show and its link's settings. */
export function restore(): Pick<Pattern, "text" | "linked" | "around"> {
  const linked = recall("linked");
  own = new Map(new URLSearchParams(recall("settings")));
  return {
    ...stored(),
    linked: linked === undefined ? undefined : new Map(new URLSearchParams(linked)),
  };
}
