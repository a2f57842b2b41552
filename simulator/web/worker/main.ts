// A worker's entry point. It answers the page's requests, one after another.

import { calls } from "./calls.js";
import type { Frame, Message, Reply, Request } from "./protocol.js";

function answer({ name, args }: Request): Reply {
  try {
    return { result: Reflect.apply(calls[name], calls, args) };
  } catch (error) {
    // When memory runs out, Rust aborts or JavaScript fails to allocate an array.
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
      return { crash: true };
    }
    // Rust throws a `Message`.
    return { error: error instanceof Error ? { text: error.message } : (error as Message) };
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  const reply = answer(data);
  const pixels = "result" in reply && (reply.result as Partial<Frame> | undefined)?.pixels;
  postMessage(reply, pixels ? [pixels.buffer] : []);
});
