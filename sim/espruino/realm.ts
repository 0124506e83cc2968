/** A fresh set of JavaScript globals, made for one boot of the firmware. */
export interface Realm {
  global: typeof globalThis;
  /** Runs a script at the top level. */
  run(code: string): unknown;
  dispose?(): void;
}
