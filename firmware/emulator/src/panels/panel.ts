// What all panel models have in common.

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
  /** In nanoseconds. */
  lastByteAt = -Infinity;

  /** How bright it is, from 0 for dark to 1 for the most that it can do. */
  abstract get light(): number;

  /** What the glass shows when lit. */
  abstract picture(): Picture;

  /** Its supply dips, and the chip's does not. */
  abstract losePower(): void;

  /** What `picture` would be if this panel showed it as it is now dimmed. */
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
