// Patches for behaviour in which both emulators differ from the real chips. Such a difference is
// always corrected here, and never worked around in the firmware.

import { type Clock, CYCLES_PER_SECOND, type I2c } from "./chip.js";

export interface Registers {
  readUint32(offset: number): number;
  writeUint32(offset: number, value: number): void;
}

/**
 * Where a chip has the parts that are patched: three keys into `peripherals`, the bit that resets
 * the first I2C block, and the offset of the ring oscillator's random bit.
 */
type RegisterMap = Record<"resets" | "timer" | "oscillator" | "i2cReset" | "randomBit", number>;

type Fail = (...words: string[]) => never;

interface Emulator {
  logger: Record<"debug" | "info" | "warn" | "error", (part: string, message: string) => void>;
  gpio: readonly { refreshInput(): void }[];
  i2c: readonly (I2c & Registers)[];
  peripherals: Record<number, Registers>;
  clock: Pick<Clock, "nanos">;
}

/** Applies the patches. Returns a function that fails the test, with the program counter. */
export function patchEmulator(
  chip: Emulator,
  at: RegisterMap,
  randomSeed: number,
  core: { PC: number },
): Fail {
  const { gpio, i2c, peripherals, clock } = chip;
  const fail: Fail = (...words) => {
    throw new Error(`${words.join(": ")}, at 0x${core.PC.toString(16)}`);
  };
  // The emulator warns only about peripherals that it does not model.
  const ignore = (): void => undefined;
  chip.logger = { debug: ignore, info: ignore, warn: ignore, error: fail };
  // Configuring a pad must not count as an edge on its pin.
  for (const pin of gpio) pin.refreshInput = ignore;
  patchI2c(i2c[0], peripherals[at.resets], at.i2cReset);
  patchAlarm(peripherals[at.timer], clock);
  patchNoise(peripherals[at.oscillator], at.randomBit, randomSeed);
  return fail;
}

/** An alarm that is set part-way through a microsecond must not ring a microsecond early. */
function patchAlarm(timer: Registers, clock: Emulator["clock"]): void {
  const ALARM0 = 0x10;
  const write = timer.writeUint32.bind(timer);
  timer.writeUint32 = (offset, value) =>
    write(offset, offset === ALARM0 && clock.nanos % 1000 > 0 ? value + 1 : value);
}

/** Gives the ring oscillator a random bit at `offset`. */
function patchNoise(oscillator: Registers, offset: number, state: number): void {
  oscillator.readUint32 = (read) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return read === offset ? state >>> 31 : 0;
  };
}

/** The first I2C block drops bytes after an abort, and forgets all when `bit` of `resets` is set. */
function patchI2c(bus: I2c & Registers, resets: Registers, bit: number): void {
  const [DATA, RAW_INTERRUPTS, ABORTED] = [0x10, 0x34, 0x40];
  const [write, writeResets] = [bus.writeUint32.bind(bus), resets.writeUint32.bind(resets)];
  bus.writeUint32 = (offset, value) => {
    if (offset !== DATA || !(bus.readUint32(RAW_INTERRUPTS) & ABORTED)) write(offset, value);
  };
  resets.writeUint32 = (offset, value) => {
    writeResets(offset, value);
    if (offset !== 0 || !((value >> bit) & 1)) return;
    // This empties its queue and makes it idle.
    bus.arbitrationLost();
    Object.assign(bus, { intRaw: 0, abortSource: 0, stop: false });
    bus.onReset?.();
  };
}

interface StateMachine {
  waiting: boolean;
  readUint32(offset: number): number;
  writeFIFO(value: number): void;
}

/** Ends at once a PIO instruction that only counts X or Y down, and returns the cycles saved. */
export function skipCountdown(
  machine: { x: number; y: number },
  opcode: number,
  at: number,
): number {
  const [JUMP_X, JUMP_Y, ALL_BUT_SIDE_SET] = [0x40, 0x80, 0xe3ff];
  const counter = ({ [JUMP_X + at]: "x", [JUMP_Y + at]: "y" } as const)[opcode & ALL_BUT_SIDE_SET];
  const cycles = counter ? machine[counter] : 0;
  if (counter) machine[counter] = 0;
  return cycles;
}

/**
 * Runs a PIO state machine by the clock while it has work. `step` moves it on, and returns how many
 * of its own cycles that took.
 */
export function pacePio(machine: StateMachine, clock: Clock, step: () => number): void {
  const CLOCK_DIVIDER = 0;
  const cycleNanos = (): number =>
    ((machine.readUint32(CLOCK_DIVIDER) >>> 8) / 256) * (1e9 / CYCLES_PER_SECOND);
  let isRunning = false;
  const alarm = clock.createAlarm(() => {
    const cycles = step();
    isRunning = !machine.waiting;
    if (isRunning) alarm.schedule(cycles * cycleNanos());
  });
  const write = machine.writeFIFO.bind(machine);
  machine.writeFIFO = (value) => {
    write(value);
    if (!isRunning) alarm.schedule(cycleNanos());
    isRunning = true;
  };
}
