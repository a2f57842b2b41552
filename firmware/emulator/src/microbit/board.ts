// A model of a micro:bit's LEDs and keys, which watches and drives the emulated chip's pins. The pin
// numbers come from the `microbit` board crate.

import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { paint, type Picture } from "../panels/panel.js";

export interface Model {
  name: string;
  /** The ID of this board's section in a Universal Hex file. */
  boardId: number;
  /** The pins of the LED rows and columns. Pins of the second port count from 32. */
  rows: number[];
  columns: number[];
  keys: { A: number; B: number };
  /** The indices into `rows` and `columns` for the LED at a position. */
  wiresOf: (x: number, y: number) => number[];
}

const SIDE = 5;
const V1_LAYOUT = [
  "00 13 01 14 02",
  "23 24 25 26 27",
  "11 08 12 28 10",
  "07 06 05 04 03",
  "22 16 20 15 21",
];

export const V1: Model = {
  name: "microbit-V1",
  boardId: 0x9900,
  rows: [13, 14, 15],
  columns: [4, 5, 6, 7, 8, 9, 10, 11, 12],
  keys: { A: 17, B: 26 },
  wiresOf: (x, y) => [...V1_LAYOUT[y].split(" ")[x]].map(Number),
};

export const V2: Model = {
  name: "microbit-V2",
  boardId: 0x9903,
  rows: [21, 22, 15, 24, 19],
  columns: [28, 11, 31, 32 + 5, 30],
  keys: { A: 14, B: 23 },
  wiresOf: (x, y) => [y, x],
};

export abstract class Microbit {
  /** Each picture that the LEDs have shown in full, leaving out immediate repeats. */
  readonly pictures: Picture[] = [];
  sweeps = 0;
  /** For how long the first row was last lit, and how long its last sweep took, in microseconds. */
  litMicros = 0;
  sweepMicros = 0;
  protected fault?: Error;
  private readonly high = new Set<number>();
  private lit: boolean[][] = [];
  private sweptAt = 0;

  constructor(
    protected readonly model: Model,
    protected readonly emulator: ChildProcessWithoutNullStreams,
  ) {
    emulator.on("error", (error) => (this.fault = error));
    emulator.on(
      "exit",
      (status) => (this.fault ??= new Error(`the emulator ended with ${status}`)),
    );
    emulator.stdin.on("error", (error) => (this.fault ??= error));
  }

  /** Runs the chip for at least this many of its own seconds. */
  abstract runFor(seconds: number): Promise<void>;

  protected abstract setPin(pin: number, isHigh: boolean): void;

  async press(...keys: ("A" | "B")[]): Promise<void> {
    for (const isDown of [true, false]) {
      for (const key of keys) this.setPin(this.model.keys[key], !isDown);
      await this.runFor(0.05);
    }
  }

  async runUntil(isDone: () => boolean): Promise<void> {
    for (let tries = 0; !isDone(); tries++) {
      if (tries === 300) throw new Error(`this never held: ${isDone}`);
      await this.runFor(0.05);
    }
  }

  async isLit(): Promise<boolean> {
    const { sweeps } = this;
    await this.runFor(0.1);
    return this.sweeps > sweeps;
  }

  end(): void {
    this.emulator.kill("SIGKILL");
  }

  /** Follows the emulator's log. `pattern` captures a pin, its level, and optionally the time. */
  protected watch(lines: Readable, pattern: RegExp, other?: (line: string) => void): void {
    createInterface(lines).on("line", (line) => {
      const [pin, level, micros] = pattern.exec(line)?.slice(1).map(Number) ?? [];
      if (pin === undefined) other?.(line);
      else if (this.high.has(pin) !== (level === 1)) this.onPinChange(pin, level === 1, micros);
    });
  }

  private onPinChange(pin: number, isHigh: boolean, micros: number): void {
    const { rows, columns, wiresOf } = this.model;
    const row = rows.indexOf(pin);
    if (row < 0 && !columns.includes(pin)) return;
    if (rows.some((other) => other !== pin && this.high.has(other)))
      this.fault = new Error("a pin moved while a row was lit");
    this.high[isHigh ? "add" : "delete"](pin);
    if (row === 0 && isHigh) {
      // A new sweep through the rows begins.
      this.lit = [];
      this.sweepMicros = micros - this.sweptAt;
      this.sweptAt = micros;
    }
    if (row === 0 && !isHigh) this.litMicros = micros - this.sweptAt;
    if (row < 0 || !isHigh) return;
    this.lit.push(columns.map((column) => !this.high.has(column)));
    if (row < rows.length - 1 || this.lit.length !== rows.length) return;
    const picture = paint(SIDE, SIDE, (x, y) => {
      const [ownRow, ownColumn] = wiresOf(x, y);
      return this.lit[ownRow][ownColumn] ? 0xffffff : 0;
    });
    if (picture.pixels.join() !== this.pictures.at(-1)?.pixels.join()) this.pictures.push(picture);
    this.sweeps++;
  }
}
