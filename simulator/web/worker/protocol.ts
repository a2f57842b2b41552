// The data that passes between the page, its workers and the Rust in `src/`.

/** The settings that are set, by the names that `src/settings.rs` gives. None is empty. */
export type Settings = Readonly<Record<string, string>>;

/** A pattern whose text can be edited. `default` is the untouched `lifedata`. */
export interface TextItem {
  readonly kind: "default" | "example" | "file" | "typed";
  /** What the item is called if its text gives no name. Saved files are named after it too. */
  readonly label: string;
  readonly text: string;
}

/** A file that is too large for the text box. Its bytes are not stored, so a reload drops them. */
export interface LargeItem {
  readonly kind: "large";
  readonly label: string;
  /** Not a `Blob`, because WebKit's workers cannot read one if the page is on a disk. */
  readonly bytes?: Uint8Array;
}

/** A random grid. */
export interface SoupItem {
  readonly kind: "soup";
  readonly seed: string;
}

export type Item = TextItem | LargeItem | SoupItem;

export interface Game {
  items: readonly Item[];
  /** The index of the item that playing starts from. Saved shows start from the first. */
  selected: number;
  settings: Settings;
  prefersDark: boolean;
  isTouchScreen: boolean;
}

/** An error or a notice, with what it is about. */
export interface Message {
  text: string;
  setting?: string | null;
  /** The index of an item. */
  item?: number | null;
  /** A place in that item's text. Both numbers count from 1, and the column counts characters. */
  position?: { line: number; column: number } | null;
}

/** The parts of a setting that never change. `src/settings.rs` explains them. */
export interface Setting {
  name: string;
  group: string;
  label: string;
  hint: string;
  control: "text" | "choice" | "checkbox" | "percent";
  inputMode: string;
  isLive: boolean;
  isPerBoard: boolean;
}

export interface Board {
  name: string;
  isMatrix: boolean;
  /** The extension of the file that the board's drive takes. */
  extension: string;
  /** Each of the Pico's pins with the display's pin, as in `GP4 SDA, GP5 SCL`. */
  wires: string;
}

export interface Catalogue {
  settings: Setting[];
  boards: Board[];
  examples: { name: string; text: string; summary: string }[];
  defaultPattern: string;
}

/** What a setting's field shows for one game. */
export interface FieldState {
  name: string;
  value: string;
  /** A setting that is not editable has no effect on the game. */
  isEditable: boolean;
  isHidden: boolean;
  placeholder: string;
  choices: [value: string, label: string][];
}

export interface FormState {
  fields: FieldState[];
  /** Whether the board is too small for the default pattern, and plays soups in its place. */
  playsDefaultSoups: boolean;
}

/** What a pattern's text says about itself. */
export interface Metadata {
  name: string | null;
  /** As `#rrggbb`. */
  liveColor: string | null;
}

/** One way in which a matrix may show the test picture, and the settings that correct it. */
export interface WiringCandidate {
  rows: string[];
  settings: Settings;
}

export interface CanvasSize {
  width: number;
  height: number;
  /** How many times text and buttons are magnified. */
  density: number;
}

export interface Status {
  /** The canvas's size, in its own pixels. */
  width: number;
  height: number;
  buttonBarHeight: number;
  /** The room that is left on each side of the drawn buttons and status line. */
  sideMargin: number;
  /** The factor by which the page dims the canvas, to preview a board's brightness. */
  dimming: number;
  /** The brightness, in words. */
  brightness: string;
  /** The index of the item that is playing. */
  item: number;
  /** The generations at which the user went on to the next item. */
  skips: string[];
  mode: string;
  /** The names of the buttons that would do something. */
  enabledButtons: string[];
  /** Generations are text, because a double cannot hold them all. */
  generation: string;
  population: number;
  /** How the game has ended or, while it plays, what its cells are known to be. */
  summary: string;
  /** The first generation that would have been different without edges. */
  edgeGeneration: string | null;
  /** The text of Help, while that is open. */
  help: string;
}

export interface Frame {
  /** RGBA, if the picture has changed. */
  pixels?: Uint8Array<ArrayBuffer>;
  status: Status;
  /** Milliseconds until the next frame is due. It is absent while the game waits for input. */
  delay?: number;
}

export interface SaveOptions {
  extension: string;
  /** The point to play the game up to. Without it, the file starts from the first grid. */
  until?: Pick<Status, "generation" | "skips">;
  /** The board's file from `firmware/build`. */
  firmware?: Uint8Array;
}

export interface SavedFile {
  bytes: Uint8Array<ArrayBuffer>;
  notices: string[];
}

export type Gesture = "move" | "down" | "up" | "leave" | "zoomIn" | "zoomOut";

/** The user's input to a game. Each call returns the settings that it changed, such as the speed. */
export interface InputCalls {
  press(button: string): Settings;
  key(key: string, isDown: boolean, isRepeat: boolean, shift: boolean): Settings;
  releaseKeys(): Settings;
  point(gesture: Gesture, x: number, y: number): Settings;
}

/** All that a worker can be asked to do. */
export interface Calls extends InputCalls {
  start(module: WebAssembly.Module): void;
  /** Returns the game's notices. If loading fails, the worker keeps the game that it had. */
  load(game: Game): Message[];
  applyLiveSettings(game: Game): void;
  /** Does one frame's steps, and draws. */
  advance(size: CanvasSize): Frame | undefined;
  checkFileSize(bytes: number): void;
  /** Returns a file's bytes, unpacked if they are gzipped. */
  unpack(file: Uint8Array): Uint8Array;
  decode(file: Uint8Array): string;
  save(game: Game, options: SaveOptions): SavedFile;
  saveWiringTest(game: Game, firmware: Uint8Array): SavedFile;
  wiringCandidates(game: Game): WiringCandidate[];
}

export interface Request {
  name: keyof Calls;
  args: unknown[];
}

/** Each request gets a result or an error, in order. After a crash the worker is of no use. */
export type Reply =
  { result: unknown } | { error: Message } | { crash: true } | { progress: string };
