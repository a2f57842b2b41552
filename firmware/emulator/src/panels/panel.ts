// The base class of the models of display panels, and the type of the pictures that they show.

export interface Picture {
  width: number;
  height: number;
  /** 0xRRGGBB, row by row. */
  pixels: Uint32Array;
}

/** A pause on the bus that separates one update from the next. */
const QUIET_NANOS = 20e6;

export abstract class Panel {
  /** When each burst of traffic began, in seconds. */
  readonly updates: number[] = [];
  /** When the last byte arrived, in nanoseconds. */
  lastByteAt = -Infinity;

  /** The panel's brightness, from 0 for dark to 1 for its maximum. */
  abstract get light(): number;

  /** The picture that the panel shows while it is lit. */
  abstract picture(): Picture;

  /** Simulates a dip in the panel's power, during which the chip keeps running. */
  abstract losePower(): void;

  /** Dims an expected picture as this panel is dimmed now, so that the two can be compared. */
  dimmedLikeThis(picture: Picture): Picture {
    return picture;
  }

  get isLit(): boolean {
    return this.light > 0;
  }

  protected recordByte(nanos: number): void {
    if (nanos - this.lastByteAt > QUIET_NANOS) this.updates.push(nanos / 1e9);
    this.lastByteAt = nanos;
  }
}

/** Builds a picture from a function that gives the colour of each pixel. */
export function paint(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number,
): Picture {
  const pixels = new Uint32Array(width * height);
  return {
    width,
    height,
    pixels: pixels.map((_, i) => colourAt(i % width, Math.floor(i / width))),
  };
}

export const channels = (colour: number): number[] => [
  colour >> 16,
  (colour >> 8) & 0xff,
  colour & 0xff,
];
