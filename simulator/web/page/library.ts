// Compiles the Rust library, and runs its quick functions on the page's own thread. They describe
// the form and a pattern's text. Anything that could take long runs in a worker.

import initialize from "../dist/wasm/life_web.js";
import { embeddedFile } from "./bytes.js";

export {
  defaultLiveColor,
  describeForm,
  readMetadata,
  withLiveColor,
} from "../dist/wasm/life_web.js";

/**
 * Before Safari 17.2, WebKit miscompiled `v128.any_true` (WebKit bug 258302), so cells could be
 * wrong. Only code that has run for a while is affected, so a quick trial would not show the bug.
 * The easing function `linear()` came in the same release as the fix, and tells the versions apart.
 */
function miscompilesVectors(): boolean {
  const isWebKit = navigator.vendor.startsWith("Apple");
  return isWebKit && !CSS.supports("animation-timing-function", "linear(0, 1)");
}

async function compile(): Promise<WebAssembly.Module> {
  if (miscompilesVectors()) {
    throw new Error("Safari before 17.2 can compute wrong cells; update Safari or iOS to play");
  }
  const module = await WebAssembly.compile(await embeddedFile("wasm"));
  await initialize({ module_or_path: module });
  return module;
}

/** The functions that this file exports can be called once this has resolved. */
export const compiledLibrary = compile();
