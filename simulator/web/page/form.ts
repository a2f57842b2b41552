// The form, which shows the settings, and the wishes that they come to.

import type { Board } from "../worker/protocol.js";
import { embedded } from "./bytes.js";
import { find, findAll, setText } from "./dom.js";
import { change, pattern, settings } from "./state.js";

type Field = HTMLInputElement | HTMLSelectElement;

const BOARDS: Board[] = JSON.parse(embedded("boards"));

/** Another board has another panel. */
const NO_PANEL = { panel: "", wiring: "", rotate: "", mirror: "", milliamps: "" };

export const form = find("form", HTMLFormElement);
export const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const fields = [...form.querySelectorAll<Field>("[name]")];

export const isSetting = (name: string): boolean => fields.some((field) => field.name === name);

export const board = (): Board | undefined =>
  BOARDS.find(({ name }) => name === settings().get("board"));

/** The value that a field is held at, where it can have no effect. */
function heldAt({ name, dataset }: Field): string | undefined {
  const { isMatrix = false, hasColour = true } = board() ?? {};
  const hasNoButtons = isMatrix || (board() && /\D32$/.test(settings().get("panel") ?? ""));
  if (hasNoButtons && ["start", "grid-only"].includes(name)) return "on";
  const isIdle =
    (dataset.needs && !dataset.needs.split(" ").every((other) => settings().has(other))) ||
    (name === "explain" && board()) ||
    (["theme", "colours"].includes(name) && !hasColour);
  return isIdle ? "" : undefined;
}

/** The settings that apply, in the form's order. */
export function chosen(): Map<string, string> {
  const applying = fields.filter((it) => settings().has(it.name) && heldAt(it) === undefined);
  return new Map(applying.map(({ name }) => [name, settings().get(name) ?? ""]));
}

/** The same, with what follows from the device. A board keeps its own theme. */
export function wishes(): Map<string, string> {
  const all = chosen();
  if (prefersDark.matches && !all.has("theme") && !all.has("board")) all.set("theme", "dark");
  if (matchMedia("(pointer: coarse)").matches) all.set("touch", "on");
  if (board()?.isTiny && pattern().name === "lifedata" && !pattern().around && !all.has("seed")) {
    all
      .set("seed", "1")
      .set("fresh", "on")
      .set("sequel", all.get("sequel") ?? "endless");
  }
  if (pattern().around) all.set("around", JSON.stringify(pattern().around));
  return all;
}

/** Offers only what the board can do. */
function showPanel(): void {
  const { name = "", sizes, wirings, isMatrix, extension = "uf2" } = board() ?? {};
  if (form.dataset.panelOf === name) return;
  form.dataset.panelOf = name;
  for (const part of findAll("[data-for]"))
    part.hidden = !board()?.[part.dataset.for as keyof Board];
  setText("#flash", `Download the ${extension.toUpperCase()}`);
  find("[name=panel]", HTMLInputElement).placeholder = sizes ?? "";
  const offer = (field: string, values: string[], unit = ""): void => {
    const list = find(`[name=${field}]`, HTMLSelectElement);
    list.replaceChildren(...values.map((it, index) => new Option(it + unit, index ? it : "")));
    delete list.dataset.shown;
  };
  offer("wiring", wirings ?? []);
  offer("rotate", isMatrix ? ["0", "90", "180", "270"] : ["0", "180"], "° clockwise");
}

export function showSettings(): void {
  showPanel();
  for (const field of fields) {
    const value = heldAt(field) ?? settings().get(field.name) ?? "";
    field.disabled = heldAt(field) !== undefined;
    // Text that is still being typed stays.
    if (field.dataset.shown === value) continue;
    field.dataset.shown = value;
    const text = value || (field.getAttribute("value") ?? "");
    Object.assign(field, field.type === "checkbox" ? { checked: value !== "" } : { value: text });
  }
  const name = board()?.name ?? "";
  for (const part of findAll("[data-board]")) part.hidden = part.dataset.board !== name;
  const supply = settings().has("milliamps") ? "own" : "usb";
  for (const part of findAll("[data-supply]")) part.hidden = part.dataset.supply !== supply;
}

// Text takes effect when it is entered, since half a size or half a rule is a mistake.
for (const field of fields) {
  const value = (): string =>
    field.type === "checkbox" && !(field as HTMLInputElement).checked ? "" : field.value.trim();
  const event = field.type === "range" ? "input" : "change";
  field.addEventListener(event, () =>
    change({ ...(field.name === "board" && NO_PANEL), [field.name]: value() }),
  );
}
form.addEventListener("submit", (event) => event.preventDefault());
