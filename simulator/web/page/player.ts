// The game on the canvas. It runs in a worker, which is asked for a frame only when one is due.

import type { Calls, Game, InputCalls, Message, Settings, Status } from "../worker/protocol.js";
import { findSetting } from "./catalogue.js";
import { areSameItems, areSameSettings, filterSettings } from "./document/model.js";
import { editSettings } from "./document/workspace.js";
import { showError } from "./popup.js";
import { canvasSize, onResize, showPixels, showStale, showStatus } from "./screen.js";
import { CrashError, LibraryWorker } from "./worker.js";

let worker = new LibraryWorker();
/** The last game that could be loaded. */
let playing: { game: Game; notices: Message[]; status?: Status } | undefined;
/** Whether a later game was refused. The last one then stands still. */
let isStale = false;

let frameTimer: number | undefined;
let isDrawing = false;
let wantsFrame = false;

export const currentStatus = (): Status | undefined => playing?.status;

/** Calls the worker. After a crash a new worker takes over, with no game. */
async function call<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  const used = worker;
  try {
    return await used.call(name, ...args);
  } catch (error) {
    if (error instanceof CrashError && used === worker) {
      worker = new LibraryWorker();
      playing = undefined;
      showStale();
    }
    throw error;
  }
}

async function drawFrame(): Promise<void> {
  clearTimeout(frameTimer);
  wantsFrame = true;
  if (!playing || isDrawing || isStale || document.hidden) return;
  isDrawing = true;
  wantsFrame = false;
  const frame = await call("advance", canvasSize()).catch(showError);
  isDrawing = false;
  if (frame && playing) {
    playing.status = frame.status;
    showPixels(frame, "board" in playing.game.settings);
    if (!isStale) showStatus(frame.status, playing.game);
  }
  const delay = wantsFrame ? 0 : frame?.delay;
  if (delay === undefined) return;
  // A timer would wait 4 ms each time, even if it were asked for less.
  if (delay <= 0) void drawFrame();
  else frameTimer = setTimeout(drawFrame, Math.ceil(delay));
}

/** Whether two games differ at most in settings that can change while they play. */
function canContinue(from: Game, to: Game): boolean {
  const fixedSettings = ({ settings }: Game): Settings =>
    filterSettings(settings, (name) => !findSetting(name)?.isLive);
  return (
    areSameItems(from.items, to.items) &&
    from.selected === to.selected &&
    areSameSettings(fixedSettings(from), fixedSettings(to))
  );
}

/** Plays `game`, and returns its notices. It starts again only if more than live settings changed. */
export async function play(game: Game): Promise<Message[]> {
  try {
    if (playing && canContinue(playing.game, game)) {
      const before = playing.game;
      const isSame =
        areSameSettings(before.settings, game.settings) && before.prefersDark === game.prefersDark;
      if (!isSame) await call("applyLiveSettings", game);
      playing.game = game;
    } else {
      playing = { game, notices: await call("load", game) };
    }
  } catch (error) {
    isStale = true;
    showStale();
    throw error;
  }
  isStale = false;
  void drawFrame();
  return playing.notices;
}

/** Stores the settings that a key or a button has changed in the game. */
function storeChanges(changes: Settings): void {
  if (!playing || Object.keys(changes).length === 0) return;
  // The game has these values already, and sending them back could undo a later key press.
  const settings = filterSettings({ ...playing.game.settings, ...changes }, () => true);
  playing.game = { ...playing.game, settings };
  editSettings(changes);
}

export function sendInput<Name extends keyof InputCalls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): void {
  if (!playing || isStale) return;
  call(name, ...args).then(storeChanges, showError);
  void drawFrame();
}

onResize(drawFrame);
document.addEventListener("visibilitychange", drawFrame);
