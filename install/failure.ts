// A failure with a remedy. Its message is the command line's; a page words each kind for itself.

export type FailureKind =
  | "silent"
  | "noisy"
  | "noRestart"
  | "otherBoard"
  | "otherLayout"
  | "otherVersion"
  | "littleMemory"
  | "wornFlash"
  | "openRadios"
  | "notInstalled"
  | "damagedFiles"
  | "crashes"
  | "isTouchBoard"
  | "isNoTouchBoard"
  | "damagedDictionary"
  | "noRoom"
  | "noSaves"
  | "oldGame";

export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
    /** What the page's wording has to name. */
    readonly subject = "",
  ) {
    super(message);
  }
}
