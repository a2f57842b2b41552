// A device on the first I2C bus, on the Pico's default pins, and what can go wrong on those wires.

import { GPIOPinState } from "rp2040js";
import { type Chip, CYCLES_PER_SECOND } from "../chips/chip.js";

const [DATA, CLOCK] = [4, 5];
const FUNCTION_I2C = 3;
/** Eight bits and the acknowledgement. */
const CLOCKS_PER_BYTE = 9;
const FASTEST_HZ = 400e3;

export interface I2cDevice {
  address: number;
  begin: () => void;
  receive: (byte: number) => void;
}

export class I2cWires {
  /** The number of bytes, including addresses, that are acknowledged before one is refused. */
  bytesUntilNak = Infinity;
  /** The number of clocks for which the data line stays held low. One byte takes nine. */
  dataHeldFor = 0;
  isClockHeld = false;

  constructor(chip: Chip, device: I2cDevice) {
    const [bus] = chip.i2c;
    let finish: ((isAcknowledged: boolean) => void) | undefined;
    const alarm = chip.clock.createAlarm(() => {
      if (!finish) return;
      if (this.isClockHeld) return alarm.schedule(1e5);
      if (this.dataHeldFor > 0) return bus.arbitrationLost();
      finish(this.bytesUntilNak-- !== 0);
    });
    const afterByte = (action: typeof finish): void => {
      const hertz = CYCLES_PER_SECOND / (bus.sclLowPeriod + bus.sclHighPeriod);
      if (hertz > FASTEST_HZ) throw new Error("I2C is too fast");
      finish = action;
      alarm.schedule(Math.round((CLOCKS_PER_BYTE * 1e9) / hertz));
    };
    bus.onReset = () => (finish = undefined);
    bus.onConnect = (called) => {
      const isWired = [DATA, CLOCK].every((pin) => chip.gpio[pin].functionSelect === FUNCTION_I2C);
      device.begin();
      afterByte((isAcknowledged) =>
        bus.completeConnect(isAcknowledged && isWired && called === device.address),
      );
    };
    bus.onWriteByte = (byte) =>
      afterByte((isAcknowledged) => {
        if (isAcknowledged) device.receive(byte);
        bus.completeWrite(isAcknowledged);
      });
    chip.gpio[CLOCK].addListener((state) => {
      if (state === GPIOPinState.High) throw new Error("an open-drain line was driven high");
      if (state === GPIOPinState.Low) this.dataHeldFor--;
    });
  }
}
