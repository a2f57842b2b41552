// The Pico's chip, in rp2040js. That has no boot ROM, so it starts at the second-stage loader.

import { Simulator } from "rp2040js";
import { type Chip, type ChipKind, RAM_START, UNTOUCHED } from "./chip.js";
import { patchEmulator, pacePio, skipCountdown } from "./patches.js";
import { replacePwm } from "./pwm.js";

const REGISTER_MAP = {
  resets: 0x4000c,
  timer: 0x40054,
  oscillator: 0x40060,
  i2cReset: 3,
  randomBit: 0x1c,
};
const BOOT2_BYTES = 256;
/** The boot ROM copies the second-stage loader to the top of RAM, and runs it there. */
const BOOT2_IN_RAM = 0x20041f00;

export const RP2040: ChipKind = {
  name: "RP2040",
  target: "thumbv6m-none-eabi",
  family: 0xe48bff56,
  erasesByNumber: true,

  powerOn(flash, randomSeed): Chip {
    const { clock, rp2040: chip } = new Simulator();
    const { core, gpio, spi, i2c, sram } = chip;
    const fail = patchEmulator(chip, REGISTER_MAP, randomSeed, core);

    chip.onBreak = () => fail("the firmware panicked");

    // With interrupts masked, one that is pending ends WFI but does not enter its handler.
    const enterHandler = core.checkForInterrupts.bind(core);
    core.checkForInterrupts = () => !core.PM && enterHandler();
    const [pio] = chip.pio;
    const [machine] = pio.machines;
    pio.run = () => undefined;
    pacePio(machine, clock, () => {
      const { cycles, pc } = machine;
      machine.step();
      pio.checkChangedPins();
      const saved = machine.pc === pc ? skipCountdown(machine, pio.instructions[pc], pc) : 0;
      return machine.cycles - cycles + saved;
    });

    chip.flash.set(flash);
    sram.fill(UNTOUCHED).set(boot2(flash), BOOT2_IN_RAM - RAM_START);
    core.PC = core.SP = BOOT2_IN_RAM;
    core.LR = 0;
    return {
      ...{ clock, gpio, spi, i2c, sram },
      stackTop: chip.flashView.getUint32(BOOT2_BYTES, true),
      hertz: () => chip.clkSys,
      duty: replacePwm(chip.pwm, gpio),
      pc: () => core.PC,
      lr: () => core.LR,
      sp: () => core.SP,
      isHalted: () => core.waiting && !(core.pendingInterrupts & core.enabledInterrupts),
      execute() {
        core.waiting = false;
        return core.executeInstruction();
      },
    };
  },
};

/** The second-stage loader, if its checksum is the one that the ROM demands. */
function boot2(flash: Uint8Array): Uint8Array {
  const loader = Buffer.from(flash.subarray(0, BOOT2_BYTES));
  let crc = 0xffffffff;
  for (const byte of loader.subarray(0, -4)) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
  }
  if (crc >>> 0 !== loader.readUInt32LE(BOOT2_BYTES - 4)) throw new Error("bad boot2 checksum");
  return loader;
}
