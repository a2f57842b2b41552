// The few things that a test needs of a browser's tab, so that it can run in more than one browser.

export interface Driver {
  goto(address: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs a function in the page. It can use nothing from outside but `argument`, which is JSON. */
  evaluate<T, A>(script: (argument: A) => T, argument: A): Promise<Awaited<T>>;
  click(selector: string): Promise<void>;
  /** Chooses an option of a list. */
  select(selector: string, value: string): Promise<void>;
  /** Types into an element that has the focus. */
  type(selector: string, text: string): Promise<void>;
  chooseFile(selector: string, path: string): Promise<void>;
  /** Opens an empty tab that shares this one's storage. */
  newTab(): Promise<Driver>;
  close(): Promise<void>;
}
