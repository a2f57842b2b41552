// Where rp2040js differs from the chip. It is mended here, never in the firmware.

import { BasePeripheral, type RP2040 } from "rp2040js";

const TIMER = 0x40054;
const ALARM0 = 0x10;
const RING_OSCILLATOR = 0x40060;
const RANDOM_BIT = 0x1c;

/** `noise` seeds the stand-in for the ring oscillator. */
export function mend(chip: RP2040, noise: number): void {
  // Setting up a pad is no edge on its pin.
  for (const pin of chip.gpio) pin.refreshInput = () => undefined;

  // With interrupts masked, one that is pending ends WFI but does not enter its handler.
  const { core } = chip;
  const enterHandler = core.checkForInterrupts.bind(core);
  core.checkForInterrupts = () => !core.PM && enterHandler();

  // An alarm that is set part-way through a microsecond must not ring a microsecond early.
  const timer = chip.peripherals[TIMER];
  const write = timer.writeUint32.bind(timer);
  timer.writeUint32 = (offset, value) =>
    write(offset, offset === ALARM0 && chip.clock.nanos % 1000 > 0 ? value + 1 : value);

  chip.peripherals[RING_OSCILLATOR] = new RingOscillator(chip, noise);
}

class RingOscillator extends BasePeripheral {
  constructor(
    chip: RP2040,
    private state: number,
  ) {
    super(chip, "ROSC");
  }

  override readUint32(offset: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return offset === RANDOM_BIT ? this.state >>> 31 : 0;
  }

  override writeUint32(): void {
    // It runs whatever it is told.
  }
}
