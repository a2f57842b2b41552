// Downloads, and the link.

import type { Calls, Game } from "../worker/protocol.js";
import { embedded, fromBase64 } from "./bytes.js";
import { find, onClick } from "./dom.js";
import { panelWishes } from "./finder.js";
import { board, chosen, wishes } from "./form.js";
import { withGame } from "./game.js";
import { job } from "./job.js";
import { linkTo } from "./link.js";
import { say } from "./messages.js";
import { shown } from "./player.js";
import { pattern } from "./state.js";

/** Long enough for any browser to have begun the download. */
const KEEP_MILLISECONDS = 60_000;

const game = (...more: [string, string][]): Game => ({
  bytes: pattern().bytes,
  wishes: new Map([...wishes(), ...more]),
});

function fileName(ending: string): string {
  const [seed, { around, name }] = [chosen().get("seed"), pattern()];
  return (seed ? `soup-${seed}` : around ? "show" : name) + ending;
}

async function download(name: string, ...what: Parameters<Calls["save"]>): Promise<void> {
  const saved = await job(`Making ${name}`, `Cannot make ${name}`, (it) =>
    it.call("save", ...what),
  );
  if (!saved) return;
  // With no type, some browsers would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([saved.bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
  say("news", { notices: [`Saved as ${name}`, ...saved.notices] });
}

/** A GIF starts from the first grid. The others are played again up to the generation on show. */
function save(extension: string): Promise<void> {
  const generation = extension === "gif" ? "0" : (shown?.status?.generation ?? "0");
  const skips = shown?.status?.skips ?? "[]";
  const wanted = generation === "0" ? game() : game(["generations", generation], ["skips", skips]);
  return download(fileName(`.${extension}`), wanted, extension);
}

function flash(wanted: Game, name: (ending: string) => string): Promise<void> {
  const { name: boardName = "", extension = "" } = board() ?? {};
  const image = fromBase64(embedded(boardName));
  return download(name(`-${boardName}.${extension}`), wanted, extension, image);
}

async function share(): Promise<void> {
  const box = find("#link", HTMLInputElement);
  box.value = await linkTo(pattern(), chosen());
  box.hidden = false;
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    say("news", { notices: ["The link is copied"] });
  } catch {
    say("news", { notices: ["The link is selected, for you to copy"] });
  }
}

onClick("[data-save]", ({ dataset }) =>
  withGame("Nothing was saved", () => save(dataset.save ?? "")),
);
onClick("#flash", () => withGame("Nothing was saved", () => flash(game(), fileName)));
onClick("#probe", () => {
  const wanted = { bytes: new Uint8Array(), wishes: panelWishes().set("find-wiring", "on") };
  return flash(wanted, (ending) => `test${ending}`);
});
onClick("#share", () => withGame("No link was made", share));
