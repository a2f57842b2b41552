// An ST7789 on SPI. Pins, windows and settings come from each maker's own driver, not from what
// the firmware sends, so that a mistake in the firmware fails a test.

import { GPIOPinState } from "rp2040js";
import type { Chip } from "../chips/chip.js";
import { paint, Panel, type Picture } from "./panel.js";
import { attachSpi, type SpiWiring } from "./spi.js";

const [RAM_WIDTH, RAM_HEIGHT] = [240, 320];

const [SWRESET, SLPIN, SLPOUT, INVOFF, INVON] = [0x01, 0x10, 0x11, 0x20, 0x21];
const [DISPOFF, DISPON, CASET, RASET, RAMWR] = [0x28, 0x29, 0x2a, 0x2b, 0x2c];
const [MADCTL, COLMOD] = [0x36, 0x3a];
const [MIRROR_Y, MIRROR_X, SWAP_XY, BGR] = [0x80, 0x40, 0x20, 0x08];
/** How both Pimoroni's and Waveshare's drivers address a display in landscape. */
const LANDSCAPE = MIRROR_X | SWAP_XY;

export interface Wiring extends SpiWiring {
  dataOrCommand: number;
  backlight: number;
  reset?: number;
}

/** The part of the controller's memory that the glass shows, in landscape addresses. */
export interface Glass {
  left: number;
  top: number;
  width: number;
  height: number;
  /** Commands with their parameters, in hexadecimal, that the maker's driver sends to it. */
  settings: string[];
}

export class St7789 extends Panel {
  // At power-on the memory holds noise.
  private readonly ram = new Uint16Array(RAM_WIDTH * RAM_HEIGHT).map((_, i) => i * 40503);
  private state = afterReset();
  /** Whether a byte has come since the select line last rose. */
  private isInTransfer = false;
  private command = 0;
  private parameters: number[] = [];
  private column = 0;
  private row = 0;

  constructor(
    private readonly chip: Chip,
    private readonly wiring: Wiring,
    private readonly glass: Glass,
  ) {
    super();
    attachSpi(chip, wiring, {
      fastestHz: 62.5e6,
      restNanos: 40,
      receive: (byte) => this.receive(byte),
      deselect: () => (this.isInTransfer = false),
    });
  }

  losePower(): void {
    this.ram.set(this.ram.map((_, i) => i * 40503));
    this.state = afterReset();
  }

  get light(): number {
    return this.state.isAwake && this.state.isOn ? this.chip.duty(this.wiring.backlight) : 0;
  }

  picture(): Picture {
    if (this.isInTransfer) throw new Error("CS is still low, so a stray clock would be a bit");
    for (const setting of this.glass.settings) {
      const [command, ...parameters] = Buffer.from(setting, "hex");
      if (this.state.settings.get(command)?.join() !== parameters.join())
        throw new Error(`the maker's setting ${setting} is not in force`);
    }
    const { left, top, width, height } = this.glass;
    const widen = (value: number, max: number): number => Math.round(((value & max) * 255) / max);
    return paint(width, height, (x, y) => {
      // This glass shows true colours only with inversion on.
      const word =
        this.ram[ramIndex(left + x, top + y, LANDSCAPE)] ^ (this.state.isInverted ? 0 : 0xffff);
      const [first, last] = [widen(word >> 11, 31), widen(word, 31)];
      const [red, blue] = this.state.order & BGR ? [last, first] : [first, last];
      return (red << 16) | (widen(word >> 5, 63) << 8) | blue;
    });
  }

  private isHigh(pin: number): boolean {
    return this.chip.gpio[pin].value === GPIOPinState.High;
  }

  private receive(byte: number): void {
    this.recordByte(this.chip.clock.nanos);
    const { reset, dataOrCommand } = this.wiring;
    if (reset !== undefined && !this.isHigh(reset)) {
      this.state = afterReset();
    } else if (this.isHigh(dataOrCommand)) {
      this.takeParameter(byte);
    } else {
      // Pimoroni's and Waveshare's drivers raise CS after every command.
      if (this.isInTransfer) throw new Error("CS did not rise before a command");
      this.begin(byte);
    }
    this.isInTransfer = true;
  }

  private begin(command: number): void {
    const { state } = this;
    [this.command, this.parameters] = [command, []];
    state.settings.set(command, this.parameters);
    if (command === SWRESET) this.state = afterReset();
    if (command === SLPIN || command === SLPOUT) state.isAwake = command === SLPOUT;
    if (command === INVOFF || command === INVON) state.isInverted = command === INVON;
    if (command === DISPOFF || command === DISPON) state.isOn = command === DISPON;
    if (command === RAMWR) [this.column, this.row] = [state.columns[0], state.rows[0]];
  }

  private takeParameter(byte: number): void {
    const { command, parameters, state } = this;
    const count = parameters.push(byte);
    const word = (at: number): number => (parameters[at] << 8) | parameters[at + 1];
    if (command === RAMWR && count === 2) {
      if (!state.is16Bit) throw new Error("pixels before 16-bit colour was set");
      this.ram[ramIndex(this.column, this.row, state.order)] = word(0);
      parameters.length = 0;
      if (this.column++ === state.columns[1]) {
        this.column = state.columns[0];
        this.row = this.row === state.rows[1] ? state.rows[0] : this.row + 1;
      }
    } else if (command === CASET && count === 4) {
      state.columns = [word(0), word(2)];
    } else if (command === RASET && count === 4) {
      state.rows = [word(0), word(2)];
    } else if (command === MADCTL) {
      state.order = byte;
    } else if (command === COLMOD) {
      state.is16Bit = (byte & 7) === 5;
    }
  }
}

interface State {
  isAwake: boolean;
  isOn: boolean;
  isInverted: boolean;
  is16Bit: boolean;
  order: number;
  columns: [number, number];
  rows: [number, number];
  /** The latest parameters of each command. */
  settings: Map<number, number[]>;
}

function afterReset(): State {
  const modes = { isAwake: false, isOn: false, isInverted: false, is16Bit: false };
  return {
    ...modes,
    order: 0,
    columns: [0, RAM_WIDTH - 1],
    rows: [0, RAM_HEIGHT - 1],
    settings: new Map(),
  };
}

function ramIndex(column: number, row: number, order: number): number {
  const x = order & SWAP_XY ? row : column;
  const y = order & SWAP_XY ? column : row;
  if (x >= RAM_WIDTH || y >= RAM_HEIGHT) throw new Error("a pixel outside the controller's memory");
  return (
    (order & MIRROR_Y ? RAM_HEIGHT - 1 - y : y) * RAM_WIDTH +
    (order & MIRROR_X ? RAM_WIDTH - 1 - x : x)
  );
}
