// A HUB75 matrix on an Interstate 75, as Pimoroni's `drivers/hub75` drives it: the first pixel of a
// row is its leftmost, and the second set of colours lights the lower half.

import { GPIOPinState } from "rp2040js";
import type { Chip } from "../chips/chip.js";
import { channels, paint, Panel, type Picture } from "./panel.js";

const [COLOURS, ROW_BITS] = [6, 5];
const [CLOCK, LATCH, BLANKING] = [11, 12, 13];
/** The current of one LED while it is lit, by Adafruit's figure. */
const LED_MILLIAMPS = 20;
/** The bits that each FM6126A register needs, by the number of latched clocks that select it. */
const REGISTERS = new Map([
  [11, "0111111111111111"],
  [12, "0000000001000000"],
]);
/** After this long with no light, the panel counts as dark. */
const DARK_NANOS = 20e6;
/** The smallest step of light, since a colour has six bits. */
const STEP = 1 / 63;

/** One sweep through the rows. Times are in nanoseconds. */
export interface Frame {
  start: number;
  length: number;
  /** For each pair of rows, how long it was selected with the output enabled. */
  open: Float64Array;
  /** For each colour of each pixel, how long it was lit. */
  lit: Float64Array;
}

export class Hub75 extends Panel {
  /** Called with each whole frame. */
  onFrame?: (frame: Frame) => void;
  peakMilliamps = 0;
  private readonly registers = new Map<number, string>();
  /** The latest columns that were clocked in, as a ring. */
  private readonly shifted: Uint8Array;
  private readonly latched: Uint8Array;
  private clocks = 0;
  private latchedClocks = 0;
  private pins = 1 << BLANKING;
  private litAt = -Infinity;
  private lastRow = 0;
  private frame: Frame;
  private last: Frame;

  constructor(
    private readonly chip: Chip,
    private readonly width = 64,
    private readonly height = 32,
    private readonly isFm6126a = false,
  ) {
    super();
    [this.shifted, this.latched] = [new Uint8Array(width), new Uint8Array(width)];
    [this.frame, this.last] = [this.newFrame(), this.newFrame()];
    for (let pin = 0; pin <= BLANKING; pin++) {
      chip.gpio[pin].addListener((state) => {
        const isHigh = pin === BLANKING ? state !== GPIOPinState.Low : state === GPIOPinState.High;
        if (isHigh !== this.isHigh(pin)) this.onPinChange(pin, isHigh);
      });
    }
  }

  losePower(): void {
    this.registers.clear();
    this.latched.fill(0);
  }

  get light(): number {
    const { open, length } = this.last;
    const isScanned = this.chip.clock.nanos - this.litAt < DARK_NANOS && length > 0;
    return isScanned && this.isSetUp ? (open[0] * open.length) / length : 0;
  }

  picture(): Picture {
    const { open, lit } = this.last;
    if (open.some((time) => Math.abs(time - open[0]) > 1)) throw new Error("the rows are uneven");
    return paint(this.width, this.height, (x, y) => {
      const times = lit.subarray(3 * (y * this.width + x)).slice(0, 3);
      return times.reduce(
        (all, time) => 256 * all + Math.round(255 * Math.sqrt(time / open[0])),
        0,
      );
    });
  }

  /** A pixel matches if its light is within a step of the square of its value, and dark only at 0. */
  override dimmedLikeThis(picture: Picture): Picture {
    const shown = this.picture().pixels;
    const isNear = (a: number, b: number): boolean =>
      (a === 0) === (b === 0) && Math.abs(a * a - b * b) / 255 ** 2 <= 1.2 * STEP;
    const pixels = picture.pixels.map((colour, i) =>
      channels(colour).every((it, c) => isNear(it, channels(shown[i])[c])) ? shown[i] : colour,
    );
    return { ...picture, pixels };
  }

  private get isSetUp(): boolean {
    const has = ([clocks, bits]: [number, string]) => this.registers.get(clocks) === bits;
    return !this.isFm6126a || [...REGISTERS].every(has);
  }

  private isHigh(pin: number): boolean {
    return ((this.pins >> pin) & 1) === 1;
  }

  private onPinChange(pin: number, isHigh: boolean): void {
    this.pins ^= 1 << pin;
    if (pin === CLOCK) {
      if (isHigh) this.shifted[this.clocks++ % this.width] = this.pins & 0x3f;
      if (isHigh && this.isHigh(LATCH)) this.latchedClocks++;
    } else if (pin === BLANKING) {
      if (isHigh) this.accumulateLight();
      else this.litAt = this.chip.clock.nanos;
    } else if (pin >= COLOURS && !this.isHigh(BLANKING)) {
      throw new Error("the row or the latch moved while the LEDs were lit");
    } else if (pin === LATCH && !isHigh) {
      this.latch();
    }
  }

  private latch(): void {
    const columns = this.shifted.map((_, x) => this.shifted[(this.clocks + x) % this.width]);
    if (this.isFm6126a && this.latchedClocks > 3) {
      const bits = [...columns.subarray(-16)].map((colours) => ({ 0: "0", 63: "1" })[colours]);
      this.registers.set(this.latchedClocks, bits.join(""));
    } else {
      this.latched.set(columns);
    }
    this.latchedClocks = 0;
  }

  private accumulateLight(): void {
    const { width, height, litAt } = this;
    const row = ((this.pins >> COLOURS) & (2 ** ROW_BITS - 1)) % (height / 2);
    if (row < this.lastRow) this.finishFrame();
    this.lastRow = row;
    const time = this.chip.clock.nanos - litAt;
    this.frame.open[row] += time;
    for (let x = 0; x < width; x++) {
      for (let pin = 0; this.latched[x] >> pin; pin++) {
        const y = pin < 3 ? row : row + height / 2;
        if ((this.latched[x] >> pin) & 1) this.frame.lit[3 * (y * width + x) + (pin % 3)] += time;
      }
    }
  }

  private finishFrame(): void {
    this.last = { ...this.frame, length: this.litAt - this.frame.start };
    this.frame = this.newFrame();
    const lit = this.last.lit.reduce((sum, time) => sum + time);
    this.peakMilliamps = Math.max(this.peakMilliamps, (LED_MILLIAMPS * lit) / this.last.length);
    this.onFrame?.(this.last);
  }

  private newFrame(): Frame {
    const open = new Float64Array(this.height / 2);
    const lit = new Float64Array(3 * this.width * this.height);
    return { start: Math.max(this.litAt, 0), length: 0, open, lit };
  }
}
