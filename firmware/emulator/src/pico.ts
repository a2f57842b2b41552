// An emulated Pico with a panel and four keys, and the means to run and measure it.

import { GPIOPinState } from "rp2040js";
import { type Chip, CYCLES_PER_SECOND, RAM_START, UNTOUCHED } from "./chips/chip.js";
import type { Flash } from "./flash.js";
import type { Panel } from "./panels/panel.js";

const NANOS_PER_CYCLE = 1e9 / CYCLES_PER_SECOND;

export type Key = "A" | "B" | "X" | "Y";

/** The keys and the panel that are connected to the chip. */
export interface Parts {
  keyPins: Partial<Record<Key, number>>;
  attachPanel: (chip: Chip) => Panel;
}

export class Pico {
  readonly chip: Chip;
  readonly panel: Panel;
  awakeCycles = 0;
  /** Called before each instruction, for a profile. */
  onInstruction?: () => void;
  private lowestStack = Infinity;

  constructor(
    flash: Flash,
    private readonly parts: Parts,
    randomSeed = 1,
  ) {
    this.chip = flash.chip.powerOn(flash.bytes, randomSeed);
    // The emulators' pull-ups do not raise a pin, so each key is set high by hand.
    for (const pin of Object.values(parts.keyPins)) this.chip.gpio[pin].setInputValue(true);
    this.panel = parts.attachPanel(this.chip);
  }

  get seconds(): number {
    return this.chip.clock.nanos / 1e9;
  }

  runFor(seconds: number): this {
    return this.runTo(this.seconds + seconds);
  }

  runTo(seconds: number): this {
    const { chip } = this;
    const { clock } = chip;
    const end = Math.round(seconds * 1e9);
    while (clock.nanos < end) {
      if (chip.isHalted()) {
        clock.tick(0);
        if (!chip.isHalted()) continue;
        clock.tick(Math.min(clock.nanosToNextAlarm || Infinity, end - clock.nanos));
        continue;
      }
      this.onInstruction?.();
      const cycles = chip.execute();
      this.awakeCycles += cycles;
      this.lowestStack = Math.min(this.lowestStack, chip.sp());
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
    const pin = this.chip.gpio[this.parts.keyPins[key] ?? NaN];
    if (pin.value !== GPIOPinState.InputPullUp) throw new Error(`key ${key} has no pull-up`);
    pin.setInputValue(!isDown);
    return this;
  }

  /** Holds a key for a twentieth of a second, and waits until half a second has gone in all. */
  press(key: Key): this {
    return this.setKey(key, true).runFor(0.05).setKey(key, false).runFor(0.45);
  }

  /** Presses `key` while A is held down. */
  pressWithA(key: Key): this {
    return this.setKey("A", true).runFor(0.05).press(key).setKey("A", false).runFor(0.05);
  }

  /** The most stack that the firmware has used so far. */
  stackBytes(): number {
    return this.chip.stackTop - this.lowestStack;
  }

  /** The RAM that the firmware has used so far: its statics and its deepest stack. */
  ramBytes(): number {
    const belowStack = this.chip.sram.subarray(0, this.lowestStack - RAM_START);
    return belowStack.findLastIndex((byte) => byte !== UNTOUCHED) + 1 + this.stackBytes();
  }
}
