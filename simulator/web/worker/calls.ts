// Carries out the page's requests by calling the Rust library.

import * as library from "../dist/wasm/life_web.js";
import { Listener } from "./listener.js";
import type { Calls, SavedFile, Settings } from "./protocol.js";

let player: library.Player | undefined;

/** Gives the game some input, and returns the settings that the input changed. */
function withInput(input: (player: library.Player) => void): Settings {
  if (!player) return {};
  const before = player.liveSettings();
  input(player);
  const after = Object.entries(player.liveSettings());
  return Object.fromEntries(after.filter(([name, value]) => value !== before[name]));
}

function makeFile(make: (listener: Listener) => Uint8Array): SavedFile {
  const listener = new Listener();
  return { bytes: make(listener) as Uint8Array<ArrayBuffer>, notices: listener.notices };
}

export const calls: Calls = {
  start: (module) => void library.initSync({ module }),

  load(game) {
    const loaded = new library.Player(game);
    player?.free();
    player = loaded;
    return player.notices();
  },

  applyLiveSettings: (game) => player?.applyLiveSettings(game),
  press: (button) => withInput((player) => player.press(button)),
  key: (...stroke) => withInput((player) => player.key(...stroke)),
  releaseKeys: () => withInput((player) => player.releaseKeys()),
  point: (gesture, x, y) => withInput((player) => player.point(gesture, x, y)),

  advance({ width, height, density }) {
    if (!player) return undefined;
    const due = player.advance();
    const pixels = player.draw(width, height, density) as Uint8Array<ArrayBuffer> | undefined;
    const delay = due === undefined ? undefined : due - performance.now();
    return { pixels, status: player.status(), delay };
  },

  checkFileSize: library.checkFileSize,

  unpack: library.unpack,
  // An old link may hold UTF-16 with no byte order mark, whose letters lie between the zeros.
  decode: (file) => library.decode(file).replaceAll("\0", ""),

  save(game, { extension, until, firmware }) {
    const generation = until && BigInt(until.generation);
    const skips = BigUint64Array.from(until?.skips ?? [], BigInt);
    return makeFile((listener) =>
      library.save(game, extension, generation, skips, firmware, listener),
    );
  },

  saveWiringTest: (game, firmware) =>
    makeFile((listener) => library.saveWiringTest(game, firmware, listener)),

  wiringCandidates: library.wiringCandidates,
};
