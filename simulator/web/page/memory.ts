// What survives a reload.

/** Texts that were typed, and shows that another has taken the place of. */
type Kind = "typed" | "show";
type Item = "settings" | "pattern" | "linked" | "around" | `${Kind}${string}`;

const PREFIX = "life.";
/** What the browser has refused to store, which lasts for this visit. */
const unstored = new Map<string, string | undefined>();

/** A browser may refuse storage altogether, or have no room left. */
function everything(): Map<string, string | undefined> {
  try {
    return new Map([...Object.entries<string>(localStorage), ...unstored]);
  } catch {
    return unstored;
  }
}

export const isForgetful = (): boolean => unstored.size > 0;

export function recall(item: Item): string | undefined {
  return everything().get(PREFIX + item);
}

export function remember(item: Item, text: string | undefined): void {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + item);
    else localStorage.setItem(PREFIX + item, text);
    unstored.delete(PREFIX + item);
  } catch {
    unstored.set(PREFIX + item, text);
  }
}

/** All of a kind, from the newest. Each is an item, so two tabs overwrite none. */
export function allOf<K extends Kind>(kind: K): [`${K}${string}`, string][] {
  const all = [...everything()].filter(([key, text]) => key.startsWith(PREFIX + kind) && text);
  const items = all.map(([key, text]) => [key.slice(PREFIX.length), text]);
  return items.sort().reverse() as [`${K}${string}`, string][];
}
