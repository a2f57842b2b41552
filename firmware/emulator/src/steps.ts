// Watching the firmware step its grid.

import type { Board } from "./boards.js";
import type { Pico } from "./pico.js";
import { addressOf } from "./symbols.js";

export interface Step {
  cycles: number;
  /** When it ended, in seconds. */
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
