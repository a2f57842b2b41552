// A panel of WS2812Bs, decoded from the edges on its one wire.

import { GPIOPinState } from "rp2040js";
import type { Chip } from "../chips/chip.js";
import { channels, Panel, type Picture } from "./panel.js";

const PIN = 2;
/** The timing of a 0 and a 1 in nanoseconds, within both Worldsemi's first and 2020 datasheets. */
const BITS = [
  { high: [250, 380], low: [700, 1000] },
  { high: [650, 950], low: [300, 420] },
];
const LATCH_NANOS = 280e3;
/** The current of one colour at 255 (Adafruit's figure), and of a dark LED (WLED's figure). */
const [COLOUR_MILLIAMPS, IDLE_MILLIAMPS] = [20, 1];

const isWithin = (nanos: number, [min, max]: number[]): boolean => nanos >= min && nanos <= max;

/** The layout of a chain in the terms of WLED's 2D set-up, with the first LED at the top left. */
export interface Chain {
  width: number;
  height: number;
  isVertical: boolean;
  isSerpentine: boolean;
}

export class Ws2812 extends Panel {
  /** The highest current that the LEDs have drawn so far. */
  peakMilliamps = 0;
  /** Green, red and blue for each LED of the chain. */
  private latched: Uint8Array;
  private bits: number[] = [];

  constructor(
    chip: Chip,
    private readonly chain: Chain = {
      width: 16,
      height: 16,
      isVertical: false,
      isSerpentine: true,
    },
  ) {
    super();
    this.latched = new Uint8Array(3 * chain.width * chain.height);
    const { clock } = chip;
    const latch = clock.createAlarm(() => this.latch());
    let [isHigh, edgeAt] = [false, 0];
    chip.gpio[PIN].addListener((state) => {
      if (isHigh === (state === GPIOPinState.High)) return;
      const nanos = clock.nanos - edgeAt;
      [isHigh, edgeAt] = [!isHigh, clock.nanos];
      if (isHigh) {
        const last = this.bits.at(-1);
        if (last !== undefined && !isWithin(nanos, BITS[last].low))
          throw new Error(`a ${last} is low for ${nanos} ns`);
      } else {
        const bit = BITS.findIndex(({ high }) => isWithin(nanos, high));
        if (bit < 0) throw new Error(`a pulse of ${nanos} ns is no bit`);
        this.bits.push(bit);
        this.recordByte(clock.nanos);
        latch.schedule(LATCH_NANOS);
      }
    });
  }

  losePower(): void {
    this.latched.fill(0);
  }

  get light(): number {
    return Math.max(...this.latched) / 255;
  }

  picture(): Picture {
    const { width, height, isVertical, isSerpentine } = this.chain;
    const pixels = new Uint32Array(width * height);
    const [runs, length] = isVertical ? [width, height] : [height, width];
    for (let [run, led] = [0, 0]; run < runs; run++) {
      for (let step = 0; step < length; step++) {
        const along = isSerpentine && run % 2 ? length - 1 - step : step;
        const [green, red, blue] = this.latched.subarray(3 * led++);
        pixels[isVertical ? along * width + run : run * width + along] =
          (red << 16) | (green << 8) | blue;
      }
    }
    return { width, height, pixels };
  }

  /** A WS2812 is dimmed through its colours, so this looks for one gain that explains them all. */
  override dimmedLikeThis(picture: Picture): Picture {
    const shown = this.picture().pixels;
    const atGain = (gain: number): Uint32Array =>
      picture.pixels.map((colour) =>
        channels(colour).reduce((all, value) => (all << 8) | Math.round(value * gain), 0),
      );
    const candidates = Array.from({ length: 256 }, (_, index) => atGain((index + 1) / 256));
    const pixels = candidates.find((all) => all.every((colour, i) => colour === shown[i]));
    return { ...picture, pixels: pixels ?? picture.pixels };
  }

  private latch(): void {
    const { bits } = this;
    if (bits.length !== 8 * this.latched.length)
      throw new Error(`${bits.length} bits are no frame`);
    this.latched = this.latched.map((_, i) =>
      bits.slice(8 * i, 8 * i + 8).reduce((byte, bit) => 2 * byte + bit),
    );
    this.bits = [];
    const colours = this.latched.reduce((sum, value) => sum + (COLOUR_MILLIAMPS * value) / 255, 0);
    this.peakMilliamps = Math.max(
      this.peakMilliamps,
      colours + (this.latched.length / 3) * IDLE_MILLIAMPS,
    );
  }
}
