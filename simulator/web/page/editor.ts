// The pattern: its text box, the examples, and files that are chosen or dropped.

import { find, onClick, setText } from "./dom.js";
import { chosen } from "./form.js";
import { job } from "./job.js";
import { allOf, remember } from "./memory.js";
import { change, fromText, type Pattern, pattern, settings } from "./state.js";
import { openTab } from "./tabs.js";

const SOUP_NOTE = "A soup plays in place of this text, until you type or choose an example.";
const TYPED_NAME = "my-pattern";

const box = find("#text", HTMLTextAreaElement);
const list = find("#examples", HTMLSelectElement);
const examples = [...list.querySelectorAll<HTMLOptionElement>("[data-text]")];
const picker = find("#file", HTMLInputElement);

/** Whether the edit under way takes the place of most of the text. */
let isReplacing = false;

/** A text, under the name of the example or the draft that it is. The default is `lifedata`. */
export function named(text = examples[0].dataset.text ?? ""): Pattern {
  const draft = allOf("typed").find(([, typed]) => typed === text)?.[0];
  const example = examples.find(({ dataset }) => dataset.text === text)?.value;
  return { ...fromText(text, example ?? (draft ? TYPED_NAME : "pattern")), draft };
}

/** Another pattern takes the place of the one in the box, and of any soup. */
const choose = (next: Pattern): void => change({ seed: "" }, { ...next, around: pattern().around });

export function showPattern(): void {
  const [{ text, draft }, isSoup] = [pattern(), settings().has("seed")];
  if (box.value !== text) box.value = text ?? "";
  box.placeholder =
    text === undefined
      ? "This file cannot be shown here, and is not\nkept after a reload. Type to start a new one."
      : "Draw with . and O, or paste a pattern.";
  const earlier = (typed: string): string => `Typed earlier: ${typed.slice(0, 30)}`;
  find("#typed", HTMLElement).replaceChildren(
    ...allOf("typed").map(
      ([key, typed], age) => new Option(age ? earlier(typed) : "What I typed last", key),
    ),
  );
  const example = examples.find(({ dataset }) => dataset.text === text);
  list.value = (!isSoup && (example?.value ?? draft)) || "";
  list.selectedIndex = Math.max(list.selectedIndex, 0);
  find("#forget", HTMLElement).hidden = !draft || list.value !== draft;
  setText("#about", isSoup ? SOUP_NOTE : (example?.title ?? ""));
}

/** Selects a character of the text, and scrolls to it. */
export function goTo(line: number, column: number): void {
  const lines = box.value.split("\n", line);
  // The column counts characters, and the text box counts UTF-16.
  const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
  const at = [...lines, before].join("\n").length;
  openTab("pattern");
  // A box scrolls to its caret as it takes the focus, but not to a selection.
  box.blur();
  box.setSelectionRange(at, at);
  box.focus();
  box.setSelectionRange(at, at + 1);
  box.scrollTop = (box.scrollHeight * line) / box.value.split("\n").length - box.clientHeight / 2;
  box.scrollIntoView({ block: "nearest" });
}

function onInput(): void {
  // A new text keeps neither a link's settings nor the place of what was typed before.
  const { draft = `typed.${Date.now()}` as const, linked } = isReplacing
    ? ({} as Pattern)
    : pattern();
  isReplacing = false;
  remember(draft, box.value || undefined);
  choose({ ...fromText(box.value, TYPED_NAME), draft, linked: box.value ? linked : undefined });
}

/** A file that is refused changes nothing. */
async function open(file: File | undefined): Promise<void> {
  if (!file) return;
  openTab("pattern");
  const rule = new Map([...chosen()].filter(([name]) => name === "rule" && !pattern().linked));
  const opened = await job("Reading", `Cannot read ${file.name}`, async (engine) => {
    await engine.call("admit", file.size);
    return engine.call("open", new Uint8Array(await file.arrayBuffer()), rule);
  });
  if (opened) choose({ ...opened, name: file.name.replace(/(?<=.)\.\w+(\.gz)?$/, "") });
}

box.addEventListener("beforeinput", () => {
  isReplacing = 2 * (box.selectionEnd - box.selectionStart) > box.value.length;
});
box.addEventListener("input", onInput);
list.addEventListener("change", () => {
  const typed = allOf("typed").find(([key]) => key === list.value)?.[1];
  choose(named(typed ?? list.selectedOptions[0].dataset.text));
});
onClick("#forget", () => {
  const { draft } = pattern();
  if (!draft || !confirm("Delete the text in the box for good?")) return;
  remember(draft, undefined);
  choose(named());
});
// Short enough to type again.
onClick("#soup", () => change({ seed: `${Math.floor(Math.random() * 1e6)}` }));
onClick("#open", () => picker.click());
picker.addEventListener("change", () => {
  void open(picker.files?.[0]).then(() => (picker.value = ""));
});
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  void open(event.dataTransfer?.files[0]);
});
