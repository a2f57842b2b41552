// The Pico 2's chip, in rp2350js, which starts in the real boot ROM.

import { RP2350 as Emulator } from "rp2350js";
import { FLASH_START } from "../flash.js";
import { type Chip, type ChipKind, RAM_START, UNTOUCHED } from "./chip.js";
import { patchEmulator, pacePio, skipCountdown } from "./patches.js";
import { replacePwm } from "./pwm.js";

const [IO_BANK0, SYSTEM_PLL] = [0x40028, 0x40050];
const REGISTER_MAP = {
  resets: 0x40020,
  timer: 0x400b0,
  oscillator: 0x400e8,
  i2cReset: 4,
  randomBit: 0x20,
};
const HARD_FAULT = 3;

export const RP2350: ChipKind = {
  name: "RP2350",
  target: "thumbv8m.main-none-eabihf",
  family: 0xe48bff57,
  erasesByNumber: false,

  powerOn(flash, randomSeed): Chip {
    const chip = new Emulator({ coreArch: "arm" });
    const { armCore0: core, clock, gpio, spi, i2c, sram, peripherals } = chip;
    const fail = patchEmulator(chip, REGISTER_MAP, randomSeed, core);

    core.onBreak = () => fail("the firmware panicked");

    patchUnalignedAccess(chip);
    patchPinInterrupts(chip);
    patchPinOverrides(chip);
    const [pio] = chip.pio;
    const [machine] = pio.machines;
    pacePio(machine, clock, () => {
      machine.curClockPhase = machine.clockDiv - 256;
      machine.step();
      pio.checkChangedPins();
      const { pc, nextPC } = machine;
      return 1 + (nextPC === pc ? skipCountdown(machine, pio.instructions[pc], pc) : 0);
    });

    chip.flash.set(flash);
    sram.fill(UNTOUCHED);
    const { nvicPending: pending, nvicEnabled: enabled } = core.ppb();
    return {
      ...{ clock, gpio, spi, i2c, sram },
      stackTop: chip.readUint32(FLASH_START),
      hertz: () => (peripherals[SYSTEM_PLL] as unknown as { foutpostdiv: number }).foutpostdiv,
      duty: replacePwm(chip.pwm, gpio),
      pc: () => core.PC,
      lr: () => core.regs.lr,
      sp: () => core.regs.sp,
      // An interrupt that is pending ends WFI even while interrupts are masked.
      isHalted: () => core.waiting && !((pending[0] & enabled[0]) | (pending[1] & enabled[1])),
      execute() {
        if (core.regs.ipsr === HARD_FAULT) fail("a hard fault");
        core.waiting = false;
        const borrows = borrowsFromAllOnes(chip);
        const cycles = core.executeInstruction();
        if (borrows) core.regs.C = false;
        patchWideAdr(chip);
        return cycles;
      },
    };
  },
};

/**
 * Whether the next instruction is a 32-bit SBCS that subtracts 0xffffffff and a borrow. The emulator
 * lets that sum wrap to 0, and so sets the carry flag wrongly.
 */
function borrowsFromAllOnes({ armCore0: { regs, PC }, flash16 }: Emulator): boolean {
  if (regs.C || PC < FLASH_START) return false;
  const index = (PC - FLASH_START) >> 1;
  const [opcode, operands] = [flash16[index] & 0xfff0, flash16[index + 1] & 0x70ff];
  const isByRegister = opcode === 0xeb70 && operands < 16 && (regs.r[operands] | 0) === -1;
  return isByRegister || (opcode === 0xf170 && operands === 0x30ff);
}

/** If the instruction just run was a 32-bit ADR, rounds the PC that it used down to a word. */
function patchWideAdr({ armCore0: core, flash16 }: Emulator): void {
  const at = core.currentInstrAddr;
  if (!(at & 2) || at < FLASH_START || core.PC !== at + 4) return;
  const index = (at - FLASH_START) >> 1;
  const [opcode, operands] = [flash16[index] & 0xfbff, flash16[index + 1]];
  const isAdr = (opcode === 0xf20f || opcode === 0xf2af) && operands < 0x8000;
  if (isAdr) core.regs.r[(operands >> 8) & 0xf] -= 2;
}

/** Allows unaligned accesses to flash and RAM, as a Cortex-M33 does. The compiler relies on them. */
function patchUnalignedAccess(chip: Emulator): void {
  const { armCore0: core } = chip;
  const isUnaligned = (address: number, bytes: number): boolean =>
    (address & (bytes - 1)) !== 0 &&
    address >= FLASH_START &&
    address < RAM_START + chip.sram.length;
  const [read32, read16] = [chip.readUint32.bind(chip), chip.readUint16.bind(chip)];
  const [write32, write16] = [chip.writeUint32.bind(chip), chip.writeUint16.bind(chip)];
  chip.readUint32 = (at) => (isUnaligned(at, 4) ? core.readUint32Unaligned(at) : read32(at));
  chip.readUint16 = (at) => (isUnaligned(at, 2) ? core.readUint16Unaligned(at) : read16(at));
  chip.writeUint32 = (at, value) =>
    isUnaligned(at, 4) ? core.writeUint32Unaligned(at, value) : write32(at, value);
  chip.writeUint16 = (at, value) =>
    isUnaligned(at, 2) ? core.writeUint16Unaligned(at, value) : write16(at, value);
}

/** Moves the pins' override fields to their RP2350 bits. The emulator uses the RP2040's. */
function patchPinOverrides({ gpio }: Emulator): void {
  for (const pin of gpio) {
    const field = (shift: number) => ({ get: () => (pin.ctrl >> shift) & 3 });
    Object.defineProperties(pin, { outputOverride: field(12), outputEnableOverride: field(14) });
  }
}

/**
 * Replaces the pins' interrupt registers, which the emulator decodes wrongly. There are six
 * registers of each kind, for eight pins each.
 */
function patchPinInterrupts(chip: Emulator): void {
  const [RAW, ENABLE, KIND_BYTES] = [0x230, 0x248, 0x18];
  const pinsAt = (offset: number, first: number) => {
    const isInside = offset >= first && offset < first + KIND_BYTES;
    return isInside ? chip.gpio.slice(2 * (offset - first)).slice(0, 8) : [];
  };
  const bank = chip.peripherals[IO_BANK0];
  const [read, write] = [bank.readUint32.bind(bank), bank.writeUint32Atomic.bind(bank)];
  const STATUS = ENABLE + 2 * KIND_BYTES;
  bank.readUint32 = (offset) => {
    if (offset < RAW) return read(offset);
    const nibbles = [
      ...pinsAt(offset, RAW).map((pin) => pin.irqStatus),
      ...pinsAt(offset, ENABLE).map((pin) => pin.irqEnableMask),
      ...pinsAt(offset, STATUS).map((pin) => pin.irqStatus & pin.irqEnableMask),
    ];
    return nibbles.reduce((word, nibble, i) => word | (nibble << (4 * i)), 0) >>> 0;
  };
  bank.writeUint32Atomic = (offset, value, alias) => {
    if (offset < RAW) return write(offset, value, alias);
    const old = bank.readUint32(offset);
    const word = [value, old ^ value, old | value, old & ~value][alias];
    pinsAt(offset, RAW).forEach((pin, i) => pin.updateIRQValue((value >>> (4 * i)) & 0xf));
    pinsAt(offset, ENABLE).forEach((pin, i) => (pin.irqEnableMask = (word >>> (4 * i)) & 0xf));
    chip.updateIOInterrupt();
  };
}
