// MAX7219s in a chain, by Maxim's datasheet, on the pins of Raspberry Pi's example. The LEDs lie as
// MD_MAX72XX has them, which counts columns and modules from the input, on the right.

import type { Chip } from "../chips/chip.js";
import { paint, Panel, type Picture } from "./panel.js";
import { attachSpi } from "./spi.js";

const WIRING = { bus: 0, select: 17, clock: 18, data: 19 };
/** Whether the digits are rows, whether the bits are reversed, and whether the digits are. */
export const MODULE_KINDS = {
  fc16: [true, false, false],
  generic: [false, true, false],
  parola: [true, true, false],
  icstation: [true, true, true],
};
const [DIGIT_0, DECODE, INTENSITY, SCAN_LIMIT, RUNNING, TEST] = [0x1, 0x9, 0xa, 0xb, 0xc, 0xf];

export class Max7219 extends Panel {
  /** Each module's registers, starting with the module at the input. */
  private readonly modules: Uint8Array[];
  /** The bytes in the chain of shift registers, starting at the input. */
  private readonly shifted: number[];

  constructor(
    chip: Chip,
    count = 4,
    private readonly kind = MODULE_KINDS.fc16,
  ) {
    super();
    this.modules = Array.from({ length: count }, () => new Uint8Array(16));
    this.shifted = new Array<number>(2 * count).fill(0);
    this.losePower();
    attachSpi(chip, WIRING, {
      fastestHz: 10e6,
      restNanos: 50,
      receive: (byte) => {
        this.recordByte(chip.clock.nanos);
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

  /** At power-on the control registers are zero, and the digits hold arbitrary values. */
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
    const [areDigitsRows, areBitsReversed, areDigitsReversed] = this.kind;
    const width = 8 * this.modules.length;
    return paint(width, 8, (x, row) => {
      const column = width - 1 - x;
      const [digit, bit] = areDigitsRows ? [row, column % 8] : [column % 8, row];
      const leds = this.modules[column >> 3][DIGIT_0 + (areDigitsReversed ? 7 - digit : digit)];
      return (leds >> (areBitsReversed ? 7 - bit : bit)) & 1 ? 0xffffff : 0;
    });
  }

  private setting(register: number): number {
    const [first, ...others] = this.modules.map((registers) => registers[register]);
    if (others.some((other) => other !== first))
      throw new Error("the modules are configured differently");
    return first;
  }
}
