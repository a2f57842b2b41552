// Finding how a matrix is wired: a test picture for the board, and what its owner may then see.

import type { Sight } from "../worker/protocol.js";
import { button, find } from "./dom.js";
import { chosen } from "./form.js";
import { job } from "./job.js";
import { say } from "./messages.js";
import { change } from "./state.js";

const finder = find("#finder", HTMLDetailsElement);
/** The board, panel and supply that the pictures are for. */
let shownFor = "";

/** Nothing else has a bearing on the test picture. */
export const panelWishes = (): Map<string, string> =>
  new Map([...chosen()].filter(([name]) => ["board", "panel", "milliamps"].includes(name)));

function choice({ settings, rows }: Sight, index: number): HTMLElement {
  const pitch = 8;
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: pitch * rows[0].length, height: pitch * rows.length });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  rows.forEach((row, y) =>
    [...row].forEach((led, x) => {
      pen.fillStyle = led === "O" ? "#7cc4ff" : "#252c38";
      pen.fillRect(pitch * x, pitch * y, pitch - 1, pitch - 1);
    }),
  );
  const choose = (): void => {
    finder.open = false;
    change(settings);
    say("news", { notices: ["The wiring is set; now download the file"] });
  };
  const picture = button(choose, { ariaLabel: `Picture ${index + 1}` });
  picture.append(canvas);
  return picture;
}

export async function showSights(): Promise<void> {
  const wishes = panelWishes();
  const key = finder.open && !finder.hidden ? `${[...wishes]}` : "";
  if (key === shownFor) return;
  shownFor = key;
  find("#sights", HTMLElement).replaceChildren();
  const draw = () => job("Drawing", "There is no test picture", (it) => it.call("sights", wishes));
  const sights = (key && (await draw())) || [];
  if (key === shownFor) find("#sights", HTMLElement).replaceChildren(...sights.map(choice));
}

finder.addEventListener("toggle", showSights);
