// Writing and reading links as `docs/web.md` describes them, without the page's own code.

import { gunzipSync, gzipSync } from "node:zlib";
import { ADDRESS } from "../../tools/browser.js";

const pack = (contents: string | Buffer): string => gzipSync(contents).toString("base64url");

/**
 * Returns a link of the form that release 0.2.0 made. `settings` is a query string, and `after`
 * holds the texts that play after `pattern`.
 */
export function oldLink(settings: string, pattern: string | Buffer, after: string[] = []): string {
  const around = after.length > 0 ? `around=${pack(JSON.stringify([[], after]))}` : "";
  return `${ADDRESS}#${[settings, around, `pattern=${pack(pattern)}`].filter(Boolean).join("&")}`;
}

export const linkTo = (contents: object): string =>
  `${ADDRESS}#life=${pack(JSON.stringify(contents))}`;

export function contentsOf(link: string): { items: object[]; settings: Record<string, string> } {
  return JSON.parse(`${gunzipSync(Buffer.from(link.split("#life=")[1], "base64url"))}`);
}
