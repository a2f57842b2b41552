// The interface to an emulated chip, which hides the differences between the two emulators.

import type { GPIOPin, RP2040 } from "rp2040js";

export const CYCLES_PER_SECOND = 125e6;
export const RAM_START = 0x20000000;
/** RAM is filled with this byte at power-on, so that the firmware's use of it can be measured. */
export const UNTOUCHED = 0xa5;

export interface Clock {
  readonly nanos: number;
  /** Zero if no alarm is set. */
  readonly nanosToNextAlarm: number;
  tick(nanos: number): void;
  createAlarm(ring: () => void): { schedule(nanos: number): void };
}

export type Pin = Pick<GPIOPin, "functionSelect" | "value" | "addListener" | "setInputValue">;

type Spi = Pick<
  RP2040["spi"][number],
  "onTransmit" | "completeTransmit" | "clockFrequency" | "spiMode" | "dataBits"
>;

export type I2c = Pick<
  RP2040["i2c"][number],
  | "onConnect"
  | "completeConnect"
  | "onWriteByte"
  | "completeWrite"
  | "sclLowPeriod"
  | "sclHighPeriod"
  | "arbitrationLost"
> & { onReset?: () => void };

export interface Chip {
  readonly clock: Clock;
  readonly gpio: readonly Pin[];
  readonly spi: readonly Spi[];
  readonly i2c: readonly I2c[];
  readonly sram: Uint8Array;
  readonly stackTop: number;
  /** The system clock that the firmware has set up. */
  hertz(): number;
  /** The share of the time for which PWM holds a pin high. */
  duty(pin: number): number;
  pc(): number;
  lr(): number;
  sp(): number;
  /** Whether the processor is at `WFI`, with no interrupt to end that. */
  isHalted(): boolean;
  /** Runs one instruction, and returns its cycles. */
  execute(): number;
}

export interface ChipKind {
  name: string;
  /** The Rust target that the chip's firmware is built for. */
  target: string;
  /** The family ID of the UF2 blocks that this chip accepts. */
  family: number;
  /** Whether its boot ROM tracks erases by block number, not by address (erratum RP2040-E14). */
  erasesByNumber: boolean;
  /** Starts a chip. `randomSeed` seeds the generator that stands in for its ring oscillator. */
  powerOn(flash: Uint8Array, randomSeed: number): Chip;
}
