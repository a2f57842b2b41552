// Starts the page, and has all of it follow the state.

import "./controls.js";
import "./saving.js";

import { unpacked } from "./bytes.js";
import { find } from "./dom.js";
import { named, showPattern } from "./editor.js";
import { compiled } from "./engine.js";
import { showSights } from "./finder.js";
import { isSetting, prefersDark, showSettings } from "./form.js";
import { loaded, reload } from "./game.js";
import { job } from "./job.js";
import { readLink } from "./link.js";
import { complain, say } from "./messages.js";
import { showItems } from "./show.js";
import { onChange, restore, show } from "./state.js";
import { openTab } from "./tabs.js";

async function followLink(): Promise<void> {
  if (!location.hash) return;
  const link = await job("Reading", "This link is damaged; ask for it again", (engine) =>
    readLink(location.hash, engine),
  );
  if (!link) return;
  show({ ...link, name: named(link.text).name });
  const unknown = [...(link.linked?.keys() ?? [])].filter((name) => !isSetting(name));
  if (unknown.length > 0)
    complain(new Error(`This link is damaged: it has a setting '${unknown}'`));
}

async function start(): Promise<void> {
  openTab("pattern");
  await compiled;
  find("#licences", HTMLElement).textContent = new TextDecoder().decode(await unpacked("licences"));
  onChange(() => {
    say("news", {});
    find("#link", HTMLElement).hidden = true;
    showPattern();
    showItems();
    showSettings();
    void showSights();
    void reload();
  });
  prefersDark.addEventListener("change", reload);
  addEventListener("hashchange", followLink);

  const { text, ...kept } = restore();
  show({ ...named(text), ...kept });
  await followLink();
  await loaded();
  document.body.dataset.ready = "";
}

start().catch((error) => complain(error, "This browser cannot run the page; try a newer one: "));
