// An SH1106 module, as Linux's and Adafruit's drivers know it: 132 columns, of which the glass
// shows 128 from the third, and no addressing but by pages.

import type { Chip } from "../chips/chip.js";
import { Oled } from "./oled.js";

const [PUMP_VOLTAGE, CHARGE_PUMP] = [0x30, 0xad];

export class Sh1106 extends Oled {
  constructor(chip: Chip, address = 0x3c) {
    super(chip, address, 132);
    this.isPumpOn = true;
  }

  /** The datasheet has the charge pump enabled after a reset. */
  override losePower(): void {
    super.losePower();
    this.isPumpOn = true;
  }

  protected execute(command: number, [parameter]: number[]): boolean {
    if ((command & ~3) === PUMP_VOLTAGE) return true;
    if (command !== CHARGE_PUMP)
      throw new Error(`an SH1106 has no command 0x${command.toString(16)}`);
    if (this.isDisplayOn) throw new Error("the charge pump was switched while the display was on");
    if (parameter !== undefined) this.isPumpOn = parameter === 0x8b;
    return parameter !== undefined;
  }
}
