// The game that is on show. It runs in a worker, which is asked for a frame only when one is due.

import type { Calls, Game, Loaded, Status } from "../worker/protocol.js";
import { Crash, Engine } from "./engine.js";
import { complain } from "./messages.js";
import { room, showPixels, showStale, showStatus, stage } from "./screen.js";
import { change } from "./state.js";

/** The wishes that can change in the middle of a game. */
const STYLE = ["speed", "theme", "explain", "brightness", "touch"];

let engine = new Engine();
let timer: number | undefined;
let isDrawing = false;
let wantsFrame = false;
/** Whether a later game was refused. This one then stands still. */
let isStale = false;

/** The last game that could be loaded. */
export let shown: { game: Game; loaded: Loaded; status?: Status } | undefined;

/** After a crash a new worker takes over, with no game. */
async function call<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  const used = engine;
  try {
    return await used.call(name, ...args);
  } catch (error) {
    if (error instanceof Crash && used === engine) {
      [engine, shown] = [new Engine(), undefined];
      showStale();
    }
    throw error;
  }
}

async function refresh(): Promise<void> {
  clearTimeout(timer);
  wantsFrame = true;
  if (isDrawing || isStale || document.hidden) return;
  [isDrawing, wantsFrame] = [true, false];
  const frame = await call("advance", room()).catch(complain);
  isDrawing = false;
  if (frame && shown) {
    shown.status = frame.status;
    showPixels(frame, shown.game.wishes.has("board"));
    if (!isStale) showStatus(frame.status, shown.game.wishes);
  }
  const wait = wantsFrame ? 0 : frame?.wait;
  if (wait === undefined) return;
  // A timer would rest for 4 ms each time, even if asked for none.
  if (wait <= 0) void refresh();
  else timer = setTimeout(refresh, Math.ceil(wait));
}

/** A game goes on where it is, unless more than its style has changed. */
export async function load(game: Game): Promise<Loaded> {
  const before = shown?.game.wishes ?? new Map<string, string>();
  const names = [...game.wishes.keys(), ...before.keys()];
  const changed = names.filter((name) => game.wishes.get(name) !== before.get(name));
  try {
    if (shown?.game.bytes !== game.bytes || changed.some((name) => !STYLE.includes(name))) {
      shown = { game, loaded: await call("load", game) };
    } else {
      if (changed.length > 0) await call("restyle", game.wishes);
      shown.game = game;
    }
  } catch (error) {
    isStale = true;
    showStale();
    throw error;
  }
  isStale = false;
  void refresh();
  return shown.loaded;
}

export function act<Name extends "press" | "key" | "letGo" | "point">(
  name: Name,
  ...args: Parameters<Calls[Name]>
): void {
  if (isStale) return;
  call(name, ...args).then((adjusted) => {
    if (!shown || Object.keys(adjusted).length === 0) return;
    // The game has these already, and to send them back could undo a later key.
    const wishes = new Map([...shown.game.wishes, ...Object.entries(adjusted)]);
    shown.game = { ...shown.game, wishes: new Map([...wishes].filter(([, value]) => value)) };
    change(adjusted);
  }, complain);
  void refresh();
}

stage.addEventListener("resize", refresh);
document.addEventListener("visibilitychange", refresh);
