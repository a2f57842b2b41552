// The show: the patterns before and after the one in the box, and changing their order.

import { button, find, onClick } from "./dom.js";
import { named } from "./editor.js";
import { allOf, remember } from "./memory.js";
import { change, type Pattern, pattern, settings, shelve, textsOf } from "./state.js";
import { openTab } from "./tabs.js";

const COLOUR_LINE = /^(?:!|#C) *colou?rs? *[:=]((?:[^,(\r\n]|\(.*?\))*)(.*)\r?\n?/gim;
const LONGEST_TITLE = 24;

const words = find("#words", HTMLInputElement);

const texts = (): string[] => textsOf(pattern());
const place = (): number => pattern().around?.[0].length ?? 0;

/** Makes `all` the show, with the one at `index` in the box. */
function arrange(all: string[], index: number, { linked }: Partial<Pattern> = pattern()): void {
  const around: [string[], string[]] = [all.slice(0, index), all.slice(index + 1)];
  change({}, { ...named(all[index]), linked, around: all.length > 1 ? around : undefined });
}

/** The page's own first pattern makes way. */
function add(text: string): void {
  const kept = texts().length === 1 && pattern().name === "lifedata" ? [] : texts();
  arrange([...kept, text], kept.length);
}

function titleOf(text: string): string {
  const title = /^(?:!Text:|!Name:|#N) *(.+)/im.exec(text)?.[1] ?? "A drawing";
  return title.slice(0, LONGEST_TITLE);
}

/** A canvas knows CSS's colours, and keeps the usual blue for anything else. */
function inHex(colour: string): string {
  const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  for (const style of ["#0b4fd8", colour.trim()]) pen.fillStyle = style;
  return `${pen.fillStyle}`;
}

/** A line whose colours cannot be read is only a comment, and stays. */
function areColours(alive: string, dead: string): boolean {
  const isColour = (it: string): boolean =>
    ["", "#"].some((mark) => CSS.supports("color", mark + it.trim()));
  return isColour(alive) && (!dead || isColour(dead.slice(1)));
}

function row(text: string, index: number, all: string[]): HTMLElement {
  const title = titleOf(text);
  const action = (textContent: string, name: string, act: () => void): HTMLButtonElement =>
    button(act, { textContent, title: name, ariaLabel: name });
  const edit = action(title, `Edit ${title}`, () => {
    arrange(all, index);
    openTab("pattern");
  });
  edit.ariaCurrent = `${index === place()}`;

  const replaced = (start: number, count: number, ...others: string[]): string[] => [
    ...all.slice(0, start),
    ...others,
    ...all.slice(start + count),
  ];
  const lines = [...text.matchAll(COLOUR_LINE)].filter((it) => areColours(it[1], it[2]));
  const [, alive = "", dead = ""] = lines.at(-1) ?? [];
  const colour = Object.assign(document.createElement("input"), { type: "color" });
  [colour.ariaLabel, colour.value] = [`The colour of ${title}`, inHex(alive)];
  colour.onchange = () => {
    const rest = text.replace(COLOUR_LINE, (line, first: string, second: string) =>
      areColours(first, second) ? "" : line,
    );
    const coloured = `!Colours: ${colour.value}${dead}\n${rest}`;
    const { draft } = named(text);
    if (draft) remember(draft, coloured);
    arrange(replaced(index, 1, coloured), index);
  };

  const earlier = action("↑", `Play ${title} earlier`, () =>
    arrange(replaced(index - 1, 2, text, all[index - 1]), index - 1),
  );
  const remove = action("✕", `Remove ${title}`, () => arrange(replaced(index, 1), 0));
  [earlier.disabled, remove.disabled] = [index === 0, all.length === 1];
  const item = document.createElement("li");
  item.append(edit, colour, earlier, remove);
  return item;
}

/** A button that swaps a show that was put aside for the stored one. */
function shelved([key, json]: [`show${string}`, string]): HTMLElement {
  const all: string[] = JSON.parse(json);
  const bringBack = (): void => {
    remember(key, undefined);
    shelve();
    arrange(all, 0, {});
  };
  return button(bringBack, {
    textContent: `Bring back ${all.slice(0, 3).map(titleOf).join(", ")}`,
  });
}

export function showItems(): void {
  find("#shelf", HTMLElement).replaceChildren(...allOf("show").map(shelved));
  find("#items", HTMLElement).replaceChildren(...texts().map(row));
  // Neither a soup nor a file too large for the box can be one of several.
  find("#programme", HTMLFieldSetElement).disabled =
    pattern().text === undefined || settings().has("seed");
}

function addWords(): void {
  if (!words.value.trim()) return words.focus();
  const text = `!Text: ${words.value.trim()}\n`;
  remember(`typed.${Date.now()}`, text);
  add(text);
  words.value = "";
}

onClick("#add-words", addWords);
words.addEventListener("keydown", ({ key }) => key === "Enter" && addWords());
onClick("#add-pattern", () => {
  add("OOO\n");
  openTab("pattern");
});
