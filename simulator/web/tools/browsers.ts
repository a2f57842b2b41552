/** The oldest browsers that the page works in. `test/browsers.test.ts` checks that it does. */
export const BROWSERS = { chrome: "108", firefox: "121", safari: "17.2" };
