// Timing each step of the grid, by watching the firmware enter and leave its step function.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Board } from "./boards.js";
import type { Pico } from "./pico.js";
import { TARGET } from "./simulator.js";

export interface Step {
  cycles: number;
  /** When the step ended, in seconds since power-on. */
  at: number;
}

/** Returns a list that grows with each call of `Show::step` from now on. */
export function watchSteps(board: Board, pico: Pico): Step[] {
  const entry = addressOf(board, /Show<.*::step$/);
  const { chip } = pico;
  const steps: Step[] = [];
  let [returnsTo, cyclesBefore] = [-1, 0];
  pico.onInstruction = () => {
    if (chip.pc() === entry) {
      [returnsTo, cyclesBefore] = [chip.lr() & ~1, pico.awakeCycles];
    } else if (chip.pc() === returnsTo) {
      steps.push({ cycles: pico.awakeCycles - cyclesBefore, at: pico.seconds });
      returnsTo = -1;
    }
  };
  return steps;
}

/** Looks up the address of a function in the ELF file that the board's image was made from. */
function addressOf(board: Board, name: RegExp): number {
  const elf = join(TARGET, board.chip.target, "chip", board.name);
  const symbols = execFileSync("nm", ["--demangle", elf], { encoding: "utf8" }).split("\n");
  const symbol = symbols.find((line) => name.test(line));
  if (!symbol) throw new Error(`${board.name} has no ${name.source}`);
  // The lowest bit of the address only marks Thumb code.
  return parseInt(symbol, 16) & ~1;
}
