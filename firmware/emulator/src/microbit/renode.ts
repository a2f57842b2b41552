// Runs a micro:bit V2 in Renode. It uses the nRF52840's peripherals, which match the nRF52833's.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { TARGET } from "../simulator.js";
import { Microbit, V2 } from "./board.js";
import { flashFile } from "./drive.js";

/** Where `.ci/run` puts conda-forge's build. */
const PREFIX = process.env.RENODE_PREFIX ?? join(TARGET, "renode");

const PINS = [...V2.rows, ...V2.columns];
const port = (pin: number): string => `gpio${pin >> 5}`;
const wires = (index: number): string =>
  PINS.filter((pin) => pin >> 5 === index)
    .map((pin) => `    ${pin % 32} -> pin${pin}@0`)
    .join("\n");

const PLATFORM = `
nvic: IRQControllers.NVIC @ sysbus 0xE000E000
    -> cpu@0
cpu: CPU.CortexM @ sysbus
    cpuType: "cortex-m4f"
    nvic: nvic
flash: Memory.MappedMemory @ sysbus 0x0
    size: 0x80000
ram: Memory.MappedMemory @ sysbus 0x20000000
    size: 0x20000
timer0: Timers.NRF52840_Timer @ sysbus 0x40008000
    numberOfEvents: 4
    -> nvic@8
rng: Miscellaneous.NRF52840_RNG @ sysbus 0x4000D000
gpio0: GPIOPort.NRF52840_GPIO @ sysbus 0x50000500
${wires(0)}
gpio1: GPIOPort.NRF52840_GPIO @ sysbus 0x50000800
${wires(1)}
gpiote: GPIOPort.NRF52840_GPIOTasksEvents @ sysbus 0x40006000
    port0: gpio0
    port1: gpio1
${PINS.map((pin) => `pin${pin}: Miscellaneous.LED @ ${port(pin)} ${pin % 32}`).join("\n")}
`;

/** Python that prints to standard error. On standard output, Renode's own lines would cut in. */
const say = (words: string): string => `System.Console.Error.WriteLine(${words})`;
const probe = (pin: number): string =>
  `python "import System; m = self.Machine; m['sysbus.${port(pin)}.pin${pin}'].StateChanged += lambda led, level: ` +
  `${say(`'pin ${pin} %d %d' % (level, m.ElapsedVirtualTime.TimeElapsed.TotalMicroseconds)`)}"`;
const PAUSED = `python "${say("'paused %d' % m['sysbus.cpu'].ExecutedInstructions")}"`;

export class Renode extends Microbit {
  /** The number of instructions that the processor had run at the last pause. */
  instructions = 0;
  private pauses = 0;

  constructor(file: Buffer, folder: string) {
    const env = { ...process.env, CONDA_PREFIX: PREFIX, DOTNET_ROOT: join(PREFIX, "lib/dotnet") };
    const flags = ["--console", "--disable-gui", "--plain"];
    super(V2, spawn(join(PREFIX, "bin/renode"), flags, { env, cwd: folder }));
    this.emulator.stdout.on("data", (text) => {
      if (/error exec|\[ERROR\]/.test(`${text}`)) this.fault = new Error(`${text}`);
    });
    this.watch(this.emulator.stderr, /^pin (\d+) (\d) (\d+)/, (line) => {
      if (line.startsWith("paused"))
        [this.instructions, this.pauses] = [Number(line.split(" ")[1]), this.pauses + 1];
      else this.fault = new Error(line);
    });
    writeFileSync(join(folder, "board.repl"), PLATFORM);
    this.send("mach create", `machine LoadPlatformDescription @${join(folder, "board.repl")}`);
    this.send(
      `sysbus LoadBinary @${flashFile(file, V2, folder)} 0`,
      "cpu VectorTableOffset 0",
      ...PINS.map(probe),
    );
    Object.values(V2.keys).forEach((pin) => this.setPin(pin, true));
  }

  async runFor(seconds: number): Promise<void> {
    const { pauses } = this;
    this.send(`emulation RunFor "${seconds}"`, PAUSED);
    while (this.pauses === pauses && !this.fault) await setTimeout(5);
    if (this.fault) throw this.fault;
  }

  protected setPin(pin: number, isHigh: boolean): void {
    this.send(`gpio0 OnGPIO ${pin} ${isHigh}`);
  }

  private send(...commands: string[]): void {
    this.emulator.stdin.write(`${commands.join("\n")}\n`);
  }
}
