// An emulated Pico with a panel and four keys, and the means to run and measure it.

import { type RP2040, Simulator } from "rp2040js";
import type { Flash } from "./flash.js";
import { mend } from "./mends.js";
import type { Panel } from "./panel.js";

export const CYCLES_PER_SECOND = 125e6;
const NANOS_PER_CYCLE = 1e9 / CYCLES_PER_SECOND;
const RAM_START = 0x20000000;
/** The boot ROM copies the second-stage loader to the top of RAM, and runs it there. */
const BOOT2_IN_RAM = 0x20041f00;
/** Fills RAM at power-on, so that what has been written shows. */
const UNTOUCHED = 0xa5;

/** From Pimoroni's `pico_display.hpp`. */
const KEY_PINS = { A: 12, B: 13, X: 14, Y: 15 };
export type Key = keyof typeof KEY_PINS;

export class Pico {
  readonly chip: RP2040;
  readonly panel: Panel;
  awakeCycles = 0;
  /** Called before each instruction, for a profile. */
  onInstruction?: () => void;
  private readonly clock: Simulator["clock"];
  private readonly stackTop: number;
  private lowestStack = Infinity;

  constructor(flash: Flash, attachPanel: (chip: RP2040) => Panel, noise = 1) {
    ({ clock: this.clock, rp2040: this.chip } = new Simulator());
    const { chip } = this;
    const fail = (part: string, message: string): never => {
      throw new Error(`${part}: ${message}, at 0x${chip.core.PC.toString(16)}`);
    };
    const ignore = (): void => undefined;
    chip.logger = { debug: ignore, info: ignore, warn: ignore, error: fail };
    chip.onBreak = () => fail("firmware", "panicked");
    mend(chip, noise);
    // The emulator's pull-ups drive nothing.
    for (const pin of Object.values(KEY_PINS)) chip.gpio[pin].setInputValue(true);
    this.panel = attachPanel(chip);

    chip.flash.set(flash.bytes);
    chip.sram.fill(UNTOUCHED).set(flash.boot2(), BOOT2_IN_RAM - RAM_START);
    chip.core.PC = chip.core.SP = BOOT2_IN_RAM;
    chip.core.LR = 0;
    this.stackTop = chip.flashView.getUint32(0x100, true);
  }

  get seconds(): number {
    return this.clock.nanos / 1e9;
  }

  runFor(seconds: number): this {
    return this.runTo(this.seconds + seconds);
  }

  runTo(seconds: number): this {
    const { clock } = this;
    const { core } = this.chip;
    const end = Math.round(seconds * 1e9);
    while (clock.nanos < end) {
      if (core.waiting && !(core.pendingInterrupts & core.enabledInterrupts)) {
        clock.tick(0);
        if (core.pendingInterrupts & core.enabledInterrupts) continue;
        clock.tick(Math.min(clock.nanosToNextAlarm || Infinity, end - clock.nanos));
        continue;
      }
      core.waiting = false;
      this.onInstruction?.();
      const cycles = core.executeInstruction();
      this.awakeCycles += cycles;
      if (core.SP < this.lowestStack) this.lowestStack = core.SP;
      clock.tick(cycles * NANOS_PER_CYCLE);
    }
    return this;
  }

  /** The cycles for which the chip is awake in the next `seconds`. */
  awakeDuring(seconds: number): number {
    const before = this.awakeCycles;
    return this.runFor(seconds).awakeCycles - before;
  }

  setKey(key: Key, isDown: boolean): this {
    this.chip.gpio[KEY_PINS[key]].setInputValue(!isDown);
    return this;
  }

  /** Holds a key for a twentieth of a second, and waits until half a second has gone in all. */
  press(key: Key): this {
    return this.setKey(key, true).runFor(0.05).setKey(key, false).runFor(0.45);
  }

  /** Statics and the deepest stack so far. */
  ramBytes(): number {
    const belowStack = this.chip.sram.subarray(0, this.lowestStack - RAM_START);
    const statics = belowStack.findLastIndex((byte) => byte !== UNTOUCHED) + 1;
    return statics + this.stackTop - this.lowestStack;
  }
}
