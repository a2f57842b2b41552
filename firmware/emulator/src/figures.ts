// Prints what each image costs, and fails if any is over its budget. Emulated cycles are the same
// on every machine, so these figures do not depend on the one that runs them.

import {
  type Board,
  BOARDS,
  flashed,
  isMatrix,
  isRestored,
  playing,
  powerOn,
  title,
} from "./boards.js";
import { CYCLES_PER_SECOND } from "./chips/chip.js";
import { RP2040 } from "./chips/rp2040.js";
import { Pico } from "./pico.js";
import { patternUf2 } from "./simulator.js";
import { watchSteps } from "./steps.js";

/** On the default grid, `lifedata` dies out at this generation. */
const LIFEDATA_SECONDS = 57;
/** A soup is at its busiest in its first generations. */
const SOUP_GENERATIONS = 10;

interface Budget {
  flash: number;
  ram: number;
  percentAwake?: number;
  cyclesPerCell?: number;
  /** The least, where the others are the most. */
  generationsPerSecond?: number;
}

/**
 * The game is a static of zero bytes. If it landed in flash, or were copied on the stack, the
 * boards with large screens would miss these by tens of kilobytes.
 */
const STACK_BYTES = 8000;
const BUDGETS: Record<string, Budget> = {
  "pico-display": { flash: 48_000, ram: 36_000, percentAwake: 0.1 },
  "pico-display-2": { flash: 48_000, ram: 72_000, cyclesPerCell: 3.1, generationsPerSecond: 45 },
  "pico-waveshare": { flash: 48_000, ram: 60_000 },
  "pico-oled": { flash: 48_000, ram: 16_000, percentAwake: 3 },
  "pico-sh1106": { flash: 48_000, ram: 16_000, percentAwake: 3 },
  "pico-max7219": { flash: 48_000, ram: 10_000, percentAwake: 1 },
  "pico-ws2812": { flash: 48_000, ram: 10_000, percentAwake: 1 },
};

function report(board: Board, what: string, value: number, most?: number, least?: number): void {
  const isMet = value >= (least ?? 0) && value <= (most ?? Infinity);
  const budget = most !== undefined ? `at most ${most}` : least ? `at least ${least}` : "";
  const shown = Number.isInteger(value) ? String(value) : value.toPrecision(3);
  const columns = [title(board).padEnd(22), what.padEnd(40), shown.padStart(7), ` ${budget}`];
  console.log(...columns, isMet ? "" : "MISSED");
  if (!isMet) process.exitCode = 1;
}

function reportRoom(board: Board, budget: Budget): void {
  const everything = "--random --endless --wrap --start --speed 10 --rule B36/S23 --theme age";
  const deepest = powerOn(board, flashed(board, patternUf2(board.name, everything))).press("X");
  report(board, "flash, bytes", flashed(board).firmwareBytes(), budget.flash);
  report(board, "RAM with the stack, bytes", deepest.ramBytes(), budget.ram);
  report(board, "stack, bytes", deepest.stackBytes(), STACK_BYTES);

  const pico = powerOn(board);
  const percentAwake = (): number => (100 * pico.awakeDuring(15)) / (15 * CYCLES_PER_SECOND);
  const resting = [isMatrix(board) ? 0 : percentAwake()];
  for (const key of isMatrix(board) ? (["Y"] as const) : (["X", "Y"] as const)) {
    pico.press("A").press(key);
    resting.push(percentAwake());
  }
  const most = isRestored(board) ? 1 : 0;
  report(board, "% of the time awake, waiting or paused", Math.max(...resting), most);
  report(board, "cycles awake after Stop", pico.press("B").awakeDuring(60), 0);
}

function reportSpeed(board: Board, budget: Budget): void {
  const awake = playing(board).awakeDuring(LIFEDATA_SECONDS);
  const percentAwake = (100 * awake) / (LIFEDATA_SECONDS * CYCLES_PER_SECOND);
  report(board, "% of the time awake, playing lifedata", percentAwake, budget.percentAwake);

  const soup = `--random=1 --size ${board.largestGrid} --speed max --start`;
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

for (const board of BOARDS) {
  reportRoom(board, BUDGETS[board.name]);
  // The RP2040 is the slower chip, and rp2350js's counts of cycles are only rough.
  if (board.chip === RP2040) reportSpeed(board, BUDGETS[board.name]);
}
