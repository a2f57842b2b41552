// Small helpers for finding, making and updating elements.

export function find<T extends Element>(selector: string, kind: new () => T): T {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

export function findAll(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Makes a button that ignores the second click of a double click. By then its list has changed,
 * and the click would act on the row that has moved under the pointer.
 */
export function createButton(text: string, action: () => void, label?: string): HTMLButtonElement {
  const onclick = (event: MouseEvent): void => void (event.detail < 2 && action());
  const button = create("button", { type: "button", onclick }, text);
  if (label) button.ariaLabel = button.title = label;
  return button;
}

export function onClick(selector: string, action: (button: HTMLElement) => unknown): void {
  for (const button of findAll(selector)) button.addEventListener("click", () => action(button));
}

/** Sets an element's text only if that differs, since a screen reader would read it again. */
export function setText(selector: string, text: string): void {
  const element = find(selector, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/** Whether the whole of an element is in the window, and is not scrolled out of its container. */
export function isInView(element: HTMLElement): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  const container = element.closest("#sheet")?.getBoundingClientRect();
  const [highest, lowest] = [container?.top ?? 0, container?.bottom ?? innerHeight];
  return height > 0 && top >= Math.max(highest, 0) && bottom <= Math.min(lowest, innerHeight);
}
