// Random use of two tabs at once. Nothing that was entered is lost unless it was deleted, and no
// setting moves to another document. `SEED=N` runs another sequence.

import assert from "node:assert/strict";
import { linkTo } from "./support/links.js";
import { type Tab, testInBothBrowsers } from "./support/tab.js";
import { until } from "./support/until.js";

const SEED = Number(process.env.SEED ?? 1);
const STEPS = 40;

/** What the test expects of a document. Its text starts with its name, which no other has. */
interface Work {
  name: string;
  text: string;
  settings: Record<string, string>;
  isStored: boolean;
}

/** The Lehmer generator "MINSTD". Returns a function that picks one of some choices. */
function seededPicker(seed: number): <T>(choices: readonly T[]) => T {
  let state = seed;
  return (choices) => choices[(state = (state * 48271) % 2147483647) % choices.length];
}

testInBothBrowsers(
  `${STEPS} random steps in two tabs lose nothing (seed ${SEED})`,
  async (first) => {
    const pick = seededPicker(SEED);
    const tabs = [first, await (await first.go()).newTab()];
    const open = new Map<Tab, Work>();
    /** The stored documents, most recently edited first. */
    let stored: Work[] = [];
    let counter = 0;

    const markEdited = (work: Work): void => {
      work.isStored = true;
      stored = [work, ...stored.filter((other) => other !== work)];
    };
    const assertShows = async (tab: Tab, work: Work): Promise<void> => {
      await tab.showsText(work.text);
      assert.deepEqual(await tab.settings(), work.settings, work.name);
    };
    const switchTo = async (tab: Tab, work: Work): Promise<void> => {
      await tab.press(`Open ${work.name}`);
      open.set(tab, work);
    };

    const actions: Record<string, (tab: Tab, work: Work) => Promise<unknown>> = {
      async openLink(tab) {
        const name = `L${++counter}`;
        const [text, settings] = [`!Name: ${name}\nOOO\n`, { each: `${counter}` }];
        await tab.follow(linkTo({ items: [{ kind: "typed", text }], settings }));
        open.set(tab, { name, text, settings, isStored: false });
      },
      async startNew(tab) {
        const name = `N${++counter}`;
        const work = { name, text: `!Name: ${name}\nOO\n`, settings: {}, isStored: true };
        await tab.click("#new-document");
        await tab.type(work.text);
        open.set(tab, work);
        markEdited(work);
      },
      async type(tab, work) {
        const line = `!${++counter}\n`;
        await tab.append(line);
        work.text += line;
        markEdited(work);
      },
      async changeSetting(tab, work) {
        const change = { [pick(["each", "hold", "speed"])]: `${++counter}` };
        await tab.set(change);
        Object.assign(work.settings, change);
        markEdited(work);
      },
      async switchDocument(tab) {
        if (stored.length > 0) await switchTo(tab, pick(stored));
      },
      async joinOtherTab(tab) {
        const theirs = open.get(tabs[1 - tabs.indexOf(tab)]);
        if (theirs?.isStored) await switchTo(tab, theirs);
      },
      async deleteUnused(tab) {
        const unused = stored.findLast((work) => ![...open.values()].includes(work));
        if (!unused) return;
        await tab.press(`Delete ${unused.name}`);
        stored = stored.filter((work) => work !== unused);
      },
      reload: (tab) => tab.reload(),
    };
    const choices = [...Object.keys(actions), "type", "type", "changeSetting", "joinOtherTab"];

    for (const tab of tabs) await actions.openLink(tab, undefined as never);
    const log: string[] = [];
    try {
      for (let step = 0; step < STEPS; step++) {
        const [tab, action] = [pick(tabs), pick(choices)];
        log.push(`${tabs.indexOf(tab)}:${action}`);
        const names = `${stored.map(({ name }) => name)}`;
        await until(`the list ${names}`, async () => `${await tab.documentNames()}` === names);
        await assertShows(tab, open.get(tab) as Work);
        await actions[action](tab, open.get(tab) as Work);
        await assertShows(tab, open.get(tab) as Work);
      }
      const later = await first.newTab();
      assert.deepEqual(
        await later.documentNames(),
        stored.map(({ name }) => name),
      );
      for (const work of stored) {
        await switchTo(later, work);
        await assertShows(later, work);
      }
    } catch (cause) {
      throw new Error(`failed after ${log.join(" ")}`, { cause });
    }
  },
);
