// All that a worker does for the page.

import { admit, decode, initSync, Player, save, sights, unpack } from "../dist/wasm/life_web.js";
import { Listener } from "./listener.js";
import type { Adjusted, Calls } from "./protocol.js";

/** A text box with more than this makes typing slow. */
const MOST_TEXT_BYTES = 300_000;
/** All that a link can hold is shown, since it may have no other copy. */
const MOST_LINK_BYTES = 2_000_000;

let player: Player | undefined;

const now = (): number => performance.now();

function adjusting(act: (player: Player) => void): Adjusted {
  if (!player) return {};
  const before: Adjusted = JSON.parse(player.style());
  act(player);
  const after = Object.entries<string>(JSON.parse(player.style()));
  return Object.fromEntries(after.filter(([name, value]) => value !== before[name]));
}

export const calls: Calls = {
  start: (module) => void initSync({ module }),

  load({ bytes, wishes }) {
    const listener = new Listener();
    const loaded = new Player(bytes, wishes, listener);
    player?.free();
    player = loaded;
    player.restyle(wishes, now());
    player.begin(now());
    return { name: player.name(), notices: listener.notices };
  },

  restyle: (wishes) => player?.restyle(wishes, now()),
  press: (button) => adjusting((it) => it.press(button, now())),
  key: (...stroke) => adjusting((it) => it.key(...stroke, now())),
  letGo: () => adjusting((it) => it.let_go()),
  point: (gesture, x, y) => adjusting((it) => it.point(gesture, x, y, now())),

  advance(room) {
    if (!player) return undefined;
    const due = player.advance();
    const pixels = player.draw(room.width, room.height, room.density) as Uint8Array<ArrayBuffer>;
    const wait = due === undefined ? undefined : due - now();
    return { pixels, status: JSON.parse(player.status()), wait };
  },

  admit,

  open(packed, wishes) {
    const bytes = unpack(packed);
    if (wishes) new Player(bytes, wishes, new Listener()).free();
    const isShown = bytes.length <= (wishes ? MOST_TEXT_BYTES : MOST_LINK_BYTES);
    // A link may hold UTF-16 with no byte order mark, whose letters are the bytes between the zeros.
    return { bytes, text: isShown ? decode(bytes).replaceAll("\0", "") : undefined };
  },

  save({ bytes, wishes }, extension, packedFirmware) {
    const listener = new Listener();
    const saved = save(
      bytes,
      wishes,
      extension,
      packedFirmware && unpack(packedFirmware),
      listener,
    );
    return { bytes: saved as Uint8Array<ArrayBuffer>, notices: listener.notices };
  },

  sights: (wishes) => JSON.parse(sights(wishes)),
};
