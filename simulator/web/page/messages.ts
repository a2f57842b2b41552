// Errors and notices. They may quote a file, so they are only ever text.

import { find, setText } from "./dom.js";

export interface Words {
  problem?: string;
  notices?: string[];
}

/** What holds of the game, and the news of the last thing that was done, which cannot hide that. */
const said: Record<"game" | "news", Words> = { game: {}, news: {} };

function sentences(all: (string | undefined)[]): string {
  const sentence = (words = ""): string =>
    words && words[0].toUpperCase() + words.slice(1) + (/[.?]$/.test(words) ? "" : ".");
  return all.map(sentence).filter(Boolean).join("\n");
}

export function say(about: keyof typeof said, words: Words): void {
  said[about] = words;
  const { news, game } = said;
  setText("#problem", sentences([news.problem, game.problem]));
  setText("#notices", sentences([...(news.notices ?? []), ...(game.notices ?? [])]));
}

export function complain(error: unknown, context = ""): void {
  say("news", { problem: context + (error as Error).message });
  find("#problem", HTMLElement).scrollIntoView({ block: "nearest" });
}
