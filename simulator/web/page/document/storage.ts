// Keeps documents in `localStorage`, which all of the page's tabs share.
//
// Nothing is ever overwritten. Each save writes a version under a new key, and then removes the
// one version that this tab had seen. So two tabs that save at once leave two versions, and both
// are listed. This needs no lock, which `localStorage` does not have.

import { asString, parseDocument, toJson } from "./json.js";
import { areSameItems, areSameSettings, type LifeDocument } from "./model.js";

export interface Version {
  /** Its key in storage. */
  readonly key: string;
  /** Identifies the document through its versions. Two tabs that save at once share one. */
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly editedAt: number;
  readonly doc: LifeDocument;
}

const KEY_PREFIX = "life.document.";

/** Versions never change, so each is parsed only once. */
let parsed = new Map<string, Version>();

/** Versions that the browser refused to store, each with the stored key that it supersedes. */
const unstored = new Map<string, { version: Version; storedKey?: string }>();

/** A browser may deny access to its storage, or have no room left. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const hasUnstoredWork = (): boolean => unstored.size > 0;

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (it) => it.toString(36)).join("-");
}

/** An entry that cannot be read stays in storage, since a later release may have written it. */
function read(key: string): Version | undefined {
  return withStorage((storage) => {
    const { id, editedAt, doc } = JSON.parse(storage.getItem(key) ?? "");
    return { key, id: asString(id), editedAt: Number(editedAt) || 0, doc: parseDocument(doc) };
  });
}

/** Lists every document, most recently edited first. */
export function listVersions(): Version[] {
  const keys = withStorage(Object.keys)?.filter((key) => key.startsWith(KEY_PREFIX)) ?? [];
  const stored = keys.flatMap((key) => parsed.get(key) ?? read(key) ?? []);
  parsed = new Map(stored.map((version) => [version.key, version]));

  const inMemory = [...unstored.values()];
  return stored
    .filter(({ key }) => !inMemory.some(({ storedKey }) => storedKey === key))
    .concat(inMemory.map(({ version }) => version))
    .sort((a, b) => b.editedAt - a.editedAt || a.key.localeCompare(b.key));
}

/** A time that sorts after every stored version, even if the clock has been set back. */
export const nextEditTime = (): number =>
  Math.max(Date.now(), (listVersions().at(0)?.editedAt ?? 0) + 1);

/** Stores a new version in place of `previous`. If that fails, it lasts until the tab closes. */
export function saveVersion(contents: Omit<Version, "key">, previous?: Version): Version {
  const { id, editedAt, doc } = contents;
  const version = { id, editedAt, doc, key: KEY_PREFIX + randomId() };
  const isStored = withStorage((storage) => {
    storage.setItem(version.key, toJson({ id, editedAt, doc }));
    return true;
  });
  if (isStored) {
    parsed.set(version.key, version);
    if (previous) removeVersion(previous);
  } else {
    unstored.set(version.key, { version, storedKey: previous && storedKeyOf(previous) });
    if (previous) unstored.delete(previous.key);
  }
  return version;
}

function storedKeyOf({ key }: Version): string | undefined {
  return unstored.has(key) ? unstored.get(key)?.storedKey : key;
}

export function removeVersion(version: Version): void {
  const key = storedKeyOf(version);
  if (key) withStorage((storage) => storage.removeItem(key));
  unstored.delete(version.key);
}

/** Adds a document to the list, unless one with the same patterns and settings is there. */
export function addIfNew(doc: LifeDocument, editedAt: number): Version | undefined {
  const isSame = ({ doc: other }: Version): boolean =>
    areSameItems(doc.items, other.items) && areSameSettings(doc.settings, other.settings);
  return listVersions().some(isSame) ? undefined : saveVersion({ id: randomId(), editedAt, doc });
}
