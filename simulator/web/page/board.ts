// The Board tab, apart from its fields: the chosen board's instructions, and the pictures from
// which the owner of a matrix picks what it shows of the wiring test.

import type { FormState, WiringCandidate } from "../worker/protocol.js";
import { findBoard } from "./catalogue.js";
import { currentGame } from "./describe.js";
import { currentDocument, editSettings } from "./document/workspace.js";
import { create, createButton, find, findAll, setText } from "./dom.js";
import { ifPlayable } from "./game.js";
import { runJob } from "./job.js";
import { showPopup } from "./popup.js";

/** The side of one LED in a picture, with the gap to the next. */
const LED_PITCH = 8;
const LIT_COLOR = "#7cc4ff";
const DARK_COLOR = "#252c38";

const finder = find("#finder", HTMLDetailsElement);
const pictures = find("#candidates", HTMLElement);
/** The board, panel size and supply that the pictures were drawn for. */
let drawnFor = "";

function drawLeds(rows: string[]): HTMLCanvasElement {
  const size = { width: LED_PITCH * rows[0].length, height: LED_PITCH * rows.length };
  const canvas = create("canvas", size);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (const [y, row] of rows.entries()) {
    for (const [x, led] of [...row].entries()) {
      context.fillStyle = led === "O" ? LIT_COLOR : DARK_COLOR;
      context.fillRect(LED_PITCH * x, LED_PITCH * y, LED_PITCH - 1, LED_PITCH - 1);
    }
  }
  return canvas;
}

function createChoice({ rows, settings }: WiringCandidate, index: number): HTMLElement {
  const choose = (): void => {
    finder.open = false;
    editSettings(settings);
    void ifPlayable("The wiring is set, but the file cannot be made yet.", () =>
      showPopup({ text: "The wiring is set; now download the file" }),
    );
  };
  const button = createButton("", choose, `Picture ${index + 1}`);
  button.append(drawLeds(rows));
  return button;
}

async function showCandidates(): Promise<void> {
  const game = currentGame();
  const { board, panel, milliamps } = game.settings;
  const wanted = finder.open && !finder.hidden ? `${[board, panel, milliamps]}` : "";
  if (wanted === drawnFor) return;
  drawnFor = wanted;
  pictures.replaceChildren();
  if (!wanted) return;
  const candidates = await runJob("Drawing", "There is no test picture", (worker) =>
    worker.call("wiringCandidates", game),
  );
  if (candidates && wanted === drawnFor) pictures.replaceChildren(...candidates.map(createChoice));
}

export function showBoard(form: FormState): void {
  const { settings } = currentDocument();
  const board = findBoard(settings.board);
  for (const part of findAll("[data-board]"))
    part.hidden = part.dataset.board !== (board?.name ?? "");
  const supply = "milliamps" in settings ? "own" : "usb";
  for (const part of findAll("[data-supply]")) part.hidden = part.dataset.supply !== supply;

  const hasSizeField = form.fields.some(({ name, isHidden }) => name === "panel" && !isHidden);
  find("#size-step", HTMLElement).hidden = !hasSizeField;
  finder.hidden = !board?.isMatrix;
  find("#flash", HTMLElement).hidden = !board;
  setText("#flash", `Download the ${(board?.extension ?? "uf2").toUpperCase()}`);
  void showCandidates();
}

finder.addEventListener("toggle", showCandidates);
