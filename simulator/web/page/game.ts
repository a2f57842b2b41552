// The game that the state asks for: loading it, and saying what came of that.

import { button, find, onClick, setText } from "./dom.js";
import { goTo } from "./editor.js";
import { form, isSetting, wishes } from "./form.js";
import { isForgetful } from "./memory.js";
import { complain, say } from "./messages.js";
import { load } from "./player.js";
import { change, pattern, settings } from "./state.js";

const LONGEST_NAME = 80;
const FORGETFUL = "This browser does not keep your work; save it before you leave";

let loading: Promise<void> | undefined;
let isOutdated = false;
/** Why the state has no game, if it has none. */
let problem: string | undefined;

const placeOfProblem = (): number[] | undefined =>
  /^Line (\d+), column (\d+)/
    .exec(problem ?? "")
    ?.slice(1)
    .map(Number);

function goToProblem(): void {
  const place = placeOfProblem();
  if (place) goTo(place[0], place[1]);
}

/** The setting that a message is about. The library starts such a message with its name. */
function settingOf(words = ""): string | undefined {
  const name = /^(\w+): /.exec(words)?.[1].toLowerCase();
  return name && isSetting(name) ? name : undefined;
}

const clearing = (name: string): HTMLElement =>
  button(() => change({ [name]: "" }), { textContent: `Clear the ${name} setting` });

async function loadOnce(): Promise<void> {
  const [{ bytes, name, around }, wished] = [pattern(), wishes()];
  const loaded = await load({ bytes, wishes: wished }).catch((error: Error) => error);
  const notices = loaded instanceof Error ? [] : loaded.notices;
  problem = loaded instanceof Error ? loaded.message : undefined;
  const own = loaded instanceof Error ? undefined : loaded.name;
  const title = wished.has("seed") ? `Soup ${wished.get("seed")}` : around ? "Show" : (own ?? name);
  setText("#name", title.slice(0, LONGEST_NAME));
  document.title = `${title.slice(0, LONGEST_NAME)} - Life`;

  const setting = settingOf(problem) ?? "";
  const blame = settings().has(setting) && pattern().sent?.get(setting) === settings().get(setting);
  say("game", {
    problem: blame ? `This link is damaged. ${problem}` : problem,
    notices: isForgetful() ? [FORGETFUL, ...notices] : notices,
  });
  const blamed = [problem, ...notices].flatMap((words) => settingOf(words) ?? []);
  find("#clearing", HTMLElement).replaceChildren(
    ...blamed.filter((name) => settings().has(name)).map(clearing),
  );
  find("#go-to-problem", HTMLElement).hidden = !placeOfProblem();
  find("#flash", HTMLButtonElement).disabled = problem !== undefined || !wished.has("board");
}

/** Changes that come while a large grid is loading are all taken up by one more load. */
export function reload(): Promise<void> {
  isOutdated = true;
  return (loading ??= (async () => {
    form.setAttribute("aria-busy", "true");
    while (isOutdated) {
      isOutdated = false;
      await loadOnce();
    }
    form.setAttribute("aria-busy", "false");
    loading = undefined;
  })());
}

/**
 * Does `work` if the state has a game, and else says that it is `undone` and shows why. A click
 * that leaves a field also changes the state, so this waits for that to load.
 */
export async function withGame(undone: string, work: () => Promise<void>): Promise<void> {
  await loading;
  if (problem === undefined) return work().catch(complain);
  complain(new Error(undone));
  goToProblem();
}

export const loaded = async (): Promise<void> => loading;

onClick("#go-to-problem", goToProblem);
