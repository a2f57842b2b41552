// A model of PWM that only stores its registers. The emulators' own models raise an event at every
// edge, thousands of times a second, which would make a long wait slow.

import { CYCLES_PER_SECOND, type Pin } from "./chip.js";
import type { Registers } from "./patches.js";

const FUNCTION_PWM = 4;
const [CONTROL, DIVIDER, COMPARE, TOP, SLICE_BYTES] = [0x00, 0x04, 0x0c, 0x10, 0x14];
const AFTER_RESET: Partial<Record<number, number>> = { [DIVIDER]: 0x10, [TOP]: 0xffff };
/** The control value of a slice that is enabled, free-running and not inverted. */
const PLAIN = 1;
/** Slower PWM would flicker. Waveshare's example uses this rate, and Pimoroni nearly twice it. */
const SLOWEST_HZ = 1000;

/** Takes over `pwm`, and returns a function for the share of the time that it holds a pin high. */
export function replacePwm(pwm: Registers, gpio: readonly Pin[]): (pin: number) => number {
  const words = new Map<number, number>();
  pwm.readUint32 = (offset) => words.get(offset) ?? AFTER_RESET[offset % SLICE_BYTES] ?? 0;
  pwm.writeUint32 = (offset, value) => words.set(offset, value);
  return (pin) => {
    const read = (register: number): number =>
      pwm.readUint32(((pin >> 1) & 7) * SLICE_BYTES + register);
    if (gpio[pin].functionSelect !== FUNCTION_PWM || read(CONTROL) !== PLAIN) return 0;
    const period = read(TOP) + 1;
    const divider = read(DIVIDER) / 16 || 256;
    if (CYCLES_PER_SECOND / divider / period < SLOWEST_HZ) throw new Error("PWM would flicker");
    return Math.min(1, ((read(COMPARE) >>> (16 * (pin & 1))) & 0xffff) / period);
  };
}
