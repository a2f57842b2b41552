// The settings, boards and examples that the Rust library has. The build puts them into the page.

import type { Board, Catalogue, Setting } from "../worker/protocol.js";
import { embeddedText } from "./bytes.js";

export const CATALOGUE: Catalogue = JSON.parse(embeddedText("catalogue"));

export const findSetting = (name: string): Setting | undefined =>
  CATALOGUE.settings.find((setting) => setting.name === name);

export const findBoard = (name: string | undefined): Board | undefined =>
  CATALOGUE.boards.find((board) => board.name === name);
