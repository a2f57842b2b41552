// An SSD1306 module: 128 columns.

import type { Chip } from "../chips/chip.js";
import { Oled } from "./oled.js";

const [ADDRESSING, STOP_SCROLLING, CHARGE_PUMP] = [0x20, 0x2e, 0x8d];

export class Ssd1306 extends Oled {
  constructor(chip: Chip, address = 0x3c, height = 64) {
    super(chip, address, 128, height);
  }

  protected execute(command: number, [parameter]: number[]): boolean {
    if (command === STOP_SCROLLING) return true;
    if (command === CHARGE_PUMP)
      this.isPumpOn = parameter === undefined ? this.isPumpOn : parameter === 0x14;
    else if (command === ADDRESSING)
      this.isByPages = parameter === undefined || (parameter & 3) === 2;
    else throw new Error(`command 0x${command.toString(16)} is not modelled`);
    return parameter !== undefined;
  }
}
