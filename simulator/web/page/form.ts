// The settings' fields. They are built from the list in `src/settings.rs`, and the library says
// what each one shows, so this file knows no setting by name.

import type { FieldState, FormState, Setting } from "../worker/protocol.js";
import { CATALOGUE } from "./catalogue.js";
import { editSettings } from "./document/workspace.js";
import { create, find } from "./dom.js";

interface Field {
  container: HTMLElement;
  input: HTMLInputElement | HTMLSelectElement;
  /** The element that holds the options to choose from, or the suggestions. */
  options: HTMLSelectElement | HTMLDataListElement;
  /** The state that the field was last given. */
  state?: FieldState;
}

const MAX_PERCENT = "100";

function createInput({ control, inputMode }: Setting): Field["input"] {
  switch (control) {
    case "choice":
      return create("select");
    case "checkbox":
      return create("input", { type: "checkbox" });
    case "percent":
      return create("input", { type: "range", min: "1", max: MAX_PERCENT });
    case "text":
      return create("input", { inputMode });
  }
}

function readInput(input: Field["input"]): string {
  if (input instanceof HTMLInputElement && input.type === "checkbox") {
    return input.checked ? "on" : "";
  }
  return input.value.trim();
}

function writeInput(input: Field["input"], value: string): void {
  if (input instanceof HTMLSelectElement) {
    input.value = value;
    input.selectedIndex = Math.max(input.selectedIndex, 0);
  } else if (input.type === "checkbox") {
    input.checked = value !== "";
  } else {
    input.value = input.type === "range" ? value || MAX_PERCENT : value;
  }
}

function createField(setting: Setting): Field {
  const { name, control, hint } = setting;
  const input = Object.assign(createInput(setting), { name });
  const title = create("span", {}, setting.label);
  if (control === "percent") title.append(" ", create("span", { id: "percent" }));
  const label = create("label", { className: control }, title, input);
  const container = create("div", { className: "field" }, label);

  const options = input instanceof HTMLSelectElement ? input : create("datalist");
  if (control === "text") {
    options.id = `suggestions-${name}`;
    container.append(options);
  }
  if (hint) {
    const slot = create("div", { className: "slot", id: `slot-${name}` }, create("p", {}, hint));
    slot.dataset.slot = name;
    input.setAttribute("aria-describedby", slot.id);
    container.append(slot);
  }
  // Text takes effect once it is entered, because half a size or half a rule is a mistake.
  const event = control === "percent" ? "input" : "change";
  input.addEventListener(event, () => editSettings({ [name]: readInput(input) }));
  find(`[data-group=${setting.group}]`, HTMLElement).append(container);
  return { container, input, options };
}

const fields = new Map(CATALOGUE.settings.map((setting) => [setting.name, createField(setting)]));

function updateField(field: Field, state: FieldState, discardsTyping: boolean): void {
  const { container, input, options } = field;
  container.hidden = state.isHidden;
  input.disabled = !state.isEditable;
  if (input instanceof HTMLInputElement) input.placeholder = state.placeholder;

  const hasNewChoices = `${state.choices}` !== `${field.state?.choices ?? ""}`;
  if (hasNewChoices) {
    options.replaceChildren(...state.choices.map(([value, label]) => new Option(label, value)));
    if (options !== input) input.setAttribute("list", options.id);
  }
  if (discardsTyping || hasNewChoices || state.value !== field.state?.value) {
    writeInput(input, state.value);
  }
  field.state = state;
}

/** Text that is still being typed stays in its field, unless another document has been opened. */
export function showForm(form: FormState, isNewDocument: boolean): void {
  for (const state of form.fields) {
    const field = fields.get(state.name);
    if (field) updateField(field, state, isNewDocument);
  }
}

find("form", HTMLFormElement).addEventListener("submit", (event) => event.preventDefault());
