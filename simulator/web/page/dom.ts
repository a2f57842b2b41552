// Finding the page's own elements, and making buttons.

export function find<T extends Element>(selector: string, kind: new () => T): T {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

export function button(act: () => void, look: Partial<HTMLButtonElement>): HTMLButtonElement {
  return Object.assign(document.createElement("button"), { type: "button", onclick: act }, look);
}

export function findAll(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

export function onClick(selector: string, act: (button: HTMLElement) => unknown): void {
  for (const button of findAll(selector)) button.addEventListener("click", () => act(button));
}

/** Leaves text alone that is as it should be, since a screen reader would read it again. */
export function setText(selector: string, text: string): void {
  const element = find(selector, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}
