/** The oldest that the page works in. `test/browsers.test.ts` holds the page to them. */
export const BROWSERS = { chrome: "108", firefox: "121", safari: "17.2" };
