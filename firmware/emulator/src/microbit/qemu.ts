// Runs a micro:bit V1 in QEMU, which follows the host's clock and does not report times.

import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { Microbit, V1 } from "./board.js";
import { flashFile } from "./drive.js";

export class Qemu extends Microbit {
  constructor(file: Buffer, folder: string) {
    const flags =
      "-M microbit -display none -serial none -monitor none -accel tcg -icount shift=6 " +
      "-qtest stdio -qtest-log none -trace nrf51_gpio_update_output_irq -device";
    super(
      V1,
      spawn("qemu-system-arm", [...flags.split(" "), `loader,file=${flashFile(file, V1, folder)}`]),
    );
    this.emulator.stdout.resume();
    this.watch(this.emulator.stderr, /line (\d+) value (-?\d)/);
  }

  /** On a busy host the chip falls behind, so while it is lit this also waits for some sweeps. */
  async runFor(seconds: number): Promise<void> {
    const enough = this.sweeps + 6;
    await setTimeout(1000 * seconds);
    for (let tries = 0; this.sweeps < enough && tries < 10; tries++) await setTimeout(50);
    if (this.fault) throw this.fault;
  }

  /** Halts the processor, as a debugger would, while its timer runs on. */
  async suspend(seconds: number): Promise<void> {
    this.emulator.kill("SIGSTOP");
    await setTimeout(1000 * seconds);
    this.emulator.kill("SIGCONT");
  }

  protected setPin(pin: number, isHigh: boolean): void {
    this.emulator.stdin.write(
      `set_irq_in /machine/nrf51 unnamed-gpio-in ${pin} ${Number(isHigh)}\n`,
    );
  }
}
