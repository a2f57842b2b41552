// Four MAX7219s in a chain, by Maxim's datasheet, on the pins of Raspberry Pi's example. The LEDs
// lie as MD_MAX72XX draws an FC-16: the input on the right, digit 0 at the top and bit 7 at the left.

import type { Chip } from "../chips/chip.js";
import { paint, Panel, type Picture } from "./panel.js";
import { attachSpi } from "./spi.js";

const WIRING = { bus: 0, select: 17, clock: 18, data: 19 };
const MODULES = 4;
const [DIGIT_0, DECODE, INTENSITY, SCAN_LIMIT, RUNNING, TEST] = [0x1, 0x9, 0xa, 0xb, 0xc, 0xf];

export class Max7219 extends Panel {
  /** From the input on. At power-on the control registers are zero, and the digits hold noise. */
  private readonly modules = Array.from({ length: MODULES }, () =>
    new Uint8Array(16).fill(0x5a, DIGIT_0, DIGIT_0 + 8),
  );
  /** All the shift registers, from the input on. */
  private readonly shifted = new Array<number>(2 * MODULES).fill(0);

  constructor(chip: Chip) {
    super();
    attachSpi(chip, WIRING, {
      fastestHz: 10e6,
      restNanos: 50,
      receive: (byte) => {
        this.noteByte(chip.clock.nanos);
        this.shifted.unshift(byte);
        this.shifted.pop();
      },
      deselect: () =>
        this.modules.forEach((registers, index) => {
          const [data, address] = this.shifted.slice(2 * index);
          registers[address & 0xf] = data;
        }),
    });
  }

  losePower(): void {
    this.modules.forEach((registers) => registers.fill(0).fill(0x5a, DIGIT_0, DIGIT_0 + 8));
  }

  /** Noise on the wires can write anything into any register. */
  scramble(): void {
    this.modules.forEach((all, module) => all.set(all.map((_, i) => 37 * i + 101 * module)));
  }

  get light(): number {
    return this.setting(RUNNING) & 1 ? (2 * (this.setting(INTENSITY) & 0xf) + 1) / 32 : 0;
  }

  picture(): Picture {
    if (this.setting(SCAN_LIMIT) !== 7 || this.setting(DECODE) || this.setting(TEST))
      throw new Error("the modules are not set up for 8 by 8");
    return paint(8 * MODULES, 8, (x, y) => {
      const row = this.modules[MODULES - 1 - (x >> 3)][DIGIT_0 + y];
      return row & (0x80 >> (x & 7)) ? 0xffffff : 0;
    });
  }

  private setting(register: number): number {
    const [first, ...others] = this.modules.map((registers) => registers[register]);
    if (others.some((other) => other !== first)) throw new Error("the modules are set up unalike");
    return first;
  }
}
