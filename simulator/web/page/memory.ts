// What survives a reload.

type Item = "settings" | "pattern" | "linked" | "around" | `typed${string}`;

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

/** Each text that was typed, from the newest. Each is an item, so two tabs overwrite none. */
export function drafts(): [`typed${string}`, string][] {
  const all = [...everything()].filter(([key, text]) => key.startsWith(`${PREFIX}typed`) && text);
  const items = all.map(([key, text]) => [key.slice(PREFIX.length), text]);
  return items.sort().reverse() as [`typed${string}`, string][];
}
