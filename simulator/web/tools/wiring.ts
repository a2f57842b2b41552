// How each board is flashed, and a drawing of how it is wired. `docs/boards.md` has the same pins.

import type { Board } from "../worker/protocol.js";

/** What is joined to each of the Pico's pins. */
type Wires = Record<string, string>;

const PACK_NOTE =
  "It needs no wires. Push it onto the Pico's headers, with the USB socket at the end that is marked.";
const DRIVER_NOTE =
  "Plug the driver board into the panel's input, and join its screw terminals to the panel's power.";
const BUTTONS_NOTE = "Wire each of four push buttons between its pin and any GND.";
const MATRIX_NOTE =
  "Buttons are optional; each goes between its pin and any GND. If the picture is " +
  "unsteady, put a level shifter such as a 74AHCT125 in the signal wires.";
const USB_POWER_NOTE =
  "In this drawing the panel takes its power from USB. If it has a supply of its own, state that " +
  "supply above, because the wiring is then different.";
const KEY_PINS = { GP12: "Key A", GP13: "Key B", GP14: "Key X", GP15: "Key Y" };

/** Pins 1 to 40 of Raspberry Pi's pinout: down the left side, and up the right. */
const PINS = `GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
  GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 ADC_VREF 3V3(OUT) 3V3_EN GND
  VSYS VBUS`.split(/\s+/);

function drawPin(name: string, index: number, signal?: string): string {
  const [side, row] = index < 20 ? [-1, index] : [1, 39 - index];
  const y = 20 + 14 * row;
  const dot = `<circle cx="${side * 48}" cy="${y}" r="4" fill="${signal ? "#ffd54a" : "#5f9c78"}"/>`;
  if (!signal) return dot;
  return `<line x1="${side * 48}" x2="${side * 66}" y1="${y}" y2="${y}"/>${dot}
    <text x="${side * 70}" y="${y + 4}" text-anchor="${side < 0 ? "end" : "start"}"><tspan
    font-weight="bold">${signal}</tspan> ${name === signal ? "" : `${name}, `}pin ${index + 1}</text>`;
}

function drawPico(wires: Wires): string {
  const pins = PINS.map((name, index) =>
    drawPin(name, index, PINS.lastIndexOf(name) === index ? wires[name] : undefined),
  );
  return `<svg class="pinout" viewBox="-205 0 410 304">
    <rect x="-56" y="8" width="112" height="292" rx="5" fill="#17693f"/>
    <rect x="-20" width="40" height="30" rx="2" fill="#c3c9d2"/>
    <text y="19" text-anchor="middle" fill="#1c2536">USB</text>
    <rect x="-27" y="58" width="18" height="24" rx="8" fill="#fff"/>
    <text x="-34" y="97" fill="#fff">BOOTSEL</text>
    <rect x="-19" y="138" width="38" height="38" rx="2" fill="#1c2536"/>${pins.join("")}</svg>`;
}

const PICO_STEPS = `<ol>
  <li>Hold down the Pico's BOOTSEL button, and plug it into this computer.</li>
  <li>Let go. A drive appears, named RPI-RP2 or RP2350.</li>
  <li>Copy the UF2 file to that drive. The Pico restarts and shows your pattern.</li></ol>`;
const MICROBIT_STEPS = `<ol>
  <li>Plug the micro:bit into this computer. A drive appears, named MICROBIT.</li>
  <li>Copy the HEX file to that drive. The micro:bit restarts and shows your pattern.</li></ol>
  <p>Key A pauses and starts, B goes on to the next pattern, and both together stop.</p>`;

/** A matrix has no room for Help, and a HUB75 driver board has only the keys A and B. */
function describeKeys({ isMatrix, wires }: Board): string {
  let keys = "Key A is Start, B is Stop, X is Help and Y pauses.";
  if (isMatrix) {
    keys = wires ? "Key A is Start, B is Stop and Y pauses." : "Key A is Start, and B is Stop.";
  }
  return `${keys} A long press of A goes on to the next pattern.`;
}

function wiringNote({ isMatrix, wires }: Board): string {
  if (isMatrix) return wires ? MATRIX_NOTE : DRIVER_NOTE;
  return wires ? BUTTONS_NOTE : PACK_NOTE;
}

/** A panel with its own supply must not touch VBUS, which would feed that supply into USB. */
function drawWiring(wires: Wires): string {
  const { VBUS: powerPin, ...withoutPower } = wires;
  if (!powerPin) return drawPico(wires);
  return `<div data-supply="usb"><p>${USB_POWER_NOTE}</p>${drawPico(wires)}</div>
    <div data-supply="own" hidden><p>Join the panel's ${powerPin} to the + of its own 5 V supply, and
    to no pin of the Pico. Join the supply's − to the panel's GND and to the Pico's GND.</p>
    ${drawPico(withoutPower)}</div>`;
}

function picoInstructions(board: Board): string {
  const displayPins = Object.fromEntries(board.wires.split(", ").map((wire) => wire.split(" ")));
  const drawing = board.wires ? drawWiring({ ...displayPins, ...KEY_PINS }) : "";
  return `${PICO_STEPS}<p>${describeKeys(board)}</p>
    <h2>Wiring</h2><p>${wiringNote(board)}</p>${drawing}`;
}

/** Returns the HTML that the Board tab shows while this board is chosen. */
export function boardInstructions(board: Board): string {
  return `<div data-board="${board.name}" hidden><h2>Putting it on the board</h2>
    ${board.extension === "hex" ? MICROBIT_STEPS : picoInstructions(board)}</div>`;
}
