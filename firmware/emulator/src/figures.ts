// Prints what each image costs, and fails if any is over its budget. Emulated cycles are the same
// on every machine, so these figures do not depend on the one that runs them.

import { type Board, BOARDS, DISPLAY, DISPLAY_2, flashed, image, OLED, powerOn } from "./boards.js";
import { UF2_BLOCK_BYTES } from "./flash.js";
import { CYCLES_PER_SECOND, type Pico } from "./pico.js";
import { patternUf2 } from "./simulator.js";
import { symbols } from "./symbols.js";

/** `lifedata` dies out at this generation. */
const LIFEDATA_SECONDS = 57;
/** A soup is at its busiest in its first generations. */
const SOUP_GENERATIONS = 10;

function report(board: Board, what: string, value: number, least: number, most: number): void {
  const isMet = value >= least && value <= most;
  const budget = most < Infinity ? `at most ${most}` : least > 0 ? `at least ${least}` : "";
  const shown = Number.isInteger(value) ? String(value) : value.toPrecision(3);
  console.log(board.name.padEnd(15), what.padEnd(46), shown.padStart(7), " ", budget, isMet ? "" : "MISSED");
  if (!isMet) process.exitCode = 1;
}

/** Presses Start, and runs until `count` steps have ended. */
function timeSteps(board: Board, pico: Pico, count: number): { cycles: number; seconds: number } {
  const step = symbols(board.name).find(({ name }) => name.includes("5World4step"));
  if (!step) throw new Error("World::step is not in the image");
  const { core } = pico.chip;
  const calls: { cycles: number; at: number }[] = [];
  let call: { returnsTo: number; from: number } | undefined;
  pico.onInstruction = () => {
    if (core.PC === step.address) {
      call = { returnsTo: core.LR & ~1, from: pico.awakeCycles };
    } else if (core.PC === call?.returnsTo) {
      calls.push({ cycles: pico.awakeCycles - call.from, at: pico.seconds });
      call = undefined;
    }
  };
  pico.setKey("A", true);
  for (const end = pico.seconds + count; calls.length <= count && pico.seconds < end; ) pico.runFor(0.01);
  pico.setKey("A", false).onInstruction = undefined;
  const cycles = Math.max(...calls.map((call) => call.cycles));
  return { cycles, seconds: (calls[count].at - calls[0].at) / count };
}

for (const board of BOARDS) {
  const plain = powerOn(board);
  const waiting = plain.awakeDuring(60);
  const playing = plain.press("A").awakeDuring(LIFEDATA_SECONDS);
  const off = plain.runFor(2).awakeDuring(60);
  const onHelp = plain.press("A").press("X").awakeDuring(60);

  const soup = patternUf2(board.name, `--random=1 --size ${board.largestGrid} --speed max`);
  const busy = powerOn(board, flashed(board, soup));
  const { cycles, seconds } = timeSteps(board, busy, SOUP_GENERATIONS);
  const cells = board.largestGrid.split("x").reduce((area, side) => area * Number(side), 1);

  const toy = "--random --endless --wrap --start --speed 10 --rule B36/S23 --theme age";
  const deepest = powerOn(board, flashed(board, patternUf2(board.name, toy))).press("X");
  const ram = Math.max(...[plain, busy, deepest].map((pico) => pico.ramBytes()));

  const awakeBudget = board === DISPLAY ? 0.1 : board === OLED ? 3 : Infinity;
  const percentAwake = (100 * playing) / (LIFEDATA_SECONDS * CYCLES_PER_SECOND);
  report(board, "flash, bytes", (image(board).length / UF2_BLOCK_BYTES) * 256, 0, 64_000);
  report(board, "RAM with the stack, bytes", ram, 0, 96_000);
  report(board, "cycles awake waiting, on Help and off", waiting + onHelp + off, 0, 0);
  report(board, "% of the time awake, playing lifedata", percentAwake, 0, awakeBudget);
  report(board, `step, cycles a cell, ${board.largestGrid} soup`, cycles / cells, 0, 3.5);
  report(board, `generations a second, ${board.largestGrid} soup`, 1 / seconds, board === DISPLAY_2 ? 30 : 0, Infinity);
}
