// What the SSD1306 and the SH1106 have in common. Both are addressed by pages after a reset. A module is
// upright when set up as in Raspberry Pi's and Adafruit's drivers: segments remapped, and rows
// scanned downwards.

import type { Chip } from "../chips/chip.js";
import { I2cWires } from "./i2c.js";
import { paint, Panel, type Picture } from "./panel.js";

const [WIDTH, MEMORY_ROWS] = [128, 64];
const [COMMANDS, PIXELS] = [0x00, 0x40];

const [COLUMN_HIGH, PAGE, NOTHING] = [0x10, 0xb0, 0xe3];
const [CONTRAST, MULTIPLEX, OFFSET, COM_PINS] = [0x81, 0xa8, 0xd3, 0xda];
const WITH_ONE_PARAMETER = [CONTRAST, MULTIPLEX, OFFSET, COM_PINS, 0xd5, 0xd9, 0xdb];
/** Commands with their value in their own low bits. `RANGES` has how many codes each one takes. */
const [START_LINE, REMAP, ALL_ON, INVERT, DISPLAY, SCAN] = [0x40, 0xa0, 0xa4, 0xa6, 0xae, 0xc0];
const RANGES = [
  [START_LINE, 64],
  [REMAP, 2],
  [ALL_ON, 2],
  [INVERT, 2],
  [DISPLAY, 2],
  [SCAN, 9],
];

export abstract class Oled extends Panel {
  readonly wires: I2cWires;
  protected isPumpOn = false;
  protected isByPages = true;
  private page = 0;
  private column = 0;
  private readonly ram: Uint8Array;
  private readonly settings = new Map<number, number>();
  private control: number | undefined;
  private command: number[] = [];

  /** The controller has `columns` columns of memory, of which the middle 128 are visible. */
  constructor(
    chip: Chip,
    address: number,
    private readonly columns: number,
    private readonly height = 64,
  ) {
    super();
    this.ram = new Uint8Array((columns * MEMORY_ROWS) / 8).map((_, i) => i * 37);
    this.wires = new I2cWires(chip, {
      address,
      begin: () => (this.control = undefined),
      receive: (byte) => {
        this.recordByte(chip.clock.nanos);
        this.receive(byte);
      },
    });
  }

  /** The display comes back switched off, with arbitrary values in its memory. */
  losePower(): void {
    this.ram.set(this.ram.map((_, i) => i * 37));
    this.settings.clear();
    [this.page, this.column, this.command, this.isPumpOn] = [0, 0, [], false];
    this.control = undefined;
  }

  /** Runs a command that only this controller has. Returns whether it had all its parameters. */
  protected abstract execute(command: number, parameters: number[]): boolean;

  protected get isDisplayOn(): boolean {
    return this.settings.get(DISPLAY) === 1;
  }

  get light(): number {
    const isOn = this.isDisplayOn && this.isPumpOn;
    return isOn ? ((this.settings.get(CONTRAST) ?? 0x7f) + 1) / 256 : 0;
  }

  picture(): Picture {
    const setting = (command: number): number => this.settings.get(command) ?? 0;
    const { height } = this;
    const isWhole =
      setting(MULTIPLEX) === height - 1 && setting(COM_PINS) === (height === 64 ? 0x12 : 0x02);
    if (!isWhole || [OFFSET, START_LINE, ALL_ON].some(setting))
      throw new Error(`the display is not set up for 128 by ${height}`);
    const margin = (this.columns - WIDTH) / 2;
    return paint(WIDTH, height, (x, y) => {
      const column = margin + (setting(REMAP) ? x : WIDTH - 1 - x);
      const row = setting(SCAN) & 8 ? y : height - 1 - y;
      const bit = (this.ram[(row >> 3) * this.columns + column] >> (row & 7)) & 1;
      return bit === setting(INVERT) ? 0 : 0xffffff;
    });
  }

  private receive(byte: number): void {
    if (this.control === undefined) {
      this.control = byte;
    } else if (this.control === PIXELS) {
      const [page, column] = [this.page, this.column++];
      if (!this.isByPages) throw new Error("only addressing by pages is modelled");
      if (column >= this.columns) throw new Error("a pixel outside the controller's memory");
      this.ram[page * this.columns + column] = byte;
    } else if (this.control === COMMANDS) {
      this.command.push(byte);
      if (this.executeIfComplete(this.command)) this.command = [];
    } else {
      throw new Error("a control byte that is not modelled");
    }
  }

  private executeIfComplete([command, ...parameters]: number[]): boolean {
    const [first] = RANGES.find(([at, count]) => command >= at && command < at + count) ?? [];
    if (first !== undefined) {
      this.settings.set(first, command - first);
    } else if (WITH_ONE_PARAMETER.includes(command)) {
      if (parameters.length === 0) return false;
      this.settings.set(command, parameters[0]);
    } else if (command < COLUMN_HIGH) {
      this.column = (this.column & 0xf0) | command;
    } else if (command < 2 * COLUMN_HIGH) {
      this.column = (this.column & 0x0f) | ((command & 0x0f) << 4);
    } else if (command >= PAGE && command < PAGE + 8) {
      this.page = command - PAGE;
    } else if (command !== NOTHING) {
      return this.execute(command, parameters);
    }
    return true;
  }
}
