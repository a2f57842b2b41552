// Switches between the tabs beside the game, by a click or by the arrow keys.

import { findAll, onClick } from "./dom.js";

const tabs = findAll("[role=tab]");

export function openTab(name: string | undefined): void {
  for (const tab of tabs) {
    const isOpen = tab.dataset.opens === name;
    tab.setAttribute("aria-selected", `${isOpen}`);
    tab.tabIndex = isOpen ? 0 : -1;
  }
  for (const part of findAll("[data-tab]")) part.hidden = part.dataset.tab !== name;
}

onClick("[role=tab]", (tab) => openTab(tab.dataset.opens));

tabs.forEach((tab, index) =>
  tab.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = tabs[(index + step + tabs.length) % tabs.length];
    next.click();
    next.focus();
  }),
);
