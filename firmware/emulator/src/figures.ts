// Prints what each image costs, and fails if any is over its budget. Emulated cycles are the same
// on every machine, so these figures do not depend on the one that runs them.

import {
  type Board,
  BOARDS,
  flashed,
  HUB75,
  isMatrix,
  themeFlag,
  playing,
  powerOn,
  title,
} from "./boards.js";
import { CYCLES_PER_SECOND } from "./chips/chip.js";
import { RP2040 } from "./chips/rp2040.js";
import { Hub75 } from "./panels/hub75.js";
import { Pico } from "./pico.js";
import { patternUf2 } from "./simulator.js";
import { watchSteps } from "./steps.js";

/** On the default grid, `lifedata` dies out at this generation. */
const LIFEDATA_SECONDS = 57;
/** A soup is at its busiest in its first generations. */
const SOUP_GENERATIONS = 10;

/**
 * The budgets for every board. The game is a static of zero bytes. If it landed in flash, or were copied on the stack, the
 * boards with large screens would miss these by tens of kilobytes.
 */
const STACK_BYTES = 8000;
const FLASH_BYTES = 60_000;

function report(board: Board, what: string, value: number, max?: number, min?: number): void {
  const isMet = value >= (min ?? 0) && value <= (max ?? Infinity);
  const budget = max !== undefined ? `at most ${max}` : min ? `at least ${min}` : "";
  const shown = Number.isInteger(value) ? String(value) : value.toPrecision(3);
  const columns = [title(board).padEnd(22), what.padEnd(40), shown.padStart(7), ` ${budget}`];
  console.log(...columns, isMet ? "" : "MISSED");
  if (!isMet) process.exitCode = 1;
}

const percentAwake = (pico: Pico, seconds: number): number =>
  (100 * pico.awakeDuring(seconds)) / (seconds * CYCLES_PER_SECOND);

function reportMemoryAndIdle(board: Board): void {
  // The flags that use the most code at once, and so give the deepest stack.
  const everything = `--random --endless --wrap --start --speed 10 --hold 0 --rule B36/S23 ${themeFlag(board, isMatrix(board) ? "rainbow" : "age")}`;
  const deepest = powerOn(board, flashed(board, patternUf2(board.name, everything)));
  if (board.keyPins.X) deepest.press("X");
  report(board, "flash, bytes", flashed(board).firmwareBytes(), FLASH_BYTES);
  report(board, "RAM with the stack, bytes", deepest.ramBytes(), board.budget.ram);
  report(board, "stack, bytes", deepest.stackBytes(), STACK_BYTES);

  const pico = powerOn(board);
  // A matrix never waits for Start, but it does hold its first grid.
  const resting = [percentAwake(pico, isMatrix(board) ? 1 : 15)];
  for (const key of isMatrix(board) ? (["Y"] as const) : (["X", "Y"] as const)) {
    if (board.keyPins[key]) resting.push(percentAwake(pico.press("A").press(key), 15));
  }
  const max = board.isRestored ? 1 : 0;
  report(board, "% of the time awake, waiting or paused", Math.max(...resting), max);
  report(board, "cycles awake after Stop", pico.press("B").awakeDuring(60), 0);
}

function reportSpeed(board: Board): void {
  const { budget } = board;
  const awake = percentAwake(playing(board), board.isScanned ? 4 : LIFEDATA_SECONDS);
  report(board, "% of the time awake, playing lifedata", awake, budget.percentAwake);

  const soup = `--random=1 --size ${board.largestGrid} --speed max --hold 0 --start`;
  const busy = new Pico(flashed(board, patternUf2(board.name, soup)), board);
  const steps = watchSteps(board, busy);
  while (steps.length <= SOUP_GENERATIONS && busy.seconds < 2) busy.runFor(0.01);
  const cells = board.largestGrid.split("x").reduce((area, side) => area * Number(side), 1);
  const cycles = steps.slice(0, SOUP_GENERATIONS).reduce((sum, step) => sum + step.cycles, 0);
  const perCell = cycles / SOUP_GENERATIONS / cells;
  const rate = SOUP_GENERATIONS / (steps[SOUP_GENERATIONS].at - steps[0].at);
  const ofSoup = `${board.largestGrid} soup`;
  report(board, `step, cycles a cell, ${ofSoup}`, perCell, budget.cyclesPerCell);
  report(board, `generations a second, ${ofSoup}`, rate, undefined, budget.generationsPerSecond);
}

/** The largest matrix has the most hues to keep, and the most LEDs to encode. */
function reportRainbowSpeed(): void {
  const board: Board = { ...HUB75, attachPanel: (chip) => new Hub75(chip, 64, 64) };
  const soup = "--random=1 --panel 64x64 --wrap --theme rainbow --speed max --hold 0";
  const busy = new Pico(flashed(board, patternUf2(board.name, soup)), board);
  const steps = watchSteps(board, busy);
  while (steps.length <= SOUP_GENERATIONS && busy.seconds < 2) busy.runFor(0.01);
  const rate = SOUP_GENERATIONS / (steps[SOUP_GENERATIONS].at - steps[0].at);
  report(board, "generations a second, 64x64 rainbow", rate, undefined, 30);
}

for (const board of BOARDS) {
  reportMemoryAndIdle(board);
  // The RP2040 is the slower chip, and rp2350js's counts of cycles are only rough.
  if (board.chip === RP2040) reportSpeed(board);
}
reportRainbowSpeed();
