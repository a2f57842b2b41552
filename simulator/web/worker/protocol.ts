// What the page and a worker say to each other.

/** The form's fields that are filled in. Each has the name and the meaning of a flag of `life`. */
export type Wishes = ReadonlyMap<string, string>;

export interface Board {
  name: string;
  title: string;
  isMatrix: boolean;
  hasColour: boolean;
  /** Whether it plays soups in place of `lifedata`. */
  isTiny: boolean;
  /** Whether its panel could take more current than a supply has. */
  isLimited: boolean;
  /** Of the file that its drive takes. */
  extension: string;
  canMirror: boolean;
  /** Those that its panel may have, in words, unless it has just one. */
  sizes: string | null;
  /** Those to choose from, with the usual one first, unless there is no choice. */
  wirings: string[] | null;
  /** As in `GP4 SDA, GP5 SCL`. */
  wires: string;
}

/** What a matrix may show of the test picture, and the settings that then set it right. */
export interface Sight {
  rows: string[];
  settings: Record<string, string>;
}

export interface Game {
  /** The pattern file, unpacked. On a page from a disk, WebKit's workers cannot read a `Blob`. */
  bytes: Uint8Array;
  wishes: Wishes;
}

/** The pixels that there is room for, and how many make one of an ordinary screen. */
export interface Room {
  width: number;
  height: number;
  density: number;
}

export interface Status {
  /** The canvas's size in pixels, and the height of its strip of buttons. */
  width: number;
  height: number;
  barHeight: number;
  /** The share of their values that the pixels are shown at. */
  dimming: number;
  /** The brightness, in words. */
  light: string;
  /** Which pattern of a show this is, in words. It is empty for a lone one. */
  item: string;
  /** The generations that the player has skipped on from, as JSON. */
  skips: string;
  mode: string;
  /** The buttons that would do something. */
  enabled: string[];
  /** It may not fit a double. */
  generation: string;
  population: number;
  /** What the cells are, if they repeat. */
  kind: string | null;
  /** How the game has ended, or would if it ended now. */
  ending: string;
  needsNoEdges: boolean;
  /** Its words, while it is open. */
  help: string;
}

export interface Frame {
  /** RGBA, if the picture has changed. */
  pixels?: Uint8Array<ArrayBuffer>;
  status: Status;
  /** Milliseconds until the game next has work, if it will have any. */
  wait?: number;
}

export interface Loaded {
  /** The name that the file gives its pattern. */
  name?: string;
  notices: string[];
}

export interface Opened {
  bytes: Uint8Array;
  /** Absent if it is too long for a text box. */
  text?: string;
}

export interface Saved {
  bytes: Uint8Array<ArrayBuffer>;
  notices: string[];
}

/** The settings that an action has changed in the game. */
export type Adjusted = Record<string, string>;

export type Gesture = "move" | "down" | "up" | "leave" | "closer" | "farther";

export interface Calls {
  start(module: WebAssembly.Module): void;
  /** If this fails, the game before it plays on. */
  load(game: Game): Loaded;
  /** Takes up the wishes that need no new grid. */
  restyle(wishes: Wishes): void;
  press(button: string): Adjusted;
  key(key: string, isDown: boolean, isRepeat: boolean, shift: boolean): Adjusted;
  letGo(): Adjusted;
  point(gesture: Gesture, x: number, y: number): Adjusted;
  /** Does a frame's worth of the steps that are due, and draws. */
  advance(room: Room): Frame | undefined;
  admit(size: number): void;
  /** With `wishes` it is a file, which must play by them. Without, it is a link's, and need not. */
  open(packed: Uint8Array, wishes?: Wishes): Opened;
  save(game: Game, extension: string, packedFirmware?: Uint8Array): Saved;
  sights(wishes: Wishes): Sight[];
}

export interface Request {
  name: keyof Calls;
  args: unknown[];
}

/** Each request gets a result or an error, in order. After a crash the worker is of no use. */
export type Reply =
  { result: unknown } | { error: string } | { crash: true } | { progress: string };
